#pragma once

#include <cstdint>
#include <vector>

#include "path/terrain.hpp"

namespace knightwalk {

enum class Algorithm : std::uint8_t { breadthFirst, dijkstra, aStar, bothEnds };

/// A textbook search, which keeps all that was ever in its queue so that it can be shown a square at a time. The
/// algorithms differ in the order of that queue:
///
/// - `breadthFirst`: as the squares joined it. Neighbours join in route order, so it finds the first shortest route.
/// - `dijkstra`: by distance, then x, then y.
/// - `aStar`: by distance plus estimate, then the greatest distance, then x, then y.
/// - `bothEnds`: a level from the start and a level from the target in turn, each breadth first towards the other end.
///
/// Under `dijkstra` and `aStar`, a way to a waiting square that is no longer than its own replaces it.
struct QueueSearch {
  /// This limit holds a board of 100×100, and keeps the search short enough to run without pausing.
  static constexpr std::size_t maxSquares = 10'000;
  static constexpr std::int32_t never = INT32_MAX;

  /// One way to a square that was put in the queue. Entries name each other by their indices.
  struct Entry {
    Square square;
    /// The entry whose square found this one; -1 for an end.
    std::int32_t predecessor = -1;
    std::int32_t distance = 0;
    /// A lower bound on the moves that are left. It is 0 except under `aStar`.
    std::int32_t estimate = 0;
    /// The end that the way began at: 0 for the start, and 1 for the target.
    std::int32_t side = 0;
    /// How many squares had been taken when the entry joined the queue, and when another replaced it.
    std::int32_t joined = 0;
    std::int32_t replaced = never;
    /// The count of squares taken, with this one.
    std::int32_t taken = never;
  };

  /// Searches until it has a route, until an end has no square left, or until more than `most` squares have been found.
  QueueSearch(const Terrain& terrain, Square from, Square to, Algorithm chosen, std::size_t most = maxSquares);

  /// The entries' indices in the queue's order. Those that wait at any one time stand in that order too.
  std::vector<std::int32_t> order() const;

  Algorithm algorithm;
  /// The entries, in the order in which they joined the queue.
  std::vector<Entry> entries;
  /// The entries from which the route is read back to the start and, under `bothEnds`, on to the target. There are none
  /// if no route was found.
  std::vector<std::int32_t> arrivals;
  /// How many squares have left the queue.
  std::int32_t taken = 0;
  /// Whether the search stopped at its limit.
  bool isCut = false;
};

/// Lists the graph's edges that have an end in `area`, once each, as pairs of squares. An edge joins free squares.
std::vector<Square> edgesIn(const Terrain& terrain, const Rect& area);

}  // namespace knightwalk
