#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "board/square.hpp"

namespace knightwalk {

/// The shape of a board's cells, which decides a leap's directions and every length. Hexagons are stored as squares
/// are: (1,0) is the neighbour to the east, and (0,1) is the one 60° anticlockwise from it.
class Lattice {
 public:
  /// The most images that a leap has on any lattice.
  static constexpr std::size_t maxImages = 12;

  static constexpr Lattice square() { return Lattice(false); }
  static constexpr Lattice hexagonal() { return Lattice(true); }

  friend constexpr bool operator==(Lattice, Lattice) = default;
  constexpr bool isHexagonal() const { return isHexagonal_; }

  /// A leap under every rotation and reflection: 8 on squares and 12 on hexagons. A leap along a mirror has repeats.
  std::vector<Square> imagesOf(Square leap) const {
    std::vector<Square> images(isHexagonal_ ? maxImages : 8);
    // Two neighbouring mirrors, used in turn, give every symmetry.
    for (std::size_t i = 0; i < images.size(); ++i) {
      images[i] = leap;
      leap = i % 2 == 0 ? Square{leap.y, leap.x} : Square{-leap.x, isHexagonal_ ? leap.x + leap.y : leap.y};
    }
    return images;
  }

  /// Which of the squares, or hexagons, around the origin passes through a cell. This is its Chebyshev length.
  std::int32_t ringOf(Square s) const {
    return isHexagonal_ ? std::max(chebyshevLength(s), std::abs(s.x + s.y)) : chebyshevLength(s);
  }
  /// The fewest steps from the origin between cells that share a side.
  std::int32_t taxicabLengthOf(Square s) const { return isHexagonal_ ? ringOf(s) : taxicabLength(s); }
  /// The square of the straight distance from the origin, in cell widths.
  constexpr std::int64_t squaredLengthOf(Square s) const {
    return squaredLength(s) + (isHexagonal_ ? std::int64_t{s.x} * s.y : 0);
  }

 private:
  explicit constexpr Lattice(bool isHexagonal) : isHexagonal_(isHexagonal) {}

  bool isHexagonal_;
};

/// The squares of `bounds` for which |x+y| is at most `maxSum`. That cuts off two corners, which makes a hexagon on the
/// hexagonal lattice. On the square lattice `maxSum` is left out, and cuts off nothing.
struct Region {
  Rect bounds;
  std::int32_t maxSum = 1 << 30;

  constexpr bool contains(Square s) const { return bounds.contains(s) && s.x + s.y <= maxSum && s.x + s.y >= -maxSum; }
  constexpr Region grown(std::int32_t margin) const { return {bounds.grown(margin), maxSum + margin}; }

  friend constexpr Region operator&(const Region& region, const Rect& rect) {
    return {region.bounds & rect, region.maxSum};
  }
};

}  // namespace knightwalk
