#pragma once

#include <cstdint>
#include <vector>

#include "path/leap_lattice.hpp"
#include "support/natural.hpp"

namespace knightwalk {

/// Counts a single leap's shortest routes on the open board. Its moves may come in any order there, so each tally of
/// them gives a multinomial coefficient of routes.
class TallyCount {
 public:
  /// It does nothing if it would pass `work`, which is in the units of `RouteCount`.
  TallyCount(std::vector<MoveTally> tallies, std::int64_t work);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Zero if it was refused.
  const Natural& total() const { return total_; }

 private:
  /// Each has its greatest part last. The moves of the other parts are added to that, one at a time.
  std::vector<MoveTally> tallies_;
  /// The part of the last tally that is being added, and how many of its moves have been.
  std::size_t part_ = 0;
  std::uint32_t added_ = 0;
  /// The orders of that tally's moves so far.
  Natural orders_{1};
  Natural total_;
};

}  // namespace knightwalk
