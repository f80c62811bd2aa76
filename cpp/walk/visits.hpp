#pragma once

#include <cstdint>
#include <vector>

#include "history/recording.hpp"
#include "walk/walk_run.hpp"

namespace knightwalk {

/// How a walk's rule ranks one square, and when the walk first visited it.
struct Visit {
  /// Stands for a move that the recording no longer keeps.
  static constexpr std::int64_t forgotten = -1;

  Square square;
  std::int64_t label = 0;
  /// `measure` and `tieBreak` are what the rule compares first and second.
  std::int64_t measure = 0;
  std::int64_t tieBreak = 0;
  /// The move that first came here, or `forgotten`, or `unbounded` if none did.
  std::int64_t move = unbounded;
  bool blocked = false;
};

/// Looks up `centre` and, if `inReach`, the squares one move from it, best first. Squares off the board are left out,
/// and the result is empty if `centre` is off the board.
class Visits {
 public:
  /// The run must keep everything, and outlive the visits.
  Visits(WalkRun& run, Square centre, bool inReach);

  /// Does a slice of the work, and says whether more is left.
  bool advance() { return lookup_.advance(); }
  /// The visits must be read as soon as `advance` has finished, before the walk goes on.
  std::vector<Visit> all() const;

 private:
  WalkRun& run_;
  VisitLookup lookup_;
};

}  // namespace knightwalk
