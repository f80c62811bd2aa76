#pragma once

#include <map>
#include <optional>
#include <vector>

#include "path/layers.hpp"
#include "path/terrain.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Looks for a shortest route without flooding the board, guided by the distances on the open board.
///
/// It tries each length in turn from that on the open board, depth first and in route order, and leaves out only
/// squares that cannot lead to the target in time. So a route found here is the very one that a full search gives.
/// Where too much is in the way, it gives up.
class DirectRoute {
 public:
  enum class State : std::uint8_t { running, found, failed };

  /// The terrain's open board must be ready. A route of over `mostListed` moves is found without its squares.
  DirectRoute(const Terrain& terrain, Square from, Square to, std::int64_t mostListed);

  /// Does a slice of the work.
  State advance();
  /// It has met enough in its way that a full search might be done sooner.
  bool isStruggling() const;
  std::int64_t moves() const { return moves_; }
  std::vector<Square>& squares() { return squares_; }

 private:
  static constexpr std::size_t memoryCap = 64'000'000;

  void extendEnding();
  State step();
  void tryLonger();
  bool mayLeadOn(Square square, std::int64_t left);
  bool stridesToEnding(Square at, std::int64_t left) const;

  const Terrain& terrain_;
  const OpenBoard& open_;
  Square to_;
  std::int64_t mostListed_;
  /// The length being tried. No route is shorter.
  std::int64_t moves_;
  /// In look-ups of a distance, besides those that lead straight on.
  std::int64_t patience_;
  std::int64_t work_ = 0;
  MemoryBudget memory_{memoryCap};
  std::vector<Square> squares_;
  /// The last square that was tried after the end of `squares_`.
  std::optional<Square> tried_;
  /// For each, the most moves that are known to be too few.
  std::map<std::uint64_t, std::int64_t> deadEnds_;

  /// Where a route may be 0, 1, 2, ... moves before its end, back to beyond the blocked squares near the target.
  /// Without this they would be met last, and again by every way of getting there.
  std::vector<Layer> ending_;
  std::size_t endingMoves_ = 0;
  /// The square of the ending's outermost layer that was last found to be in reach.
  Square entrance_;
};

}  // namespace knightwalk
