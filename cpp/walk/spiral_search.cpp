#include "walk/spiral_search.hpp"

#include <algorithm>

#include "board/numbering.hpp"

namespace knightwalk {

SpiralSearch::SpiralSearch(const Piece& piece, const Rect& board)
    : moveCount_(piece.moves().size()), reach_(piece.reach()), board_(board) {
  const std::span<const Square> moves = piece.moves();
  for (std::size_t side = 0; side < spiralSides; ++side) {
    for (std::size_t rank = 0; rank < moveCount_; ++rank) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = upright(moves[rank], side);
      bySide_[side][rank] = {move, moves[rank].y,
                             static_cast<std::uint8_t>(std::ranges::find(moves, move) - moves.begin())};
    }
  }
}

Stepper::Steps SpiralSearch::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  // Within this many moves, no square in reach can be too far out to number.
  const auto clearOfEdge = static_cast<std::size_t>((numberedEdge - chebyshevLength(from)) / reach_);
  const std::size_t most = std::min(codes.size(), clearOfEdge);
  const auto isFree = [&](Square square) { return board_.contains(square) && !taken.contains(square); };
  Square at = from;
  std::int64_t largest = 0;
  std::size_t made = 0;
  for (; made < most; ++made) {
    const Option* option = bySide_[sideOf(at)].data();
    const Option* const end = option + moveCount_;
    while (option != end && !isFree(at + option->move)) ++option;
    if (option == end) break;
    const Option* best = option;
    Square to = at + best->move;
    std::int32_t ring = chebyshevLength(to);
    // A later move may yet be lower, if this one has crossed a diagonal or reached one.
    const std::int32_t outwards = ring - chebyshevLength(at);
    if (outwards != best->outwards || std::abs(to.x) == std::abs(to.y)) {
      for (++option; option != end && option->outwards <= outwards; ++option) {
        const Square other = at + option->move;
        if (chebyshevLength(other) > ring || spiralNumberAt(other) > spiralNumberAt(to) || !isFree(other)) continue;
        best = option;
        to = other;
        ring = chebyshevLength(to);
      }
    }
    if (taken.exhausted()) break;
    at = to;
    largest = std::max(largest, spiralNumberAt(at));
    codes[made] = best->code;
    taken.insert(at);
  }
  return {made, at, largest};
}

}  // namespace knightwalk
