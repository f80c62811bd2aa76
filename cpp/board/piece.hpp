#pragma once

#include <array>
#include <optional>
#include <span>

#include "board/square.hpp"

namespace knightwalk {

/// A leaper, or a sum of leapers: each leap is made in all its reflections.
class Piece {
 public:
  static constexpr std::size_t maxLeaps = 8;
  static constexpr std::size_t maxMoves = 8 * maxLeaps;
  static constexpr std::int32_t maxPart = 1000;

  /// Nothing unless there are 1 to `maxLeaps` leaps, with parts from 0 to `maxPart` and not both 0.
  static std::optional<Piece> of(std::span<const Square> leaps);

  /// In row order, so the reverse of each move is as far from the end as the move is from the start.
  std::span<const Square> moves() const { return {moves_.data(), count_}; }
  std::size_t reverseOf(std::size_t move) const { return count_ - 1 - move; }
  /// The most that one move changes one coordinate.
  std::int32_t reach() const { return reach_; }
  bool isKnight() const { return count_ == 8 && reach_ == 2 && moves_[0] == Square{-1, -2}; }

  /// Every move changes each coordinate by a multiple of this.
  std::int32_t spacing() const { return spacing_; }
  bool keepsColour() const { return diagonal_ || spacing_ % 2 == 0; }
  /// Whether some sequence of moves adds up to `offset` on an open, endless board.
  bool canTravel(Square offset) const { return ontoLattice(offset) == offset; }
  /// An offset that the piece can travel, close to the given one.
  Square ontoLattice(Square offset) const;

 private:
  std::array<Square, maxMoves> moves_{};
  std::size_t count_ = 0;
  std::int32_t reach_ = 0;
  // The moves generate a lattice with the symmetries of the square. There are only two kinds: all multiples of
  // `spacing_`, and (`diagonal_`) one colour of them.
  std::int32_t spacing_ = 0;
  bool diagonal_ = true;
};

}  // namespace knightwalk
