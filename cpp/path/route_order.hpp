#pragma once

#include <optional>
#include <span>

#include "board/square.hpp"

namespace knightwalk {

/// The lasting order among equally short routes: the next square nearest the target in a straight line comes first,
/// then the lower y, then the lower x. Stored links rely on it.
constexpr bool comesBefore(Square a, Square b, Square target) {
  const std::int64_t lengthA = squaredLength(a - target);
  const std::int64_t lengthB = squaredLength(b - target);
  return lengthA != lengthB ? lengthA < lengthB : a < b;
}

/// Of the squares one of `moves` from `at` that `qualifies` accepts, the first in route order, or with `reversed` the
/// last. With `after`, only squares beyond that one count.
template <typename Qualifies>
std::optional<Square> nextInOrder(std::span<const Square> moves, Square at, Square target, std::optional<Square> after,
                                  bool reversed, Qualifies qualifies) {
  const auto precedes = [&](Square a, Square b) {
    return reversed ? comesBefore(b, a, target) : comesBefore(a, b, target);
  };
  std::optional<Square> best;
  for (const Square move : moves) {
    const Square square = at + move;
    if ((!after || precedes(*after, square)) && (!best || precedes(square, *best)) && qualifies(square)) best = square;
  }
  return best;
}

}  // namespace knightwalk
