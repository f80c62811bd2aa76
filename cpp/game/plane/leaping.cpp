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
  } else if (numbering_.id == NumberingId::spiral) {
    orders_ = std::vector<SpiralOrder>(pieces.begin(), pieces.end());
    stencils_ = std::vector<Stencil>(pieces.begin(), pieces.end());
  }
  for (const Piece& piece : pieces) {
    const Square start = starts() > 1 ? numbering_.uncheckedSquareOf(std::ssize(players_) + 1) : Square{};
    players_.push_back({piece, start, start, {}});
    visited_.insert(start >> shift_);
  }
}

TurnLoop::Pick Leaping::pickLowest(const Player& player) {
  const std::span<const Square> moves = player.piece.moves();
  // The index is packed into the bits below the number, so that finding the lowest takes no branch.
  std::uint64_t lowest = UINT64_MAX;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Square square = player.at + moves[index];
    const std::int64_t number = numbering_.has(square) ? numbering_.numberAt(square) : noSquare;
    const std::uint64_t rank = static_cast<std::uint64_t>(number) << 8 | index;
    lowest = std::min(lowest, rank | (visited_.contains(square >> shift_) ? UINT64_MAX : 0));
  }
  if (visited_.exhausted()) return {.obstacle = RunState::outOfMemory};
  if (lowest >> 8 >= noSquare) return {};
  const std::size_t best = lowest & 0xFF;
  if (numbering_.lattice().ringOf(player.at + moves[best]) > numberedEdge) return {.obstacle = RunState::atEdge};
  return {.leap = best};
}

inline SquareSet::Bits* Leaping::tileForStencil(std::size_t index) {
  const Square at = players_[index].at;
  const std::int32_t reach = players_[index].piece.reach();
  const bool fits = reach <= Stencil::widestReach && shift_ == 0 && orders_[index].clearanceAt(at) >= 0 &&
                    SquareSet::tileAround(at).grown(-reach).contains(at) && chebyshevLength(at) + reach <= numberedEdge;
  return fits && !visited_.exhausted() ? visited_.cachedTile(at) : nullptr;
}

inline TurnLoop::Pick Leaping::pickOnSpiral(std::size_t index) {
  const Square at = players_[index].at;
  if (SquareSet::Bits* const tile = tileForStencil(index)) {
    const Stencil& stencil = stencils_[index];
    const std::uint64_t free = Stencil::freeIn(stencil.around(at, *tile));
    return free == 0 ? Pick{} : Pick{.leap = stencil.codeAt(lowestInStencil(free, sideOf(at)))};
  }
  const SpiralOrder::Option* const best =
      orders_[index].lowestFree(at, [&](Square square) { return !visited_.contains(square >> shift_); });
  if (visited_.exhausted()) return {.obstacle = RunState::outOfMemory};
  if (best == nullptr) return {};
  if (chebyshevLength(at + best->move) > numberedEdge) return {.obstacle = RunState::atEdge};
  return {.leap = best->code};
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
    if (!orders_.empty()) return pickOnSpiral(index);
    return chooser_ ? pickByCustomRule(index) : pickLowest(players_[index]);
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
