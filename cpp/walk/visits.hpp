#pragma once

#include <cstdint>
#include <vector>

#include "history/recording.hpp"
#include "walk/walk_run.hpp"

namespace knightwalk {

/// What a walk makes of one square.
struct Visit {
  /// Visited, by a move that the recording no longer keeps.
  static constexpr std::int64_t forgotten = -1;

  Square square;
  std::int64_t label = 0;
  /// What the way of choosing compares first, and second.
  std::int64_t measure = 0;
  std::int64_t tieBreak = 0;
  /// The move that first came here, or `forgotten`, or `unbounded` if none did.
  std::int64_t move = unbounded;
  bool blocked = false;
};

/// Looks up `centre`, then with `inReach` the squares one move from it, best first. Leaves out any off the board, and
/// all if `centre` is.
class Visits {
 public:
  /// The run must be recorded, and must outlive this.
  Visits(WalkRun& run, Square centre, bool inReach);

  /// Does a slice of the work, and says whether more is left.
  bool advance() { return lookup_.advance(); }
  /// To be read when `advance` has just finished, before the walk goes on.
  std::vector<Visit> all() const;

 private:
  WalkRun& run_;
  VisitLookup lookup_;
};

}  // namespace knightwalk
