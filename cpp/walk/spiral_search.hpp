#pragma once

#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "rule/spiral_order.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// Takes the lowest unvisited square on the square spiral by its `SpiralOrder`, for any piece anywhere.
class SpiralSearch final : public Stepper {
 public:
  SpiralSearch(const Piece& piece, const Rect& board) : order_(piece), reach_(piece.reach()), board_(board) {}

  /// Stops early in a dead end, near the edge of the numbered squares, or when `taken` is exhausted.
  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

  const SpiralOrder& order() const { return order_; }

 private:
  SpiralOrder order_;
  std::int32_t reach_;
  Rect board_;
};

}  // namespace knightwalk
