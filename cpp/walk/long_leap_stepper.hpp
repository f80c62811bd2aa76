#pragma once

#include <cstdint>
#include <span>

#include "walk/shuttle.hpp"
#include "walk/spiral_search.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fast way to take the lowest unvisited square on the square spiral, for a piece whose leaps mostly leave the
/// tile. It searches for each move until it sees a pair of them repeat, and then shuttles.
class LongLeapStepper final : public Stepper {
 public:
  /// The piece must outlive this.
  LongLeapStepper(const Piece& piece, const Rect& board) : search_(piece, board), shuttle_(piece, board) {}

  /// Stops early in a dead end, near the edge of the numbered squares, or when `taken` is exhausted.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  SpiralSearch search_;
  Shuttle shuttle_;
};

}  // namespace knightwalk
