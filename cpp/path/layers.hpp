#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "path/route_search.hpp"

namespace knightwalk {

/// The squares where a shortest route can be after some number of moves, in row order. A move keeps that order, so
/// layers are built and matched by merging, with no look-up table.
using Layer = std::vector<Square>;

/// The layer after `layer`, whose squares are `movesLeft` from the target. The search must be measured.
Layer layerAfter(const RouteSearch& search, std::span<const Square> layer, std::int32_t movesLeft);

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
