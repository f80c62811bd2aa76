#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "board/piece.hpp"
#include "walk/stepper.hpp"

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

/// Takes the lowest unvisited square on the square spiral, for any piece anywhere. It tries the moves in the order of
/// the side that the piece is on, and compares numbers only when the first free one reaches a diagonal.
class SpiralSearch final : public Stepper {
 public:
  struct Option {
    Square move;
    /// How many rings further out the move lands. It may land further still if it crosses a diagonal, but no nearer.
    std::int32_t outwards = 0;
    std::uint8_t code = 0;
  };

  SpiralSearch(const Piece& piece, const Rect& board);

  /// Stops early in a dead end, near the edge of the numbered squares, or when `taken` is exhausted.
  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

  /// The move that ranks `rank`th on a side, counting from 0 for the one to the lowest square.
  const Option& optionAt(std::size_t side, std::size_t rank) const { return bySide_[side][rank]; }

 private:
  std::size_t moveCount_;
  std::int32_t reach_;
  Rect board_;
  std::array<std::array<Option, Piece::maxMoves>, spiralSides> bySide_;
};

}  // namespace knightwalk
