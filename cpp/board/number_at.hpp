#pragma once

#include <cstdint>
#include <cstdlib>

#include "board/square.hpp"

// Each numbering's number for a square, inline for the walks' inner loops.
namespace knightwalk {

/// The square spiral: 1 at the origin, 2 to its right, then anticlockwise.
inline std::int64_t spiralNumberAt(Square s) {
  const std::int64_t ring = chebyshevLength(s);
  const std::int64_t fromCorner = 2 * ring + s.x - s.y;
  return 4 * ring * ring + 1 + (s.x > -s.y ? -fromCorner : fromCorner);
}

constexpr std::int64_t diamondRingStart(std::int64_t ring) { return 2 * ring * (ring - 1) + 2; }

inline std::int64_t diamondNumberAt(Square s) {
  const std::int64_t ring = taxicabLength(s);
  if (ring == 0) return 1;
  return diamondRingStart(ring) + (s.x > 0 ? ring - 1 + s.y : 3 * ring - 1 - s.y);
}

constexpr std::int64_t halfPlaneRingStart(std::int64_t ring) { return ring * (2 * ring - 1) + 1; }

inline std::int64_t halfPlaneNumberAt(Square s) {
  const std::int64_t ring = chebyshevLength(s);
  const std::int64_t along = s.x == -ring ? 4 * ring - s.y : ring - s.x + s.y;
  return halfPlaneRingStart(ring) + along;
}

inline std::int64_t diagonalNumberAt(Square s) {
  const std::int64_t diagonal = s.x + s.y;
  return diagonal * (diagonal + 1) / 2 + s.y + 1;
}

constexpr Square mirrorOddDiagonals(Square s) { return (s.x + s.y) % 2 == 0 ? s : Square{s.y, s.x}; }
inline std::int64_t zigzagNumberAt(Square s) { return diagonalNumberAt(mirrorOddDiagonals(s)); }

inline std::int64_t shellsNumberAt(Square s) {
  const std::int64_t shell = chebyshevLength(s);
  return shell * shell + shell - s.x + s.y + 1;
}

}  // namespace knightwalk
