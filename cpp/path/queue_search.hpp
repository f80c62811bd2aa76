#pragma once

#include <cstdint>
#include <vector>

#include "path/terrain.hpp"

namespace knightwalk {

/// The textbook search, kept whole so that it can be shown a square at a time. A square's neighbours join the queue in
/// route order, so its predecessors spell the first shortest route.
struct QueueSearch {
  /// Enough for a board of 100 by 100, and few enough to need no slicing.
  static constexpr std::size_t maxSquares = 10'000;

  /// Stops when `to` is taken, when the queue is empty, or once more than `most` squares have joined it.
  QueueSearch(const Terrain& terrain, Square from, Square to, std::size_t most = maxSquares);

  /// In the order in which they joined the queue, which is also the order in which they leave it.
  std::vector<Square> squares;
  /// For each square, the index of the one that found it; -1 for the start.
  std::vector<std::int32_t> predecessors;
  std::vector<std::int32_t> distances;
  std::size_t taken = 0;
};

/// Both ends of each leap between free squares that has an end in `area`, once.
std::vector<Square> edgesIn(const Terrain& terrain, const Rect& area);

}  // namespace knightwalk
