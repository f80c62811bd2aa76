#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>

namespace knightwalk {

/// Stands for a count that is never reached, such as a limit that is not set. JavaScript sees it as Infinity.
constexpr std::int64_t unbounded = INT64_MAX;

/// A square, or the offset between two. x runs right and y runs up.
struct Square {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr bool operator==(Square, Square) = default;
  /// Squares sort in row order: by y, and then by x. Adding one offset to two squares keeps their order.
  friend constexpr bool operator<(Square a, Square b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
  friend constexpr Square operator+(Square a, Square b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Square operator-(Square a, Square b) { return {a.x - b.x, a.y - b.y}; }
  /// Gives the cell that holds a square, in a grid whose cells are 2^shift squares wide.
  friend constexpr Square operator>>(Square a, int shift) { return {a.x >> shift, a.y >> shift}; }
  friend constexpr Square operator<<(Square a, int shift) { return {a.x << shift, a.y << shift}; }
};

constexpr std::int64_t squaredLength(Square s) { return std::int64_t{s.x} * s.x + std::int64_t{s.y} * s.y; }
inline std::int32_t taxicabLength(Square s) { return std::abs(s.x) + std::abs(s.y); }
inline std::int32_t chebyshevLength(Square s) { return std::max(std::abs(s.x), std::abs(s.y)); }

/// Packs a square into one number, for use as the key of a hash table.
constexpr std::uint64_t keyOf(Square s) {
  return std::uint64_t{static_cast<std::uint32_t>(s.y)} << 32 | static_cast<std::uint32_t>(s.x);
}

/// The squares from `low` to `high`, both included.
struct Rect {
  Square low;
  Square high;

  static constexpr Rect around(Square centre, std::int32_t radius) {
    return {centre - Square{radius, radius}, centre + Square{radius, radius}};
  }

  constexpr std::int32_t width() const { return high.x - low.x + 1; }
  constexpr std::int32_t height() const { return high.y - low.y + 1; }
  constexpr bool empty() const { return low.x > high.x || low.y > high.y; }
  constexpr bool contains(Square s) const { return s.x >= low.x && s.x <= high.x && s.y >= low.y && s.y <= high.y; }
  constexpr Rect grown(std::int32_t margin) const {
    return {low - Square{margin, margin}, high + Square{margin, margin}};
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
  /// The intersection of two rectangles, which may be empty.
  friend constexpr Rect operator&(const Rect& a, const Rect& b) {
    return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
            {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
  }
  /// The bounding rectangle of two rectangles.
  friend constexpr Rect operator|(const Rect& a, const Rect& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
  }
  friend constexpr Rect operator|(const Rect& a, Square s) { return a | Rect{s, s}; }
  friend constexpr Rect operator>>(const Rect& a, int shift) { return {a.low >> shift, a.high >> shift}; }
};

/// A coarse view of the board: `cells`, each 2^shift squares wide, listed row by row from the bottom.
struct Grid {
  Rect cells;
  int shift = 0;

  constexpr std::size_t size() const {
    return cells.empty() ? 0 : static_cast<std::size_t>(cells.width()) * static_cast<std::size_t>(cells.height());
  }
  constexpr Rect squares() const { return {cells.low << shift, ((cells.high + Square{1, 1}) << shift) - Square{1, 1}}; }
  constexpr std::size_t indexOf(Square cell) const {
    assert(cells.contains(cell));
    const std::int32_t index = (cell.y - cells.low.y) * cells.width() + cell.x - cells.low.x;
    return static_cast<std::size_t>(index);
  }
  constexpr Square cellAt(std::size_t index) const {
    const auto at = static_cast<std::int32_t>(index);
    return cells.low + Square{at % cells.width(), at / cells.width()};
  }
};

}  // namespace knightwalk
