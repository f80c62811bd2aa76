#include "game/plane/leaping.hpp"

#include <bit>
#include <numeric>

namespace knightwalk {
namespace {

/// Stands for the number of a square that does not exist. It is above all others, and leaves 8 bits free.
constexpr std::int64_t noSquare = (std::int64_t{1} << 56) - 1;

/// Gives a number of bits by which coordinates can be shifted right without merging two squares that the players can
/// visit.
int shiftFor(const PlaneRules& rules) {
  std::int32_t spacing = rules.starts() > 1 ? 1 : 0;
  for (const Piece& piece : leapersOf(rules)) spacing = std::gcd(spacing, piece.spacing());
  return std::bit_width(static_cast<std::uint32_t>(spacing)) - 1;
}

}  // namespace

Leaping::Leaping(const PlaneRules& rules, MemoryBudget& budget)
    : TurnLoop(rules.pieces.size(), rules.starts()),
      numbering_(Numbering::of(rules.numbering)),
      shift_(shiftFor(rules)),
      visited_(noSquares_, budget) {
  const std::vector<Piece> pieces = leapersOf(rules);
  if (rules.customRule) {
    const PlaneMoveChooser::Board board{{rules.numbering, rules.base}, numbering_.region(), shift_, noSquares_};
    chooser_.emplace(*rules.customRule, board, pieces);
  }
  for (const Piece& piece : pieces) {
    const Square start = starts() > 1 ? numbering_.uncheckedSquareOf(std::ssize(players_) + 1) : Square{};
    players_.push_back({piece, start, start, {}});
    visited_.insert(start >> shift_);
  }
}

template <typename NumberAt>
TurnLoop::Pick Leaping::pickLowest(const Player& player, NumberAt numberAt) {
  const std::span<const Square> moves = player.piece.moves();
  // The index is packed into the bits below the number, so that finding the lowest takes no branch.
  std::uint64_t lowest = UINT64_MAX;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Square square = player.at + moves[index];
    const std::uint64_t rank = static_cast<std::uint64_t>(numberAt(square)) << 8 | index;
    lowest = std::min(lowest, rank | (visited_.contains(square >> shift_) ? UINT64_MAX : 0));
  }
  if (visited_.exhausted()) return {.obstacle = RunState::outOfMemory};
  if (lowest >> 8 >= noSquare) return {};
  const std::size_t best = lowest & 0xFF;
  if (numbering_.lattice().ringOf(player.at + moves[best]) > numberedEdge) return {.obstacle = RunState::atEdge};
  return {.leap = best};
}

TurnLoop::Pick Leaping::pickByCustomRule(std::size_t index) {
  const Player& player = players_[index];
  // The best square cannot be known if one in reach has no number.
  if (numbering_.lattice().ringOf(player.at) + player.piece.reach() > numberedEdge)
    return {.obstacle = RunState::atEdge};
  const MoveChooser::Result result = chooser_->run(index, player.at, squaresOf(index), player.lastLeap, visited_);
  return visited_.exhausted() ? Pick{.obstacle = RunState::outOfMemory} : Pick::of(result);
}

std::optional<TurnLoop::Move> Leaping::step() {
  const auto pickFor = [&](std::size_t index) {
    if (chooser_) return pickByCustomRule(index);
    // The spiral has every square, and its formula is inlined.
    if (numbering_.id == NumberingId::spiral)
      return pickLowest(players_[index], [](Square s) { return spiralNumberAt(s); });
    return pickLowest(players_[index], [&](Square s) { return numbering_.has(s) ? numbering_.numberAt(s) : noSquare; });
  };
  return takeTurn(pickFor, [&](std::size_t index, std::size_t leap) {
    Player& player = players_[index];
    player.lastLeap = player.piece.moves()[leap];
    player.at = player.at + player.lastLeap;
    // If `visited_` runs out of memory here, that is reported when the next move is picked.
    visited_.insert(player.at >> shift_);
    return true;
  });
}

}  // namespace knightwalk
