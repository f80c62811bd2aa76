#include "rule/spiral_order.hpp"

#include <algorithm>

namespace knightwalk {

SpiralOrder::SpiralOrder(const Piece& piece) : moveCount_(piece.moves().size()) {
  const std::span<const Square> moves = piece.moves();
  for (const Square move : moves) diagonalReach_ = std::max(diagonalReach_, taxicabLength(move));
  options_.reserve(spiralSides * moveCount_);
  for (std::size_t side = 0; side < spiralSides; ++side) {
    for (const Square inRowOrder : moves) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = upright(inRowOrder, side);
      const auto code = static_cast<std::uint8_t>(std::ranges::find(moves, move) - moves.begin());
      options_.push_back({move, inRowOrder.y, code});
    }
  }
}

}  // namespace knightwalk
