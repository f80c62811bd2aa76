#include "path/layers.hpp"

#include <utility>

namespace knightwalk {

Layer layerAfter(const RouteSearch& search, std::span<const Square> layer, std::int32_t movesLeft) {
  Layer next;
  Layer merged;
  for (const Square move : search.terrain().piece.moves()) {
    merged.clear();
    std::size_t kept = 0;
    for (const Square square : layer) {
      const Square landing = square + move;
      while (kept < next.size() && next[kept] < landing) merged.push_back(next[kept++]);
      const bool known = kept < next.size() && next[kept] == landing;
      if (!known && search.movesLeftFrom(landing) == movesLeft) merged.push_back(landing);
    }
    while (kept < next.size()) merged.push_back(next[kept++]);
    std::swap(next, merged);
  }
  return next;
}

}  // namespace knightwalk
