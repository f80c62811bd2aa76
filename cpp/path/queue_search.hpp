#pragma once

#include <cstdint>
#include <vector>

#include "path/terrain.hpp"

namespace knightwalk {

/// The textbook breadth-first search, which keeps its whole queue so that it can be shown a square at a time. A
/// square's neighbours join the queue in route order, so the predecessors lead back along the first shortest route.
struct QueueSearch {
  /// This limit holds a board of 100×100, and keeps the search short enough to run without pausing.
  static constexpr std::size_t maxSquares = 10'000;

  /// Searches until `to` leaves the queue, until the queue is empty, or until more than `most` squares have joined it.
  QueueSearch(const Terrain& terrain, Square from, Square to, std::size_t most = maxSquares);

  /// The squares in the order in which they joined the queue, which is also the order in which they leave it.
  std::vector<Square> squares;
  /// For each square, the index of the one that found it; -1 for the start.
  std::vector<std::int32_t> predecessors;
  std::vector<std::int32_t> distances;
  /// How many squares have left the queue.
  std::size_t taken = 0;
};

/// Lists the graph's edges that have an end in `area`, once each, as pairs of squares. An edge joins free squares.
std::vector<Square> edgesIn(const Terrain& terrain, const Rect& area);

}  // namespace knightwalk
