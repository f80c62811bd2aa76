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
  /// The number of the move that it is about to make, counting only this piece's moves, from 1.
  std::int64_t move = 1;
  /// The piece's previous leap, which is zero before its first move.
  Cell lastLeap;
};

/// A free square that the piece can leap to.
struct Candidate {
  Cell leap;
  std::int64_t label = 0;
  /// How many visited squares are one leap from this one.
  std::int32_t crowd = 0;
};

/// Gives a formula's variables their values for one candidate.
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

/// Chooses moves under a custom rule, by scoring every candidate and keeping the best. One move can take seconds, so
/// the chooser may pause between two candidates, and carry on at the next call.
class MoveChooser {
 public:
  /// Unless `isPaused`, at most one of `winner` and `fault` is set. If neither is, the piece has no move.
  struct Result {
    bool isPaused = false;
    /// The index of the leap to make, and the label that it lands on.
    std::optional<std::size_t> winner{};
    std::int64_t label = 0;
    Fault fault{};
  };

  /// The rule must outlive the chooser.
  explicit MoveChooser(const CustomRule& rule) : rule_(rule) {}

  const CustomRule& rule() const { return rule_; }
  /// A caller adds the work of finding candidates to this meter, so that it counts towards a pause.
  WorkMeter& meter() { return meter_; }
  bool isPaused() const { return next_ != 0; }

  /// Chooses among `leaps` leaps. `candidateAt(index)` returns a leap's candidate, or nothing if its square is not
  /// free. After a pause, the next call must be given the same position.
  template <typename CandidateAt>
  Result run(const Mover& mover, std::size_t leaps, CandidateAt candidateAt) {
    Result result;
    for (; next_ < leaps; ++next_) {
      const std::optional<Candidate> candidate = candidateAt(next_);
      if (!candidate) continue;
      Score& score = scores_[1 - bestScore_];
      if (const Fault fault = rule_.score(variablesOf(mover, *candidate), meter_, score)) {
        result.fault = fault;
        break;
      }
      if (score.isAllowed && (!bestLeap_ || score.beats(scores_[bestScore_]))) {
        bestLeap_ = next_;
        bestScore_ = 1 - bestScore_;
      }
      meter_.add(1);
      if (meter_.endsSlice()) {
        ++next_;
        result.isPaused = true;
        return result;
      }
    }
    if (!result.fault) result.winner = bestLeap_;
    result.label = scores_[bestScore_].label;
    next_ = 0;
    bestLeap_.reset();
    return result;
  }

 private:
  const CustomRule& rule_;
  WorkMeter meter_;
  /// The index of the leap to score next, which is 0 unless the chooser is paused.
  std::size_t next_ = 0;
  std::optional<std::size_t> bestLeap_;
  /// The best score so far is at index `bestScore_`, and the next is written to the other, so that neither is ever
  /// copied.
  std::array<Score, 2> scores_;
  std::size_t bestScore_ = 0;
};

constexpr Cell onPlane(Square square) { return {square.x, square.y, 0}; }

/// Finds the candidates on the plane and gives them to a `MoveChooser`, for a walk or for a game of leaping players.
class PlaneMoveChooser {
 public:
  struct Board {
    Labels labels;
    /// The squares that a piece may move to, all of which must have labels.
    Region squares;
    /// `blockedCells`, and the `taken` set that `run` is given, hold each square as `square >> shift`.
    int shift = 0;
    /// Blocked squares are in `taken` too, but nobody has visited them, so they do not count towards `crowd`.
    const SquareList& blockedCells;
  };

  /// The rule and the blocked cells must outlive the chooser. `pieces` has one piece for each player.
  PlaneMoveChooser(const CustomRule& rule, const Board& board, std::span<const Piece> pieces)
      : chooser_(rule), board_(board), pieces_(pieces.begin(), pieces.end()), stencils_(pieces.begin(), pieces.end()) {}

  /// Chooses a player's move from `at`. `move` and `lastLeap` are as in `Mover`. The result is meaningless if `taken`
  /// runs out of memory during the call.
  MoveChooser::Result run(std::size_t player, Square at, std::int64_t move, Square lastLeap, SquareSet& taken);
  /// While the chooser is paused, `run` must be called again for the same move before any other is made.
  bool isPaused() const { return chooser_.isPaused(); }

 private:
  /// `isTaken(leap)` says whether a leap's square is taken, and `takenAround(leap)` counts the taken squares one leap
  /// beyond it.
  template <typename IsTaken, typename TakenAround>
  MoveChooser::Result choose(std::span<const Square> leaps, const Mover& mover, IsTaken isTaken,
                             TakenAround takenAround);
  std::int32_t blockedAround(std::span<const Square> leaps, Square centre) const;

  MoveChooser chooser_;
  Board board_;
  std::vector<Piece> pieces_;
  std::vector<Stencil> stencils_;
  /// The indices of the leaps whose squares are not taken, during one call of `choose`.
  std::array<std::uint8_t, Piece::maxMoves> free_{};
};

}  // namespace knightwalk
