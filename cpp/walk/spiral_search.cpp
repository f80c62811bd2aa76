#include "walk/spiral_search.hpp"

#include <algorithm>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

/// How far a square is inside a rectangle: 0 on its edge.
std::int32_t depthIn(const Rect& area, Square square) {
  const Square low = square - area.low;
  const Square high = area.high - square;
  return std::min(std::min(low.x, low.y), std::min(high.x, high.y));
}

}  // namespace

SpiralSearch::SpiralSearch(const Piece& piece, const Rect& board)
    : quickSearch_(&SpiralSearch::search<true>), count_(piece.moves().size()), reach_(piece.reach()), board_(board) {
  const std::span<const Square> moves = piece.moves();
  for (std::size_t side = 0; side < spiralSides; ++side) {
    for (std::size_t rank = 0; rank < count_; ++rank) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = upright(moves[rank], side);
      bySide_[side][rank] = {move, moves[rank].y,
                             static_cast<std::uint8_t>(std::ranges::find(moves, move) - moves.begin())};
    }
  }
}

Stepper::Run SpiralSearch::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  const auto clearOfEdge = static_cast<std::size_t>(depthIn(board_, from) / reach_);
  const Stepper::Run quick = (this->*quickSearch_)(from, taken, codes.first(std::min(codes.size(), clearOfEdge)));
  if (quick.moves > 0) return quick;
  constexpr std::size_t carefulMoves = 16;
  const auto numbered = static_cast<std::size_t>((numberedEdge - chebyshevLength(from)) / reach_);
  return search<false>(from, taken, codes.first(std::min({codes.size(), numbered, carefulMoves})));
}

template <bool isPlainSailing>
Stepper::Run SpiralSearch::search(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  Square at = from;
  std::int64_t largest = 0;
  std::size_t made = 0;
  bool isKnown = true;
  const auto isFree = [&](Square square) {
    if (!isPlainSailing) return board_.contains(square) && !taken.contains(square);
    if (taken.isAtHand(square)) return !taken.containsAtHand(square);
    isKnown = false;
    return true;
  };
  for (; made < codes.size(); ++made) {
    const Option* option = bySide_[sideOf(at)].data();
    const Option* const end = option + count_;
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
    if (isPlainSailing ? !isKnown : taken.exhausted()) break;
    at = to;
    largest = std::max(largest, spiralNumberAt(at));
    codes[made] = best->code;
    isPlainSailing ? taken.insertAtHand(at) : taken.insert(at);
  }
  return {made, at, largest};
}

}  // namespace knightwalk
