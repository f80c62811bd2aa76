#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/square.hpp"

namespace knightwalk {

/// How often a route makes each of a leap's four pairs of opposite moves. A shortest route never makes both moves
/// of a pair.
using MoveTally = std::array<std::int64_t, 4>;

/// Exact distances on the open board for the single leap (p, q), in constant time.
///
/// The order of moves does not matter there. So let a route make (p, q), (p, -q), (q, p) and (q, -p) a net a, b, c and
/// d times, and write s = a + b, u = a - b, t = c + d and w = c - d. It ends on x = ps + qt, y = qu + pw, and its
/// length |a| + |b| + |c| + |d| is the greatest of |s| + |t|, |u| + |w|, |s| + |w| and |u| + |t|.
///
/// From one solution, all others come by adding k(2q, -2p) to (s, t) and l(2p, -2q) to (u, w): the factor 2 keeps s and
/// u, and t and w, of one parity. A limit on those four sums then bounds k, l, k + l and k - l in turn. That is an
/// octagon, and whether it holds a whole point (k, l) is settled by eliminating l, which has no factor to round by.
class LeapLattice {
 public:
  /// The leap must have 0 < p < q, no common factor and an odd sum, so that the piece reaches every square.
  LeapLattice(std::int32_t p, std::int32_t q);

  bool isWithin(Square offset, std::int64_t moves) const;
  std::int64_t distance(Square offset) const;
  /// Every tally of moves that makes up a shortest route.
  std::vector<MoveTally> tallies(Square offset) const;

 private:
  struct Solution {
    std::int64_t s, t, u, w;
  };
  struct Range {
    std::int64_t low, high;

    bool empty() const { return low > high; }
    Range operator&(Range other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
  };
  /// The bounds on k, l, k + l and k - l. Unless the octagon is empty, every k in its range has an l.
  struct Octagon {
    Range k, l, sum, difference;

    bool empty() const { return k.empty() || l.empty() || sum.empty() || difference.empty(); }
  };

  Solution solve(Square offset) const;
  Octagon octagonOf(const Solution& solution, std::int64_t moves) const;

  std::int64_t p_;
  std::int64_t q_;
  /// A solution for the offset 1,0, from which `solve` makes one for any offset.
  Solution unit_{};
};

}  // namespace knightwalk
