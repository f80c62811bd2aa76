#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "walk/spiral_sides.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// Takes the lowest unvisited square on the square spiral, across tiles and diagonals, by trying moves in the order of
/// the side that the piece is on.
class SpiralSearch {
 public:
  struct Option {
    Square move;
    /// How many rings further out it lands. That is more if it crosses a diagonal, and never less.
    std::int32_t outwards = 0;
    std::uint8_t code = 0;
  };

  SpiralSearch(const Piece& piece, const Rect& board);

  /// As `Stepper::run`. Stops early in a dead end, at the edge of the numbered squares, or when `taken` is exhausted.
  Stepper::Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;

  const Option& optionAt(std::size_t side, std::size_t rank) const { return bySide_[side][rank]; }

 private:
  /// If `isPlainSailing`, every square in reach must be on the board, and the run stops at a tile that is not at hand.
  /// The loop then holds no call, and keeps its values in registers.
  template <bool isPlainSailing>
  Stepper::Run search(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;

  /// Called through a pointer, a loop is never inlined, and has the registers to itself.
  decltype(&SpiralSearch::run) quickSearch_;
  std::size_t count_;
  std::int32_t reach_;
  Rect board_;
  /// Best first.
  std::array<std::array<Option, Piece::maxMoves>, spiralSides> bySide_;
};

}  // namespace knightwalk
