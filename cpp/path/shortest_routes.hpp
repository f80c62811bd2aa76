#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "board/square.hpp"

// Two ways to arrange all the shortest routes between two squares: one after another in *route order*, and side by
// side in *layers*. Every search, count and listing of routes uses these.
namespace knightwalk {

/// Route order compares two equally short routes where they first differ. The square nearer the target in a straight
/// line comes first, then the lower y, then the lower x. Stored links number routes in this order, so it cannot change.
constexpr bool comesBefore(Square a, Square b, Square target) {
  const std::int64_t lengthA = squaredLength(a - target);
  const std::int64_t lengthB = squaredLength(b - target);
  return lengthA != lengthB ? lengthA < lengthB : a < b;
}

/// The first square in route order that is one move from `at`, comes later than `after`, and satisfies `qualifies`.
/// With `reversed`, the order runs backwards.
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

/// A layer holds the squares where a shortest route can be after some number of moves, sorted row by row. Making the
/// same move from each keeps them sorted, so layers are built and matched by merging, with no look-up table.
using Layer = std::vector<Square>;

/// The layer of squares that are one move from a square of `layer`, and that satisfy `qualifies`.
Layer layerAfter(std::span<const Square> moves, std::span<const Square> layer,
                 const std::function<bool(Square)>& qualifies);

/// Calls `visit(i, j)` wherever a move leads from `layer[i]` to `next[j]`.
template <typename Visit>
void forEachMove(std::span<const Square> moves, std::span<const Square> layer, std::span<const Square> next,
                 Visit visit) {
  for (const Square move : moves) {
    for (std::size_t i = 0, j = 0; i < layer.size() && j < next.size();) {
      const Square landing = layer[i] + move;
      if (landing == next[j]) {
        visit(i++, j++);
      } else if (landing < next[j]) {
        ++i;
      } else {
        ++j;
      }
    }
  }
}

}  // namespace knightwalk
