#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "board/lattice.hpp"
#include "board/square.hpp"

namespace knightwalk {

// These functions give a square's number under each numbering. They are inline for the sake of the walks' inner loops.

/// The square spiral has 1 at the origin and 2 to its right, and goes on anticlockwise.
inline std::int64_t spiralNumberAt(Square s) {
  const std::int64_t ring = chebyshevLength(s);
  const std::int64_t fromCorner = 2 * ring + s.x - s.y;
  return 4 * ring * ring + 1 + (s.x > -s.y ? -fromCorner : fromCorner);
}

constexpr std::int64_t diamondRingStart(std::int64_t ring) { return 2 * ring * (ring - 1) + 2; }

/// The diamond spiral goes anticlockwise round rings of equal taxicab distance from the origin.
inline std::int64_t diamondNumberAt(Square s) {
  const std::int64_t ring = taxicabLength(s);
  if (ring == 0) return 1;
  return diamondRingStart(ring) + (s.x > 0 ? ring - 1 + s.y : 3 * ring - 1 - s.y);
}

constexpr std::int64_t halfPlaneRingStart(std::int64_t ring) { return ring * (2 * ring - 1) + 1; }

/// The half plane, y >= 0, is numbered anticlockwise along half rings, each starting on the positive x axis.
inline std::int64_t halfPlaneNumberAt(Square s) {
  const std::int64_t ring = chebyshevLength(s);
  const std::int64_t along = s.x == -ring ? 4 * ring - s.y : ring - s.x + s.y;
  return halfPlaneRingStart(ring) + along;
}

/// The quadrant is numbered along its antidiagonals, each from the x axis to the y axis.
inline std::int64_t diagonalNumberAt(Square s) {
  const std::int64_t diagonal = s.x + s.y;
  return diagonal * (diagonal + 1) / 2 + s.y + 1;
}

constexpr Square mirrorOddDiagonals(Square s) { return (s.x + s.y) % 2 == 0 ? s : Square{s.y, s.x}; }
/// The zigzag numbers the same antidiagonals, but in alternate directions.
inline std::int64_t zigzagNumberAt(Square s) { return diagonalNumberAt(mirrorOddDiagonals(s)); }

/// The quadrant is numbered in L-shaped shells, each going up from the x axis and then left to the y axis.
inline std::int64_t shellsNumberAt(Square s) {
  const std::int64_t shell = chebyshevLength(s);
  return shell * shell + shell - s.x + s.y + 1;
}

inline Square mirrorEvenShells(Square s) { return chebyshevLength(s) % 2 == 0 ? Square{s.y, s.x} : s; }
/// The snake numbers the same shells, but in alternate directions.
inline std::int64_t snakeNumberAt(Square s) { return shellsNumberAt(mirrorEvenShells(s)); }

constexpr std::int64_t hexagonalRingStart(std::int64_t ring) { return 3 * ring * (ring - 1) + 2; }

/// The hexagonal spiral goes anticlockwise round each ring r, from (r, 1-r) to (r, -r).
inline std::int64_t hexagonalNumberAt(Square s) {
  const std::int32_t ring = Lattice::hexagonal().ringOf(s);
  const std::int32_t along = s.x + s.y > 0 ? ring + s.y - std::min(s.x, 0) : 4 * ring - s.y + std::max(s.x, 0);
  return hexagonalRingStart(ring) + along - 1;
}

/// Squares are numbered only out to this ring of their lattice. That keeps every number below 2^53, which JavaScript
/// holds exactly.
constexpr std::int32_t numberedEdge = 30'000'000;

enum class NumberingId : std::uint8_t { spiral, diamond, halfPlane, diagonal, zigzag, shells, snake, hexagonal };

/// Gives each square of a region one of the numbers 1, 2, 3, ... Both directions are closed formulas, so nothing is
/// stored. The numbers fill one ring after another, from ring 0, which is the origin.
struct Numbering {
  enum class Extent : std::uint8_t { plane, upperHalf, quadrant };

  NumberingId id;
  Extent extent;
  /// This takes x and y apart because a `Square` would be passed through memory, and reading it back whole stalls the
  /// processor.
  std::int64_t (*numberByCoordinates)(std::int32_t x, std::int32_t y);
  Square (*uncheckedSquareOf)(std::int64_t);

  static Numbering of(NumberingId id);

  std::int64_t numberAt(Square square) const { return numberByCoordinates(square.x, square.y); }
  bool hasNegativeX() const { return extent != Extent::quadrant; }
  bool hasNegativeY() const { return extent == Extent::plane; }
  Lattice lattice() const { return id == NumberingId::hexagonal ? Lattice::hexagonal() : Lattice::square(); }
  /// Whether a square exists on the endless board, even if it is too far out to number.
  bool has(Square square) const { return (hasNegativeX() || square.x >= 0) && (hasNegativeY() || square.y >= 0); }
  /// A square's ring is |x|+|y| where the numbers run along diagonals, and otherwise its ring on the lattice.
  std::int32_t ringOf(Square square) const {
    const bool runsAlongDiagonals =
        id == NumberingId::diamond || id == NumberingId::diagonal || id == NumberingId::zigzag;
    return runsAlongDiagonals ? taxicabLength(square) : lattice().ringOf(square);
  }
  /// How many squares rings 0 to `rings` hold, which is also the last of their numbers.
  std::int64_t countWithin(std::int32_t rings) const;
  /// The bounding rectangle of rings 0 to `rings`.
  Rect boundsWithin(std::int32_t rings) const;
  /// The squares that have numbers, out to `numberedEdge`.
  Region region() const;
  /// A finite board with `side` squares along each edge, placed as close around square 1 as the region allows.
  Region board(std::int32_t side) const;
  /// Returns nothing if the number is below 1, or its square lies past `numberedEdge`.
  std::optional<Square> squareOf(std::int64_t number) const;
};

/// The floor of the square root, exactly.
std::int64_t wholeRoot(std::int64_t value);

/// A label is a square's number as users give and read it, counting from `base`. The engine's own numbers count from 1,
/// and this class converts between the two.
class Labels {
 public:
  static constexpr double none = -1;

  Labels(NumberingId numbering, std::int32_t base) : numbering_(Numbering::of(numbering)), offset_(base - 1) {}

  const Numbering& numbering() const { return numbering_; }
  std::int64_t ofNumber(std::int64_t number) const { return number + offset_; }
  /// The square must be in the numbering's region.
  std::int64_t at(Square square) const { return ofNumber(numbering_.numberAt(square)); }
  /// Lists an area's labels row by row from the bottom, with `none` outside the numbering's region. They are doubles
  /// for JavaScript's sake, and a double holds every label exactly.
  std::vector<double> in(const Rect& area) const;
  /// Returns nothing if the label is below the base, or its square lies past `numberedEdge`.
  std::optional<Square> squareOf(std::int64_t label) const;

 private:
  Numbering numbering_;
  std::int32_t offset_;
};

}  // namespace knightwalk
