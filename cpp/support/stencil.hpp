#pragma once

#include <array>
#include <cstdint>

#include "board/piece.hpp"
#include "support/square_set.hpp"

namespace knightwalk {

/// Reads all the squares in reach of a piece at once, as bits of a word that holds an 8×8 window, column by column.
class Stencil {
 public:
  static constexpr std::int32_t widestReach = 3;

  /// A piece that reaches further gets an empty one.
  explicit Stencil(const Piece& piece) : toCentre_{piece.reach(), piece.reach()} {
    if (piece.reach() > widestReach) return;
    for (std::uint32_t row = 0; row < rows_.size(); ++row) {
      for (const Square move : piece.moves()) {
        const std::size_t bit = bitOf(move);
        (row + bit % 8 < 8 ? rows_[row].inLower : rows_[row].inUpper) |= 1ULL << bit << row;
      }
      const std::uint32_t centre = row * SquareSet::tileSide + SquareSet::bitOf(toCentre_);
      rows_[row].toCentreByte = SquareSet::byteOf(centre);
      rows_[row].allButCentre = ~(1U << SquareSet::rowOf(centre));
    }
  }

  static std::size_t bitAt(Square inWindow) { return static_cast<std::size_t>(8 * inWindow.x + inWindow.y); }
  std::size_t bitOf(Square move) const { return bitAt(move + toCentre_); }

  /// A window that lies in one tile, by its low corner.
  class Window {
   public:
    Window(SquareSet::Bits& tile, Square corner)
        : tile_(tile.data()),
          column_(SquareSet::bitOf(corner) % SquareSet::tileSide),
          height_(SquareSet::bitOf(corner) / SquareSet::tileSide * bytesPerRow) {}

    void shift(Square by) {
      column_ += static_cast<std::uint32_t>(by.x);
      height_ += static_cast<std::uint32_t>(by.y) * bytesPerRow;
    }
    std::uint8_t* byte() const { return tile_ + column_ + height_ / SquareSet::tileSide * SquareSet::tileSide; }
    std::uint32_t row() const { return height_ / bytesPerRow % 8; }

   private:
    static constexpr std::uint32_t bytesPerRow = SquareSet::tileSide / 8;

    std::uint8_t* tile_;
    std::uint32_t column_;
    /// In bytes, so that one mask gives the start of its strip.
    std::uint32_t height_;
  };

  /// The free squares around a window's centre.
  std::uint64_t freeIn(const Window& window) const {
    const std::uint8_t* const byte = window.byte();
    return freeOf(SquareSet::blockAt(byte), SquareSet::blockAt(byte + SquareSet::tileSide - 1), window.row());
  }

  /// As `freeIn`, and puts the centre in the set.
  std::uint64_t enter(const Window& window) const {
    const std::uint64_t free = freeIn(window);
    // Last, because a wide read just after a one-byte write would stall.
    const Row& row = rows_[window.row()];
    window.byte()[row.toCentreByte] &= static_cast<std::uint8_t>(row.allButCentre);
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
    return freeOf(strips[0], strips[1] << 8, static_cast<std::uint32_t>(low.y) % 8);
  }

 private:
  /// How a window lies in the two strips that it spans, when it starts on a given row of the lower one.
  struct Row {
    /// The squares in reach that lie in each.
    std::uint64_t inLower = 0;
    std::uint64_t inUpper = 0;
    std::uint32_t toCentreByte = 0;
    std::uint64_t allButCentre = 0;
  };

  /// `upper` starts a column early, so each column's bits follow on from those in `lower`.
  std::uint64_t freeOf(std::uint64_t lower, std::uint64_t upper, std::uint32_t row) const {
    return ((lower & rows_[row].inLower) | (upper & rows_[row].inUpper)) >> row;
  }

  Square toCentre_;
  std::array<Row, 8> rows_{};
};

}  // namespace knightwalk
