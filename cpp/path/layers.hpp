#pragma once

#include <functional>
#include <span>
#include <vector>

#include "board/piece.hpp"

namespace knightwalk {

/// The squares where a shortest route can be after some number of moves, in row order. A move keeps that order, so
/// layers are built and matched by merging, with no look-up table.
using Layer = std::vector<Square>;

/// The squares one move from `layer` that `qualifies` accepts.
Layer layerAfter(const Piece& piece, std::span<const Square> layer, const std::function<bool(Square)>& qualifies);

/// Calls `visit(i, j)` wherever a move leads from `layer[i]` to `next[j]`.
template <typename Visit>
void forEachMove(const Piece& piece, std::span<const Square> layer, std::span<const Square> next, Visit visit) {
  for (const Square move : piece.moves()) {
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
