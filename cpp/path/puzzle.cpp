#include "path/puzzle.hpp"

#include <random>

#include "path/route_search.hpp"

namespace knightwalk {

std::optional<Puzzle> dealPuzzle(const Terrain& terrain, std::uint32_t seed) {
  std::minstd_rand random(seed);
  const auto below = [&](std::size_t count) { return static_cast<std::size_t>(random() >> 8) % count; };
  const Grid starts{terrain.board & Rect::around({}, terrain.endless ? 4 : Terrain::maxSide)};
  // Dealing cannot pause, and long leaps spread a search over many pages, so each search gets a small budget.
  constexpr std::size_t pages = 256;

  std::optional<Puzzle> best;
  std::int64_t bestMoves = 0;
  for (int tries = 0, searches = 0; tries < 1000 && searches < 30 && bestMoves < 3; ++tries) {
    const Square from = starts.cellAt(static_cast<std::size_t>(random()) % starts.size());
    if (!terrain.isFree(from)) continue;
    Square to = from;
    for (std::size_t moves = 3 + below(6); moves > 0; --moves) {
      const std::vector<Square> reach = terrain.reachFrom(to);
      if (!reach.empty()) to = reach[below(reach.size())];
    }
    if (to == from) continue;
    RouteSearch search(terrain, from, to, pages);
    while (search.advance()) {
    }
    ++searches;
    if (best && search.moves() <= bestMoves) continue;
    best = Puzzle{from, to};
    bestMoves = search.moves();
  }
  return best;
}

}  // namespace knightwalk
