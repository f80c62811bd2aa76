#pragma once

#include <cstdint>
#include <cstdlib>

#include "board/square.hpp"

// Between two diagonals of the square spiral, numbers grow with the ring and then along it. So while no move crosses a
// diagonal, a piece's moves rank in an order that depends only on the side.
namespace knightwalk {

/// Right, top, left and bottom, numbered from 0.
constexpr std::size_t spiralSides = 4;

/// A square on a diagonal counts as on the top or the bottom.
inline std::size_t sideOf(Square s) {
  if (std::abs(s.x) > std::abs(s.y)) return s.x > 0 ? 0 : 2;
  return s.y > 0 ? 1 : 3;
}

/// Reflects the board so that the given side is on top and numbers grow to the right: row order is then number order.
/// Doing it twice undoes it.
constexpr Square upright(Square s, std::size_t side) {
  if (side == 0) return {s.y, s.x};
  if (side == 1) return {-s.x, s.y};
  return side == 2 ? Square{-s.y, -s.x} : Square{s.x, -s.y};
}

constexpr Rect upright(const Rect& area, std::size_t side) {
  const Square corner = upright(area.low, side);
  return Rect{corner, corner} | upright(area.high, side);
}

}  // namespace knightwalk
