#include "game/solid/solid_placing.hpp"

#include <algorithm>

namespace knightwalk {
namespace {

/// Work is counted in about the time that it takes to mark one cell as attacked.
constexpr std::int64_t workPerSlice = 400'000;
constexpr std::int64_t workPerCell = 8;

}  // namespace

SolidPlacing::SolidPlacing(const SolidRules& rules, MemoryBudget& budget, bool keepsOwners)
    : solid_(rules.solid), shells_(rules.rings), closed_(budget) {
  std::int32_t reach = 0;
  for (std::size_t index = 0; index < rules.pieces.size(); ++index) {
    Player player{CellCursor(solid_), rules.pieces[index]};
    for (const Cell move : player.piece.moves) {
      if (Closed::strideOf(move) > 0) player.strides.push_back(Closed::strideOf(move));
    }
    for (std::size_t other = 0; other < rules.fears.size(); ++other) {
      player.fearedBy |= static_cast<std::uint16_t>((rules.fears[other] >> index & 1U) << other);
    }
    reach = std::max(reach, player.piece.shellReach);
    players_.push_back(std::move(player));
  }
  // A piece changes an earlier shell only through a player that is behind it, by one leap at most. Players never go
  // back, so a chain of such changes passes through each of them once at most.
  horizon_ = shells_ + (static_cast<std::int32_t>(players_.size()) - 1) * reach;
  assert(horizon_ + reach <= lastShell);

  const auto cells = static_cast<std::size_t>(keepsOwners ? cellsWithin(solid_, shells_) : 0);
  outOfMemory_ = !budget.take(cells);
  if (!outOfMemory_) owners_.resize(cells);
}

std::int32_t SolidPlacing::settled() const {
  std::int32_t last = shells_;
  for (const Player& player : players_) last = std::min(last, static_cast<std::int32_t>(player.tallyBefore.size()) - 2);
  return last;
}

std::int64_t SolidPlacing::moveAt(std::size_t player, std::int32_t shell, std::int64_t number) const {
  const auto first = owners_.begin() + static_cast<std::ptrdiff_t>(cellsWithin(solid_, shell - 1));
  const auto last = owners_.begin() + static_cast<std::ptrdiff_t>(number - 1);
  const std::int64_t inShell = std::count(first, last, static_cast<std::uint8_t>(player + 1));
  return moveOf(player, tallyBefore(player, shell).squares + inShell);
}

void SolidPlacing::advance() {
  for (workLeft_ = workPerSlice; workLeft_ > 0 && !outOfMemory_;) {
    if (takeTurn(turn_)) turn_ = turn_ + 1 == players_.size() ? 0 : turn_ + 1;
  }
}

bool SolidPlacing::takeTurn(std::size_t index) {
  Player& player = players_[index];
  for (CellCursor& cursor = player.cursor;; cursor.step()) {
    workLeft_ -= workPerCell;
    if (workLeft_ < 0) return false;
    while (std::ssize(player.tallyBefore) <= cursor.shell()) player.tallyBefore.push_back(player.tally);
    if (cursor.shell() > horizon_) return true;
    const Cell cell = cursor.cell();
    Brick* const brick = closed_.make(cell);
    if (brick == nullptr) break;
    std::uint16_t& closedTo = (*brick)[Closed::indexOf(cell)];
    if ((closedTo >> index & 1) != 0) continue;

    closedTo = UINT16_MAX;
    player.tally = {player.tally.squares + 1, cursor.number()};
    if (cursor.number() <= std::ssize(owners_)) {
      owners_[static_cast<std::size_t>(cursor.number() - 1)] = static_cast<std::uint8_t>(index + 1);
    }
    if (player.fearedBy != 0) attackFrom(cell, *brick, player);
    cursor.step();
    workLeft_ -= 2 * std::ssize(player.strides);
    return true;
  }
  outOfMemory_ = true;
  return false;
}

void SolidPlacing::attackFrom(Cell cell, Brick& home, const Player& player) {
  const std::uint16_t fearedBy = player.fearedBy;
  if (Closed::isDeep(cell, player.piece.reach)) {
    std::uint16_t* const from = &home[Closed::indexOf(cell)];
    for (const std::int32_t stride : player.strides) {
      from[stride] |= fearedBy;
      from[-stride] |= fearedBy;
    }
    return;
  }
  for (const Cell move : player.piece.moves) {
    Brick* const brick = closed_.make(cell + move);
    if (brick == nullptr) {
      outOfMemory_ = true;
      return;
    }
    (*brick)[Closed::indexOf(cell + move)] |= fearedBy;
  }
}

}  // namespace knightwalk
