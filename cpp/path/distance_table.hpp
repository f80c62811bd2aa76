#pragma once

#include <cstdint>
#include <vector>

#include "board/square.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Exact distances on the open board for a sum of leaps: a search near the origin, and a rule that leads back to it.
///
/// The *corners* are the moves on the corners of the moves' convex hull. A square between the neighbouring corners a
/// and b is αa + βb, and its *heading* is a if α ≥ β, and b if β ≥ α. So each corner heads a wedge of the board. The
/// rule is that every square v at n moves or more has a shortest route which makes its heading: d(v) = d(v - heading)
/// + 1.
///
/// One level of the search proves it. Take a shortest route to v, of L ≥ n moves, and weigh each move n/L. The weights
/// sum to n, and the weighted moves to (n/L)v. Those are three equations, so weight can be shifted until all but three
/// weights are 0 or 1, and rounding these changes them by at most 4/3 in all. That picks n of the moves, whose sum u is
/// within 4/3 of a move of v's wedge. Moves can be made in any order, so u is on level n, and any shortest route to u
/// can take their place. So the rule holds if every square of level n has a shortest route with each corner whose wedge
/// is that near. The search goes on until a level passes this test, as one does: a long shortest route makes only a
/// bounded number of moves other than the two corners beside it.
class DistanceTable {
 public:
  /// The moves must have the symmetries of the square, and reach every square.
  explicit DistanceTable(std::vector<Square> moves);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Whether `distance` may be called. This never becomes true if the table outgrows its memory.
  bool isReady() const { return isReady_; }
  std::int64_t distance(Square offset) const;

 private:
  static constexpr std::size_t memoryCap = 64'000'000;

  /// A square's distance from the origin, or -1 if the search has not reached it.
  std::int32_t levelOf(Square square) const;
  /// Widens the table to hold the next level, and says whether there was memory for that.
  bool makeRoom();
  /// Whether the latest level passes the test that the class comment describes.
  bool provesRule() const;
  /// The index of the nearest corner clockwise of a square, which must have 0 ≤ y ≤ x.
  std::size_t cornerBefore(Square square) const;
  /// A lower bound on a square's distance: α + β, rounded down.
  std::int64_t leastMoves(Square square) const;

  std::vector<Square> moves_;
  /// The corners run anticlockwise, from the last that is not above the x axis.
  std::vector<Square> corners_;
  MemoryBudget budget_{memoryCap};
  /// The distances in the octant 0 ≤ y ≤ x, by x and then y. The rest of the board mirrors them.
  std::vector<std::vector<std::int16_t>> columns_{{0}};
  std::vector<Square> frontier_{{0, 0}};
  std::vector<Square> nextFrontier_;
  std::size_t expanded_ = 0;
  std::int16_t level_ = 0;
  /// The level n from which the rule holds, or 0 until that is proved.
  std::int32_t provenLevel_ = 0;
  bool isReady_ = false;
};

}  // namespace knightwalk
