#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "board/numbering.hpp"
#include "board/square.hpp"

// The shapes of a numbering's rings, which let a placing game be stored, counted and drawn many squares at a time.
namespace knightwalk {

/// Squares in a straight line of neighbours, with consecutive numbers.
struct Stretch {
  Square first;
  Square step;
  /// The number of the first square.
  std::int64_t number = 0;
  std::int32_t length = 0;

  constexpr Square squareAt(std::int32_t index) const { return {first.x + index * step.x, first.y + index * step.y}; }
  constexpr Square last() const { return squareAt(length - 1); }
  constexpr Stretch from(std::int32_t index) const { return {squareAt(index), step, number + index, length - index}; }
  constexpr Stretch upTo(std::int32_t count) const { return {first, step, number, std::min(length, count)}; }
};

/// A convex set of squares whose edges run along rows, columns and diagonals. The rings of every numbering are one, and
/// so is any `Stretch`.
struct Octagon {
  /// The limits of x and y.
  Rect bounds{{}, {-1, -1}};
  /// The limits of x + y and x - y.
  Rect diagonals = bounds;

  static constexpr Octagon of(Square square) { return {{square, square}, {turned(square), turned(square)}}; }
  static constexpr Octagon of(const Stretch& stretch) { return of(stretch.first) | of(stretch.last()); }
  static constexpr Octagon of(const Rect& area) {
    const auto [low, high] = area;
    return {area, {{low.x + low.y, low.x - high.y}, {high.x + high.y, high.x - low.y}}};
  }

  /// Whether the limits contradict each other in some direction.
  constexpr bool empty() const { return bounds.empty() || diagonals.empty(); }
  constexpr bool covers(const Rect& area) const { return (*this & of(area)) == of(area); }
  /// The squares of one row, which may be none.
  constexpr Rect row(std::int32_t y) const {
    return bounds & Rect{{std::max(diagonals.low.x - y, diagonals.low.y + y), y},
                         {std::min(diagonals.high.x - y, diagonals.high.y + y), y}};
  }
  /// Swaps x and y.
  constexpr Octagon transposed() const {
    return {{{bounds.low.y, bounds.low.x}, {bounds.high.y, bounds.high.x}},
            {{diagonals.low.x, -diagonals.high.y}, {diagonals.high.x, -diagonals.low.y}}};
  }

  friend constexpr bool operator==(const Octagon&, const Octagon&) = default;
  friend constexpr Octagon operator&(const Octagon& a, const Octagon& b) {
    return {a.bounds & b.bounds, a.diagonals & b.diagonals};
  }
  /// The least octagon round two others, of which neither is empty.
  friend constexpr Octagon operator|(const Octagon& a, const Octagon& b) {
    return {a.bounds | b.bounds, a.diagonals | b.diagonals};
  }

 private:
  static constexpr Square turned(Square square) { return {square.x + square.y, square.x - square.y}; }
};

/// One ring of a numbering, as its straight sides in the order of their numbers.
class RingSides {
 public:
  /// The ring -1 has no squares.
  RingSides() = default;
  RingSides(const Numbering& numbering, std::int32_t ring);

  std::int32_t ring() const { return ring_; }
  std::span<const Stretch> all() const { return {sides_.data(), count_}; }
  std::int64_t firstNumber() const { return sides_[0].number; }
  /// The squares of this ring and of those inside it.
  Octagon inside() const;

  /// Visits the ring's squares whose numbers are from `first` and below `end`, in order, as stretches that each lie in
  /// one tile of 64 by 64 squares.
  template <typename Visit>
  void forEachStretch(std::int64_t first, std::int64_t end, Visit visit) const {
    for (const Stretch& side : all()) {
      const auto indexOf = [&](std::int64_t number) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(number - side.number, 0, side.length));
      };
      for (Stretch rest = side.upTo(indexOf(end)).from(indexOf(first)); rest.length > 0;) {
        const Stretch stretch =
            rest.upTo(std::min(leftInTile(rest.first.x, rest.step.x), leftInTile(rest.first.y, rest.step.y)));
        visit(stretch);
        rest = rest.from(stretch.length);
      }
    }
  }

 private:
  static constexpr std::int32_t leftInTile(std::int32_t at, std::int32_t step) {
    return step == 0 ? 64 : 1 + ((step > 0 ? ~at : at) & 63);
  }

  std::int32_t ring_ = -1;
  std::array<Stretch, 6> sides_{};
  std::size_t count_ = 0;
};

}  // namespace knightwalk
