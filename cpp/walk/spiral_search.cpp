#include "walk/spiral_search.hpp"

#include <algorithm>

#include "board/numbering.hpp"

namespace knightwalk {

Stepper::Steps SpiralSearch::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  // Within this many moves, no square in reach can be too far out to number.
  const auto clearOfEdge = static_cast<std::size_t>((numberedEdge - chebyshevLength(from)) / reach_);
  const std::size_t most = std::min(codes.size(), clearOfEdge);
  const auto isFree = [&](Square square) { return board_.contains(square) && !taken.contains(square); };
  Square at = from;
  std::int64_t largest = 0;
  std::size_t made = 0;
  for (; made < most; ++made) {
    const SpiralOrder::Option* const best = order_.lowestFree(at, isFree);
    if (best == nullptr || taken.exhausted()) break;
    at = at + best->move;
    largest = std::max(largest, spiralNumberAt(at));
    codes[made] = best->code;
    taken.insert(at);
  }
  return {made, at, largest};
}

}  // namespace knightwalk
