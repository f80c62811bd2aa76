#include "game/plane/stretch.hpp"

#include <cassert>
#include <ranges>

namespace knightwalk {

// A ring is convex, so once it has turned off a line it never comes back, and a side's end can be found by bisection.
RingSides::RingSides(const Numbering& numbering, std::int32_t ring) : ring_(ring) {
  if (ring < 0) return;
  const std::int64_t end = numbering.countWithin(ring) + 1;
  for (std::int64_t number = numbering.countWithin(ring - 1) + 1; number < end;) {
    const auto left = static_cast<std::int32_t>(end - number);
    const Square first = numbering.uncheckedSquareOf(number);
    Stretch side{first, left > 1 ? numbering.uncheckedSquareOf(number + 1) - first : Square{1, 0}, number};
    const auto isOnSide = [&](std::int32_t index) {
      return numbering.uncheckedSquareOf(number + index) == side.squareAt(index);
    };
    side.length = *std::ranges::partition_point(std::views::iota(1, left), isOnSide);
    assert(count_ < sides_.size());
    sides_[count_++] = side;
    number += side.length;
  }
}

Octagon RingSides::inside() const {
  if (ring_ < 0) return {};
  Octagon inside = Octagon::of(Square{});
  for (const Stretch& side : all()) inside = inside | Octagon::of(side);
  return inside;
}

}  // namespace knightwalk
