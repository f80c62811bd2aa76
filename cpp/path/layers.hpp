#pragma once

#include <functional>
#include <span>
#include <vector>

#include "board/square.hpp"

namespace knightwalk {

/// The squares where a shortest route can be after some number of moves, in row order. A move keeps that order, so
/// layers are built and matched by merging, with no look-up table.
using Layer = std::vector<Square>;

/// The squares one of `moves` from `layer` that `qualifies` accepts.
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
