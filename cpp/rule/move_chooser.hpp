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
#include "rule/batch_rule.hpp"
#include "rule/candidate.hpp"
#include "rule/custom_rule.hpp"
#include "support/square_set.hpp"
#include "support/stencil.hpp"

namespace knightwalk {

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

/// Finds the candidates on the plane and chooses among them, for a walk or for a game of leaping players. A `BatchRule`
/// chooses where it can, and otherwise a `MoveChooser`.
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
  PlaneMoveChooser(const CustomRule& rule, const Board& board, std::span<const Piece> pieces);

  /// Chooses a player's move from `at`. `move` and `lastLeap` are as in `Mover`. The result is meaningless if `taken`
  /// runs out of memory during the call.
  MoveChooser::Result run(std::size_t player, Square at, std::int64_t move, Square lastLeap, SquareSet& taken);
  /// While the chooser is paused, `run` must be called again for the same move before any other is made.
  bool isPaused() const { return chooser_.isPaused(); }

 private:
  /// The squares of the tile round `at` from which a player's stencil can read all that the rule needs.
  Region stencilArea(std::size_t player, Square at) const;
  /// These two list a move's candidates in any order, until the next call.
  std::span<Candidate> listInWindow(std::size_t player, Square at, Stencil::Window window);
  std::span<Candidate> listAnywhere(std::span<const Square> leaps, Square at, SquareSet& taken);
  /// Adds the work of counting some candidates' crowds to the meter, and takes blocked squares out of them.
  void finishCrowds(std::span<const Square> leaps, Square at, std::span<Candidate> candidates);
  /// A leap's index among the moves of a player's piece.
  std::size_t codeFor(std::size_t player, Square leap) const;

  MoveChooser chooser_;
  std::optional<BatchRule> batch_;
  Board board_;
  std::vector<Piece> pieces_;
  std::vector<Stencil> stencils_;
  std::array<Candidate, Piece::maxMoves> candidates_{};
};

}  // namespace knightwalk
