#include "path/queue_search.hpp"

#include <algorithm>

#include "path/shortest_routes.hpp"

namespace knightwalk {

QueueSearch::QueueSearch(const Terrain& terrain, Square from, Square to, std::size_t most)
    : squares{from}, predecessors{-1}, distances{0} {
  std::vector<Square> sorted{from};
  const auto placeOf = [&](Square square) { return std::lower_bound(sorted.begin(), sorted.end(), square); };
  const auto isNew = [&](Square square) {
    const auto place = placeOf(square);
    return (place == sorted.end() || *place != square) && terrain.isFree(square);
  };
  while (taken < squares.size() && squares.size() <= most) {
    const auto index = static_cast<std::int32_t>(taken);
    const Square here = squares[taken++];
    if (here == to) return;
    while (const std::optional<Square> next = nextInOrder(terrain.piece.moves(), here, to, {}, false, isNew)) {
      sorted.insert(placeOf(*next), *next);
      squares.push_back(*next);
      predecessors.push_back(index);
      distances.push_back(distances[taken - 1] + 1);
    }
  }
}

std::vector<Square> edgesIn(const Terrain& terrain, const Rect& area) {
  const Grid grid{area};
  std::vector<Square> ends;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const Square square = grid.cellAt(i);
    if (!terrain.isFree(square)) continue;
    for (const Square other : terrain.reachFrom(square)) {
      if (other < square && area.contains(other)) continue;
      ends.push_back(square);
      ends.push_back(other);
    }
  }
  return ends;
}

}  // namespace knightwalk
