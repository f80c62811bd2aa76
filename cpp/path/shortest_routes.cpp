#include "path/shortest_routes.hpp"

#include <utility>

namespace knightwalk {

Layer layerAfter(std::span<const Square> moves, std::span<const Square> layer,
                 const std::function<bool(Square)>& qualifies) {
  Layer next;
  Layer merged;
  for (const Square move : moves) {
    merged.clear();
    std::size_t kept = 0;
    for (const Square square : layer) {
      const Square landing = square + move;
      while (kept < next.size() && next[kept] < landing) merged.push_back(next[kept++]);
      const bool known = kept < next.size() && next[kept] == landing;
      if (!known && qualifies(landing)) merged.push_back(landing);
    }
    while (kept < next.size()) merged.push_back(next[kept++]);
    std::swap(next, merged);
  }
  return next;
}

}  // namespace knightwalk
