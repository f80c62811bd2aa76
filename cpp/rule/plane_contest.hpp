#pragma once

#include <span>
#include <vector>

#include "board/labels.hpp"
#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "rule/contest.hpp"
#include "support/square_set.hpp"
#include "support/stencil.hpp"

namespace knightwalk {

constexpr Cell onPlane(Square square) { return {square.x, square.y, 0}; }

/// Chooses moves on the plane under an own rule, for a walk or for leaping players.
class PlaneContest {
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
  PlaneContest(const OwnRule& rule, const Board& board, std::span<const Piece> pieces)
      : contest_(rule), board_(board), pieces_(pieces.begin(), pieces.end()), stencils_(pieces.begin(), pieces.end()) {}

  /// `move` and `lastLeap` are as in `Stance`. The result means nothing if `taken` is exhausted afterwards.
  Contest::Result run(std::size_t player, Square at, std::int64_t move, Square lastLeap, SquareSet& taken);
  /// It must then go on from the same square before any other move is made.
  bool isPaused() const { return contest_.isPaused(); }

 private:
  /// Both functions are given a leap. `takenAround` counts the taken squares that are one more leap away.
  template <typename IsTaken, typename TakenAround>
  Contest::Result hold(std::span<const Square> leaps, const Stance& stance, IsTaken isTaken, TakenAround takenAround);
  std::int32_t blockedAround(std::span<const Square> leaps, Square centre) const;

  Contest contest_;
  Board board_;
  std::vector<Piece> pieces_;
  std::vector<Stencil> stencils_;
  /// The leaps to squares that are not taken.
  std::array<std::uint8_t, Piece::maxMoves> free_{};
};

}  // namespace knightwalk
