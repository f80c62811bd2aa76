#include "game/solid/solid_placing_run.hpp"

#include <utility>

namespace knightwalk {
namespace {

constexpr int cellsPerSlice = 1 << 15;

class PlacingScan final : public Volume {
 public:
  /// Looks at the shells from `first` to `last`.
  PlacingScan(const SolidPlacing& game, const Box& blocks, int shift, std::int32_t first, std::int32_t last)
      : Volume(blocks, shift), cells_(game, std::min(first, last + 1)), last_(last) {}

  bool advance() override {
    for (int done = 0; done < cellsPerSlice; ++done, cells_.step()) {
      if (cells_.cursor().shell() > last_) return false;
      add(cells_.cursor().cell(), stampOf(cells_.round(), cells_.owner()));
    }
    return true;
  }

 private:
  PlacedCells cells_;
  std::int32_t last_;
};

}  // namespace

PlacedCells::PlacedCells(const SolidPlacing& game, std::int32_t shell) : game_(game), cursor_(game.solid(), shell) {
  for (std::size_t player = 0; player < game.playerCount(); ++player) {
    placed_.push_back(game.tallyBefore(player, shell).squares);
    most_ = std::max(most_, placed_.back());
  }
}

void PlacedCells::step() {
  if (owner() != 0) most_ = std::max(most_, ++placed_[owner() - 1]);
  cursor_.step();
}

SolidBoard::SolidBoard(const SolidPlacing& game, std::int32_t shells)
    : box_(Box::around({}, shells)), cells_(game, 0), owners_(box_.size(), outside) {}

bool SolidBoard::advance() {
  for (int done = 0; done < cellsPerSlice; ++done, cells_.step()) {
    if (cells_.cursor().shell() > box_.high.x) return false;
    owners_[box_.indexOf(cells_.cursor().cell())] = static_cast<std::uint8_t>(cells_.owner());
  }
  return true;
}

SolidPlacingRun::SolidPlacingRun(SolidRules given, const RunOptions& options)
    : SolidRun(std::move(given), options), game_(rules(), ownBudget(), !keeps(Keeping::totals)) {
  if (keeps(Keeping::terms)) listed_.emplace(game_, 0);
}

void SolidPlacingRun::aimAt(std::int64_t shells) {
  goal_ = static_cast<std::int32_t>(std::min<std::int64_t>(shells, rules().rings));
}

bool SolidPlacingRun::advance() {
  if (isListing()) {
    listCells();
  } else if (shells() < goal_) {
    game_.advance();
  }
  return isListing() || (shells() < goal_ && !game_.isOutOfMemory());
}

RunStatus SolidPlacingRun::status() const {
  const RunState unsettled = game_.isOutOfMemory() ? RunState::outOfMemory : RunState::running;
  const RunState state = shells() == goal_ ? RunState::settled : unsettled;
  RunStatus status{isListing() ? RunState::running : state, 0, cellsWithin(game_.solid(), shells())};
  for (std::size_t player = 0; player < game_.playerCount(); ++player) {
    const std::int64_t placed = game_.tallyBefore(player, shells() + 1).squares;
    if (placed > 0) status.moves = std::max(status.moves, game_.moveOf(player, placed - 1));
  }
  return status;
}

Standings SolidPlacingRun::standings() const {
  Standings standings{shells(), cellsWithin(game_.solid(), shells()), {}};
  for (std::size_t player = 0; player < game_.playerCount(); ++player) {
    const Tally tally = game_.tallyBefore(player, shells() + 1);
    standings.empty -= tally.squares;
    standings.players.push_back({tally.squares, rules().labelOf(tally.last)});
  }
  return standings;
}

std::vector<double> SolidPlacingRun::arrivals() const {
  std::vector<double> moves;
  for (std::int32_t shell = 0; shell <= shells(); ++shell) {
    std::int64_t first = unbounded;
    for (std::size_t player = 0; player < game_.playerCount(); ++player) {
      first = std::min(first, game_.moveOf(player, game_.tallyBefore(player, shell).squares));
    }
    moves.push_back(static_cast<double>(first));
  }
  return moves;
}

void SolidPlacingRun::listCells() {
  const std::size_t owner = listedPlayer();
  const CellCursor& cursor = listed_->cursor();
  const std::int32_t last = shells();
  for (int done = 0; done < cellsPerSlice && cursor.shell() <= last; ++done, listed_->step()) {
    if (listed_->owner() != owner) continue;
    const double move = owner == 0 ? never : static_cast<double>(game_.moveOf(owner - 1, listed_->round()));
    terms().add(cursor.cell(), rules().labelOf(cursor.number()), move);
  }
}

std::unique_ptr<Volume> SolidPlacingRun::volume(const Box& blocks, int shift, std::int64_t /*until*/) const {
  // A step along an axis changes the shell by two at most, which rules out most shells for a small box.
  const std::int32_t spread = shift > 0 ? lastShell : 6 * chebyshevLength(blocks.high - blocks.low);
  // If the box holds any cell of the game, it also holds this one.
  const Cell corner = Box::around({}, maxPlacingShells).nearestTo(blocks.low);
  const std::int32_t shell = shellOf(game_.solid(), corner);
  return std::make_unique<PlacingScan>(game_, blocks, shift, std::max(0, shell - spread),
                                       std::min(shells(), shell + spread));
}

std::optional<CellVisit> SolidPlacingRun::firstAttackBy(std::size_t player, Cell cell) const {
  // A player places its pieces in the order of their numbers.
  std::optional<Cell> first;
  std::int64_t lowest = unbounded;
  for (const Cell move : rules().pieces[player].moves) {
    if (!isSettled(cell + move)) continue;
    const std::int64_t number = numberAt(cell + move);
    if (number >= lowest || game_.ownerOf(number) != player + 1) continue;
    first = cell + move;
    lowest = number;
  }
  if (!first) return std::nullopt;
  return CellVisit{*first, rules().labelOf(lowest), static_cast<std::int32_t>(player + 1), moveAt(player, *first)};
}

std::optional<CellVisit> SolidPlacingRun::firstAttackerOf(std::size_t player, Cell cell) const {
  if (!isSettled(cell)) return std::nullopt;
  std::optional<CellVisit> first;
  const std::int64_t passed = moveAt(player - 1, cell);
  for (std::size_t feared = 0; feared < game_.playerCount(); ++feared) {
    if ((rules().fears[player - 1] >> feared & 1U) == 0) continue;
    const std::optional<CellVisit> piece = firstAttackBy(feared, cell);
    if (piece && piece->move < (first ? first->move : passed)) first = piece;
  }
  return first;
}

void SolidPlacingRun::read(Stamp stamp, CellVisit& visit) const {
  visit.player = static_cast<std::int32_t>(ownerOf(stamp));
  visit.move = game_.moveOf(ownerOf(stamp) - 1, timeOf(stamp));
}

}  // namespace knightwalk
