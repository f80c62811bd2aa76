#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// Repeats a pair of moves on the square spiral for as long as each takes the lowest unvisited square.
///
/// A long leaper spends much of its walk going out and back, gaining a square or two each time. Which moves would be
/// lower than the one it makes is then worked out once for many rounds, and each round only looks at those.
class Shuttle {
 public:
  /// The piece must outlive this.
  Shuttle(const Piece& piece, const Rect& board) : moves_(piece.moves()), interior_(board.grown(-piece.reach())) {}

  /// As `Stepper::run`, making the moves of `pair` in turn. Stops at a tile that is not at hand.
  Stepper::Run run(std::array<std::uint8_t, 2> pair, Square from, SquareSet& taken,
                   std::span<std::uint8_t> codes) const;

 private:
  /// One move of the pair.
  struct Leg {
    std::uint8_t code = 0;
    Square move;
    /// The moves to lower squares, all of which must be taken.
    std::array<Square, Piece::maxMoves> lower;
    std::size_t lowerCount = 0;
  };

  /// Lists the lower moves from `first`. False if another may join them on the straight way to `last`.
  bool plan(Leg& leg, Square first, Square last) const;
  static bool isBest(const Leg& leg, Square from, SquareSet& taken);

  std::span<const Square> moves_;
  Rect interior_;
};

}  // namespace knightwalk
