#pragma once

#include <array>
#include <optional>
#include <span>

#include "board/lattice.hpp"
#include "board/square.hpp"

namespace knightwalk {

/// A piece that jumps by fixed offsets. A leap such as the knight's (1,2) gives a move for each of its reflections and
/// rotations, up to 8 on squares and 12 on hexagons, and a piece may have several leaps.
class Piece {
 public:
  static constexpr std::size_t maxLeaps = 8;
  static constexpr std::size_t maxMoves = Lattice::maxImages * maxLeaps;
  static constexpr std::int32_t maxPart = 1000;

  /// Returns nothing unless there are 1 to `maxLeaps` leaps, each with x and y from 0 to `maxPart` and not both 0.
  static std::optional<Piece> of(std::span<const Square> leaps, Lattice lattice = Lattice::square());

  /// The moves are sorted in row order, so a move and its reverse lie equally far from the two ends of the list.
  std::span<const Square> moves() const { return {moves_.data(), moveCount_}; }
  std::size_t reverseOf(std::size_t move) const { return moveCount_ - 1 - move; }
  /// The most that one move changes either coordinate, and on hexagons their sum too.
  std::int32_t reach() const { return reach_; }
  bool isKnight() const { return moveCount_ == 8 && reach_ == 2 && moves_[0] == Square{-1, -2}; }

  /// Every move changes each coordinate by a multiple of this.
  std::int32_t spacing() const { return spacing_; }
  /// Whether the piece stays on one colour of a chequered board.
  bool keepsColour() const { return colours_ == 2 || spacing_ % 2 == 0; }
  /// Whether some sequence of moves adds up to `offset` on an open, endless board.
  bool canTravel(Square offset) const { return ontoLattice(offset) == offset; }
  /// Rounds `offset` to a nearby one that the piece can travel.
  Square ontoLattice(Square offset) const;

 private:
  std::array<Square, maxMoves> moves_{};
  std::size_t moveCount_ = 0;
  std::int32_t reach_ = 0;
  // The offsets that the piece can travel form a lattice with the board's symmetries. There are only two such lattices:
  // all the multiples of `spacing_`, or one colour of those. A multiple's colour is x-y, in units of `spacing_`, modulo
  // `colours_`. That is 1 if the piece reaches them all, and otherwise 2 on squares and 3 on hexagons.
  std::int32_t spacing_ = 0;
  std::int32_t colours_ = 1;
};

}  // namespace knightwalk
