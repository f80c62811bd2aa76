#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace knightwalk {

/// A cell of the cubic lattice, or the offset between two. z runs up.
struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t z = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Cell operator/(Cell a, std::int32_t divisor) {
    return {a.x / divisor, a.y / divisor, a.z / divisor};
  }
  /// Gives the block that holds a cell, where blocks are 2^shift cells wide.
  friend constexpr Cell operator>>(Cell a, int shift) { return {a.x >> shift, a.y >> shift, a.z >> shift}; }
};

inline std::int32_t chebyshevLength(Cell c) { return std::max({std::abs(c.x), std::abs(c.y), std::abs(c.z)}); }

/// The cells from `low` to `high`, both included. They are listed by z, then y, then x.
struct Box {
  Cell low;
  Cell high;

  static constexpr Box around(Cell centre, std::int32_t radius) {
    return {centre - Cell{radius, radius, radius}, centre + Cell{radius, radius, radius}};
  }

  constexpr Cell sides() const { return high - low + Cell{1, 1, 1}; }
  constexpr bool contains(Cell c) const {
    return c.z >= low.z && c.z <= high.z && c.y >= low.y && c.y <= high.y && c.x >= low.x && c.x <= high.x;
  }
  constexpr Cell nearestTo(Cell c) const {
    return {std::clamp(c.x, low.x, high.x), std::clamp(c.y, low.y, high.y), std::clamp(c.z, low.z, high.z)};
  }
  constexpr std::size_t size() const { return indexOf(high) + 1; }
  constexpr std::size_t indexOf(Cell c) const {
    assert(contains(c));
    const std::int32_t index = ((c.z - low.z) * sides().y + c.y - low.y) * sides().x + c.x - low.x;
    return static_cast<std::size_t>(index);
  }
};

}  // namespace knightwalk
