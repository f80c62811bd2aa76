#pragma once

#include <array>
#include <cstdint>

#include "board/piece.hpp"
#include "support/square_set.hpp"

namespace knightwalk {

/// Reads all the squares in reach of a piece at once, as bits of a word that holds an 8×8 window, column by column.
class Stencil {
  struct Row;

 public:
  static constexpr std::int32_t widestReach = 3;

  /// A window that lies in one tile.
  struct Window {
    /// Its first column, in the lower of the two strips that it spans.
    std::uint8_t* byte;
    const Row* row;
  };

  /// A piece that reaches further gets an empty one.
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

  Window around(Square centre, SquareSet::Bits& tile) const {
    const std::uint32_t corner = SquareSet::bitOf(centre - toCentre_);
    return {&tile[SquareSet::byteOf(corner)], &rows_[SquareSet::rowOf(corner)]};
  }

  /// The window around one of the squares in reach.
  static Window moved(Window window, std::size_t bit) {
    const Row::Step& step = window.row->steps[bit];
    return {window.byte + step.bytes, step.row};
  }

  /// The free squares around a window's centre.
  static std::uint64_t freeIn(Window window) {
    const std::uint8_t* const upper = window.byte + SquareSet::tileSide - 1;
    return window.row->freeOf(SquareSet::blockAt(window.byte), SquareSet::blockAt(upper));
  }

  /// Puts a window's centre in the set.
  static void mark(Window window) { window.byte[window.row->toCentreByte] &= window.row->allButCentre; }

  /// `freeIn`, and then `mark`.
  static std::uint64_t enter(Window window) {
    const std::uint64_t free = freeIn(window);
    // Last, because a wide read just after a one-byte write would stall.
    mark(window);
    return free;
  }

  /// The free squares around any centre, or none if a tile is not at hand.
  std::uint64_t freeAround(SquareSet& set, Square centre) const {
    const Square low = centre - toCentre_;
    const Square high = centre + toCentre_;
    const bool spansTwoTiles = (low.x >> SquareSet::tileShift) != (high.x >> SquareSet::tileShift);
    std::array<std::uint64_t, 2> strips{};
    for (std::size_t strip = 0; strip < strips.size(); ++strip) {
      const Square left{low.x, strip == 0 ? low.y : high.y};
      if (!set.isAtHand(left)) return 0;
      strips[strip] = set.blockAtHand(left);
      if (!spansTwoTiles) continue;
      const Square right{high.x & -SquareSet::tileSide, left.y};
      if (!set.isAtHand(right)) return 0;
      const int leftBits = 8 * (right.x - left.x);
      strips[strip] = (strips[strip] & ((1ULL << leftBits) - 1)) | set.blockAtHand(right) << leftBits;
    }
    return rows_[static_cast<std::uint32_t>(low.y) % 8].freeOf(strips[0], strips[1] << 8);
  }

 private:
  /// How a window lies in the two strips that it spans, when it starts on a given row of the lower one.
  struct Row {
    struct Step {
      std::int32_t bytes = 0;
      const Row* row = nullptr;
    };

    /// `upper` starts a column early, so each column's bits follow on from those in `lower`.
    std::uint64_t freeOf(std::uint64_t lower, std::uint64_t upper) const {
      return ((lower & inLower) | (upper & inUpper)) >> index;
    }

    std::uint64_t index = 0;
    /// The squares in reach that lie in each.
    std::uint64_t inLower = 0;
    std::uint64_t inUpper = 0;
    std::uint32_t toCentreByte = 0;
    std::uint8_t allButCentre = 0;
    /// Where each move takes the window, by its bit.
    std::array<Step, 8 * (2 * widestReach + 1)> steps;
  };

  Square toCentre_;
  std::array<Row, 8> rows_;
};

}  // namespace knightwalk
