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
    for (const Square move : piece.moves()) {
      const std::size_t bit = bitOf(move);
      for (std::size_t row = 0; row < 8; ++row) (row + bit % 8 < 8 ? inLower_ : inUpper_)[row] |= 1ULL << bit;
    }
  }

  std::size_t bitOf(Square move) const {
    const Square inWindow = move + toCentre_;
    return 8 * static_cast<std::size_t>(inWindow.x) + static_cast<std::size_t>(inWindow.y);
  }

  /// How far a square of the window is from its low corner, among a tile's bits.
  static std::uint32_t distanceTo(std::size_t bit) {
    return static_cast<std::uint32_t>(bit % 8 * SquareSet::tileSide + bit / 8);
  }

  /// The free squares, where all of them lie in one tile. `corner` is the bit of the window's low corner.
  std::uint64_t freeIn(const SquareSet::Bits& tile, std::uint32_t corner) const {
    return freeOf(SquareSet::blockAt(tile, corner), SquareSet::blockAt(tile, corner, 1), corner / SquareSet::tileSide);
  }

  /// The free squares around any centre, or none if a tile is not at hand.
  std::uint64_t freeAround(SquareSet& set, Square centre) const {
    const Square low = centre - toCentre_;
    const Square high = centre + toCentre_;
    std::array<std::uint64_t, 2> strips{};
    for (std::size_t strip = 0; strip < strips.size(); ++strip) {
      const Square left{low.x & ~7, strip == 0 ? low.y : high.y};
      const Square right{high.x & ~7, left.y};
      const SquareSet::Bits* const leftTile = set.tileAtHand(left);
      const SquareSet::Bits* const rightTile = set.tileAtHand(right);
      if (leftTile == nullptr || rightTile == nullptr) return 0;
      const int skipped = 8 * (low.x & 7);
      strips[strip] = SquareSet::blockAt(*leftTile, SquareSet::bitOf(left)) >> skipped |
                      SquareSet::blockAt(*rightTile, SquareSet::bitOf(right)) << 1 << (63 - skipped);
    }
    return freeOf(strips[0], strips[1], static_cast<std::uint32_t>(low.y));
  }

 private:
  /// Joins the window from the two strips that it spans. `y` is that of its lowest row.
  std::uint64_t freeOf(std::uint64_t lower, std::uint64_t upper, std::uint32_t y) const {
    const std::uint32_t row = y % 8;
    return (lower >> row & inLower_[row]) | (upper << (8 - row) & inUpper_[row]);
  }

  Square toCentre_;
  /// The squares in reach that lie in each strip, by the row of the lower one on which the window starts.
  std::array<std::uint64_t, 8> inLower_{};
  std::array<std::uint64_t, 8> inUpper_{};
};

}  // namespace knightwalk
