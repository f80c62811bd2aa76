#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "board/numbering.hpp"
#include "board/piece.hpp"

// The diagonals cut the square spiral into four *sides*. Within a side, numbers grow with the ring and then along it.
// So while no move crosses a diagonal, a piece's moves rank in an order that depends only on the side.
namespace knightwalk {

/// The sides are numbered from 0: right, top, left and bottom.
constexpr std::size_t spiralSides = 4;

/// A square on a diagonal counts as on the top or the bottom.
inline std::size_t sideOf(Square s) {
  if (std::abs(s.x) > std::abs(s.y)) return s.x > 0 ? 0 : 2;
  return s.y > 0 ? 1 : 3;
}

/// Reflects the board so that a side is *upright*: on top, with numbers growing to the right. Row order is then the
/// order of numbers. The reflection is its own inverse.
constexpr Square upright(Square s, std::size_t side) {
  if (side == 0) return {s.y, s.x};
  if (side == 1) return {-s.x, s.y};
  return side == 2 ? Square{-s.y, -s.x} : Square{s.x, -s.y};
}

constexpr Rect upright(const Rect& area, std::size_t side) {
  const Square corner = upright(area.low, side);
  return Rect{corner, corner} | upright(area.high, side);
}

/// Of some free squares of a `Stencil`, all on one side, the bit of the lowest: that which is furthest in, and of those
/// the furthest clockwise. There must be one.
inline std::size_t lowestInStencil(std::uint64_t free, std::size_t side) {
  // Bits run column by column, which suits the right and left sides. The other two first mask all but the inmost row.
  constexpr std::uint64_t lowestRow = 0x0101'0101'0101'0101;
  auto rows = static_cast<std::uint32_t>(free | free >> 32);
  rows |= std::rotl(rows, 16);
  rows |= std::rotl(rows, 8);
  if (side == 1) free &= lowestRow << std::countr_zero(rows);
  if (side == 3) free &= lowestRow << 7 >> std::countl_zero(rows);
  return static_cast<std::size_t>(side == 1 || side == 2 ? 63 - std::countl_zero(free) : std::countr_zero(free));
}

/// Finds the lowest free square in a piece's reach on the square spiral, for walks and for leaping games. It tries the
/// moves in the order of the side that the piece is on, and compares numbers only when the first free one reaches a
/// diagonal.
class SpiralOrder {
 public:
  struct Option {
    Square move;
    /// How many rings further out the move lands. It may land further still if it crosses a diagonal, but no nearer.
    std::int32_t outwards = 0;
    /// The move's index among the piece's moves.
    std::uint8_t code = 0;
  };

  explicit SpiralOrder(const Piece& piece);

  /// A side's moves, from the one that lands on the lowest square.
  std::span<const Option> on(std::size_t side) const { return {&options_[side * moveCount_], moveCount_}; }
  /// How much further a square is from the diagonals than any move can take the piece. If this is not negative, the
  /// first free move in the side's order is the lowest.
  std::int32_t clearanceAt(Square square) const {
    return std::abs(std::abs(square.x) - std::abs(square.y)) - diagonalReach_ - 1;
  }

  /// The move from `at` to the lowest square for which `isFree` holds, or null if there is none.
  template <typename IsFree>
  [[gnu::always_inline]] const Option* lowestFree(Square at, IsFree isFree) const {
    const Option* option = on(sideOf(at)).data();
    const Option* const end = option + moveCount_;
    while (option != end && !isFree(at + option->move)) ++option;
    if (option == end) return nullptr;
    const Option* best = option;
    Square to = at + best->move;
    const std::int32_t outwards = chebyshevLength(to) - chebyshevLength(at);
    if (outwards == best->outwards && std::abs(to.x) != std::abs(to.y)) return best;
    // This move has crossed a diagonal or reached one, so a later move may yet be lower.
    for (++option; option != end && option->outwards <= outwards; ++option) {
      const Square other = at + option->move;
      if (chebyshevLength(other) > chebyshevLength(to) || spiralNumberAt(other) > spiralNumberAt(to)) continue;
      if (!isFree(other)) continue;
      best = option;
      to = other;
    }
    return best;
  }

 private:
  std::size_t moveCount_;
  /// The most that one move can bring the piece nearer to a diagonal, in taxicab distance.
  std::int32_t diagonalReach_ = 0;
  /// The moves of each side in turn.
  std::vector<Option> options_;
};

}  // namespace knightwalk
