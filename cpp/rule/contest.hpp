#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "board/cell.hpp"
#include "rule/own_rule.hpp"

namespace knightwalk {

/// A piece that is about to move.
struct Stance {
  Cell at;
  std::int64_t label = 0;
  /// Counts this piece's moves alone, from 1.
  std::int64_t move = 1;
  /// Zero before its first move.
  Cell lastLeap;
};

/// A free square in reach.
struct Candidate {
  Cell leap;
  std::int64_t label = 0;
  std::int32_t crowd = 0;
};

inline Facts factsOf(const Stance& stance, const Candidate& candidate) {
  const Cell place = stance.at + candidate.leap;
  return {.n = candidate.label,
          .x = place.x,
          .y = place.y,
          .z = place.z,
          .from = stance.label,
          .dx = candidate.leap.x,
          .dy = candidate.leap.y,
          .dz = candidate.leap.z,
          .move = stance.move,
          .crowd = candidate.crowd,
          .straight = candidate.leap == stance.lastLeap ? 1 : 0};
}

/// Chooses one move after another under an own rule. One move can take seconds, so it may pause between two candidates.
class Contest {
 public:
  /// Once a run has not paused, at most one of these is set. With neither, the piece has no move.
  struct Result {
    bool isPaused = false;
    /// The index of the leap to make, and the label that it lands on.
    std::optional<std::size_t> winner{};
    std::int64_t label = 0;
    Fault fault{};
  };

  /// The rule must outlive it.
  explicit Contest(const OwnRule& rule) : rule_(rule) {}

  const OwnRule& rule() const { return rule_; }
  /// For work that finding a candidate takes.
  Meter& meter() { return meter_; }
  bool isPaused() const { return next_ != 0; }

  /// `candidateAt(index)` gives nothing where a leap's square is not free. After a pause, the next run must be given
  /// the same position.
  template <typename CandidateAt>
  Result run(const Stance& stance, std::size_t leaps, CandidateAt candidateAt) {
    Result result;
    for (; next_ < leaps; ++next_) {
      const std::optional<Candidate> candidate = candidateAt(next_);
      if (!candidate) continue;
      Score& score = scores_[1 - best_];
      if (const Fault fault = rule_.score(factsOf(stance, *candidate), meter_, score)) {
        result.fault = fault;
        break;
      }
      if (score.isAllowed && (!leader_ || score.beats(scores_[best_]))) {
        leader_ = next_;
        best_ = 1 - best_;
      }
      meter_.add(1);
      if (meter_.endsSlice()) {
        ++next_;
        result.isPaused = true;
        return result;
      }
    }
    if (!result.fault) result.winner = leader_;
    result.label = scores_[best_].label;
    next_ = 0;
    leader_.reset();
    return result;
  }

 private:
  const OwnRule& rule_;
  Meter meter_;
  std::size_t next_ = 0;
  std::optional<std::size_t> leader_;
  /// The leader's and the challenger's, which change places instead of being copied.
  std::array<Score, 2> scores_;
  std::size_t best_ = 0;
};

}  // namespace knightwalk
