#pragma once

#include <map>
#include <optional>
#include <vector>

#include "path/shortest_routes.hpp"
#include "path/terrain.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Looks for a shortest route by iterative deepening, with the distances on the open board as its lower bound. Where
/// few squares are blocked, that costs about as much as the route is long, while a flood costs the area around it.
///
/// It tries each length in turn, depth first and in route order, and skips only squares that cannot lead to the target
/// in time. So a route found here is the very one that a flood gives. Where too much is in the way, it gives up.
///
/// Depth-first search would meet the blocked squares near the target last, and again by every way of getting there. So
/// the last few moves, the *tail*, are first searched backwards from the target, in layers.
class DirectRoute {
 public:
  enum class State : std::uint8_t { running, found, failed };

  /// The terrain's open board must be ready. For a route of over `mostListed` moves, only the length is found.
  DirectRoute(const Terrain& terrain, Square from, Square to, std::int64_t mostListed);

  /// Does a slice of the work.
  State advance();
  /// Whether the search has backtracked so much that a flood might finish sooner.
  bool isSlow() const;
  std::int64_t moves() const { return moves_; }
  std::vector<Square>& squares() { return squares_; }

 private:
  static constexpr std::size_t memoryCap = 64'000'000;

  void extendTail();
  /// Adds a square to the route, rejects one, or backtracks.
  State step();
  void tryLonger();
  /// False if the target is known to be more than `left` moves from `square`.
  bool mayReachTarget(Square square, std::int64_t left);
  /// Whether a few long straight lines lead from `at` to the tail in exactly `left` moves.
  bool reachesTailInLines(Square at, std::int64_t left) const;

  const Terrain& terrain_;
  const OpenBoard& open_;
  Square to_;
  std::int64_t mostListed_;
  /// The length being tried. No route is shorter.
  std::int64_t moves_;
  /// Work is counted in look-ups of a distance, leaving out those of steps that succeed. The search gives up past the
  /// limit.
  std::int64_t workLimit_;
  std::int64_t work_ = 0;
  MemoryBudget memory_{memoryCap};
  /// The route so far.
  std::vector<Square> squares_;
  /// The last square that was tried as the next of `squares_`.
  std::optional<Square> tried_;
  /// For each square that was backed out of, the most moves that are known to be too few to reach the target from it.
  std::map<std::uint64_t, std::int64_t> deadEnds_;

  /// The squares where a route may be 0, 1, 2, ... moves before the target.
  std::vector<Layer> tail_;
  /// How many moves the tail needs to get past the blocked squares near the target.
  std::size_t tailMoves_ = 0;
  /// The square of the tail's outermost layer that was last found to be within reach. It is tried first next time.
  Square tailEntry_;
};

}  // namespace knightwalk
