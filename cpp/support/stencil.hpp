#pragma once

#include <array>
#include <cstdint>

#include "board/piece.hpp"
#include "support/square_set.hpp"

namespace knightwalk {

/// Reads all the squares in reach of a short leaper from a tile of a `SquareSet` at once, as bits of one word. The word
/// holds an 8×8 *window* around the piece, column by column, so each move has its own bit.
class Stencil {
  struct Row;

 public:
  /// The longest reach whose moves all fit in the window.
  static constexpr std::int32_t widestReach = 3;

  /// Where a window lies in a tile. The caller must keep it wholly inside that tile.
  struct Window {
    /// The window's first column, in the lower of the two strips that it spans.
    std::uint8_t* byte;
    const Row* row;
  };

  /// A piece that reaches further than `widestReach` gets a stencil that must not be used.
  explicit Stencil(const Piece& piece);
  Stencil(const Stencil&) = delete;
  Stencil& operator=(const Stencil&) = delete;

  std::size_t bitOf(Square move) const {
    const Square inWindow = move + toCentre_;
    return static_cast<std::size_t>(8 * inWindow.x + inWindow.y);
  }
  Square moveAt(std::size_t bit) const {
    return Square{static_cast<std::int32_t>(bit / 8), static_cast<std::int32_t>(bit % 8)} - toCentre_;
  }
  /// The index among the piece's moves of the move with this bit.
  std::uint8_t codeAt(std::size_t bit) const { return codes_[bit]; }

  Window around(Square centre, SquareSet::Bits& tile) const {
    const std::uint32_t corner = SquareSet::bitOf(centre - toCentre_);
    return {&tile[SquareSet::byteOf(corner)], &rows_[SquareSet::rowOf(corner)]};
  }

  /// The window around one of the squares in reach.
  static Window moved(Window window, std::size_t bit) {
    const Row::Step& step = window.row->steps[bit];
    return {window.byte + step.bytes, step.row};
  }

  /// The moves from a window's centre to squares that are not in the set, as bits.
  static std::uint64_t freeIn(Window window) {
    const std::uint64_t lower = SquareSet::blockAt(window.byte);
    // The upper strip is read from a column earlier, so that each column's bits follow on from those in `lower`.
    const std::uint64_t upper = SquareSet::blockAt(window.byte + SquareSet::tileSide - 1);
    return ((lower & window.row->inLower) | (upper & window.row->inUpper)) >> window.row->index;
  }

  /// Puts a window's centre in the set.
  static void mark(Window window) { window.byte[window.row->toCentreByte] &= window.row->allButCentre; }

  /// Puts a window's centre in the set, and returns the free moves from it.
  static std::uint64_t enter(Window window) {
    const std::uint64_t free = freeIn(window);
    // The write comes last, because a wide read just after a one-byte write would stall the processor.
    mark(window);
    return free;
  }

 private:
  /// How a window lies in the two strips that it spans, when it starts on a given row of the lower one.
  struct Row {
    struct Step {
      std::int32_t bytes = 0;
      const Row* row = nullptr;
    };

    std::uint64_t index = 0;
    /// The squares in reach that lie in the lower strip, and in the upper.
    std::uint64_t inLower = 0;
    std::uint64_t inUpper = 0;
    /// The byte that holds the centre, counted from the window's first, and a mask that clears the centre's bit.
    std::uint32_t toCentreByte = 0;
    std::uint8_t allButCentre = 0;
    /// Where each move takes the window, by its bit.
    std::array<Step, 8 * (2 * widestReach + 1)> steps;
  };

  Square toCentre_;
  std::array<std::uint8_t, 64> codes_{};
  std::array<Row, 8> rows_;
};

}  // namespace knightwalk
