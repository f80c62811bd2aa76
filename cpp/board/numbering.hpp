#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "board/square.hpp"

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

/// Out to here every square's number is below 2^53, so JavaScript holds it exactly.
constexpr std::int32_t numberedEdge = 30'000'000;

enum class NumberingId : std::uint8_t { spiral, diamond, halfPlane, diagonal, zigzag, shells };

/// A way to give each square of a region one of the numbers 1, 2, 3, ..., in closed form both ways.
struct Numbering {
  enum class Extent : std::uint8_t { plane, upperHalf, quadrant };

  Extent extent;
  /// A `Square` would be passed through memory, and reading it back whole stalls the processor.
  std::int64_t (*numberByCoordinates)(std::int32_t x, std::int32_t y);
  Square (*uncheckedSquareOf)(std::int64_t);

  static Numbering of(NumberingId id);

  std::int64_t numberAt(Square square) const { return numberByCoordinates(square.x, square.y); }
  bool hasNegativeX() const { return extent != Extent::quadrant; }
  bool hasNegativeY() const { return extent == Extent::plane; }
  /// The numbered squares, as far as the edge.
  Rect region() const;
  /// The `side` by `side` squares nearest the first.
  Rect board(std::int32_t side) const;
  /// Nothing for a number below 1 or past the edge.
  std::optional<Square> squareOf(std::int64_t number) const;
};

/// The floor of the square root, exactly.
std::int64_t wholeRoot(std::int64_t value);

/// Square numbers as users give and read them, counting from `base`. The engine's own count from 1, and this is the
/// one place that converts.
class Labels {
 public:
  static constexpr double none = -1;

  Labels(NumberingId numbering, std::int32_t base) : numbering_(Numbering::of(numbering)), offset_(base - 1) {}

  std::int64_t ofNumber(std::int64_t number) const { return number + offset_; }
  /// The square must be in the numbering's region.
  std::int64_t at(Square square) const { return ofNumber(numbering_.numberAt(square)); }
  /// Row by row from the bottom, with `none` outside the numbering's region. A double holds every label exactly.
  std::vector<double> in(const Rect& area) const;
  /// Nothing for a label below the base or past the edge.
  std::optional<Square> squareOf(std::int64_t label) const;

 private:
  Numbering numbering_;
  std::int32_t offset_;
};

}  // namespace knightwalk
