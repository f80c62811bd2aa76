#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "board/square.hpp"

namespace knightwalk {

/// Out to here every square's number is below 2^53, so JavaScript holds it exactly.
constexpr std::int32_t numberedEdge = 30'000'000;

/// A way to give each square of a region one of the numbers 1, 2, 3, ..., in closed form both ways.
struct Numbering {
  bool hasNegativeX;
  bool hasNegativeY;
  std::int64_t (*numberAt)(Square);
  Square (*uncheckedSquareOf)(std::int64_t);

  /// The numbered squares, as far as the edge.
  Rect region() const;
  /// The `side` by `side` squares nearest the first.
  Rect board(std::int32_t side) const;
  /// Nothing for a number below 1 or past the edge.
  std::optional<Square> squareOf(std::int64_t number) const;
};

/// Spiral, diamond, half-plane, diagonal, zigzag, shells: the order of `numberings` in web/kinds/walk/schema.ts.
std::span<const Numbering> numberings();

/// The square spiral: 1 at the origin, 2 to its right, then anticlockwise. Inline for the walk's inner loop.
inline std::int64_t spiralNumberAt(Square s) {
  const std::int64_t ring = chebyshevLength(s);
  const std::int64_t fromCorner = 2 * ring + s.x - s.y;
  return 4 * ring * ring + 1 + (s.x > -s.y ? -fromCorner : fromCorner);
}

/// The floor of the square root, exactly.
std::int64_t wholeRoot(std::int64_t value);

}  // namespace knightwalk
