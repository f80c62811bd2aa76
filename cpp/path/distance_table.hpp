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
  /// Stays false if the budget is spent.
  bool isReady() const { return isReady_; }
  std::int64_t distance(Square offset) const;

 private:
  static constexpr std::size_t memoryCap = 64'000'000;

  /// -1 where the search has not been.
  std::int32_t levelOf(Square square) const;
  bool makeRoom();
  bool provesRule() const;
  /// The corner that a square of the first octant lies beside, anticlockwise of it and short of the next.
  std::size_t cornerBefore(Square square) const;
  /// α + β, rounded down. No route to the square is shorter.
  std::int64_t leastMoves(Square square) const;

  std::vector<Square> moves_;
  /// Anticlockwise, from the last that is not above the x axis.
  std::vector<Square> corners_;
  MemoryBudget budget_{memoryCap};
  /// The octant 0 ≤ y ≤ x, a column to a vector. The rest of the board mirrors it.
  std::vector<std::vector<std::int16_t>> columns_{{0}};
  std::vector<Square> frontier_{{0, 0}};
  std::vector<Square> nextFrontier_;
  std::size_t expanded_ = 0;
  std::int16_t level_ = 0;
  /// The n of the rule, or 0 until it is proved.
  std::int32_t provenLevel_ = 0;
  bool isReady_ = false;
};

}  // namespace knightwalk
