#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/cell.hpp"
#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "rule/custom_rule.hpp"
#include "support/square_set.hpp"
#include "support/stencil.hpp"

namespace knightwalk {

/// A piece that is about to move.
struct Mover {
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

inline Variables variablesOf(const Mover& mover, const Candidate& candidate) {
  const Cell place = mover.at + candidate.leap;
  return {.n = candidate.label,
          .x = place.x,
          .y = place.y,
          .z = place.z,
          .from = mover.label,
          .dx = candidate.leap.x,
          .dy = candidate.leap.y,
          .dz = candidate.leap.z,
          .move = mover.move,
          .crowd = candidate.crowd,
          .straight = candidate.leap == mover.lastLeap ? 1 : 0};
}

/// Chooses one move after another under a custom rule. One move can take seconds, so it may pause between two
/// candidates.
class MoveChooser {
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
  explicit MoveChooser(const CustomRule& rule) : rule_(rule) {}

  const CustomRule& rule() const { return rule_; }
  /// For work that finding a candidate takes.
  WorkMeter& meter() { return meter_; }
  bool isPaused() const { return next_ != 0; }

  /// `candidateAt(index)` gives nothing where a leap's square is not free. After a pause, the next run must be given
  /// the same position.
  template <typename CandidateAt>
  Result run(const Mover& mover, std::size_t leaps, CandidateAt candidateAt) {
    Result result;
    for (; next_ < leaps; ++next_) {
      const std::optional<Candidate> candidate = candidateAt(next_);
      if (!candidate) continue;
      Score& score = scores_[1 - best_];
      if (const Fault fault = rule_.score(variablesOf(mover, *candidate), meter_, score)) {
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
  const CustomRule& rule_;
  WorkMeter meter_;
  std::size_t next_ = 0;
  std::optional<std::size_t> leader_;
  /// The leader's and the challenger's, which change places instead of being copied.
  std::array<Score, 2> scores_;
  std::size_t best_ = 0;
};

constexpr Cell onPlane(Square square) { return {square.x, square.y, 0}; }

/// Chooses moves on the plane under a custom rule, for a walk or for leaping players.
class PlaneMoveChooser {
 public:
  struct Board {
    Labels labels;
    /// No move leaves it. Every square of it has a label.
    Rect squares;
    /// The sets here hold cells 2^shift squares wide.
    int shift = 0;
    /// Taken, but never visited.
    const SquareList& blockedCells;
  };

  /// The rule and the blocked cells must outlive it. Each player has one of `pieces`.
  PlaneMoveChooser(const CustomRule& rule, const Board& board, std::span<const Piece> pieces)
      : chooser_(rule), board_(board), pieces_(pieces.begin(), pieces.end()), stencils_(pieces.begin(), pieces.end()) {}

  /// `move` and `lastLeap` are as in `Mover`. The result means nothing if `taken` is exhausted afterwards.
  MoveChooser::Result run(std::size_t player, Square at, std::int64_t move, Square lastLeap, SquareSet& taken);
  /// It must then go on from the same square before any other move is made.
  bool isPaused() const { return chooser_.isPaused(); }

 private:
  /// Both functions are given a leap. `takenAround` counts the taken squares that are one more leap away.
  template <typename IsTaken, typename TakenAround>
  MoveChooser::Result hold(std::span<const Square> leaps, const Mover& mover, IsTaken isTaken, TakenAround takenAround);
  std::int32_t blockedAround(std::span<const Square> leaps, Square centre) const;

  MoveChooser chooser_;
  Board board_;
  std::vector<Piece> pieces_;
  std::vector<Stencil> stencils_;
  /// The leaps to squares that are not taken.
  std::array<std::uint8_t, Piece::maxMoves> free_{};
};

}  // namespace knightwalk
