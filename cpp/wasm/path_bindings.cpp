#include <memory>
#include <utility>

#include "path/distance_map.hpp"
#include "path/puzzle.hpp"
#include "path/route_count.hpp"
#include "path/route_web.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

// Factories return null for what the engine refuses. JavaScript deletes each job before what it was made from.

std::unique_ptr<Terrain> makeTerrain(const Float64s& leaps, Square size, const Float64s& blocked) {
  std::optional<Terrain> terrain = Terrain::of(squaresFrom(leaps), size, squaresFrom(blocked));
  return terrain ? std::make_unique<Terrain>(std::move(*terrain)) : nullptr;
}

std::unique_ptr<RouteSearch> search(const Terrain& terrain, Square from, Square to) {
  return terrain.canBeEnd(from) && terrain.canBeEnd(to) ? std::make_unique<RouteSearch>(terrain, from, to) : nullptr;
}

std::unique_ptr<DistanceMap> map(const Terrain& terrain, Square from) {
  return terrain.canBeEnd(from) ? std::make_unique<DistanceMap>(terrain, from) : nullptr;
}

Int32s deal(const Terrain& terrain, int seed) {
  const std::optional<Puzzle> puzzle = dealPuzzle(terrain, static_cast<std::uint32_t>(seed));
  return puzzle ? toJs(std::array{puzzle->from, puzzle->to}) : toJs(std::span<const Square>{});
}

}  // namespace

EMSCRIPTEN_BINDINGS(path) {
  using emscripten::class_;

  emscripten::function("makeTerrain", makeTerrain);
  class_<Terrain>("Terrain")
      .function("search", search)
      .function("map", map)
      .function("deal", deal)
      .function("reachFrom", +[](const Terrain& terrain, Square square) { return toJs(terrain.reachFrom(square)); });

  class_<RouteSearch>("RouteSearch")
      .function("advance", &RouteSearch::advance)
      .function("measure", &RouteSearch::measure)
      .function("moves", &RouteSearch::moves)
      .function("turnRoute", &RouteSearch::turnRoute)
      .function(
          "verdict", +[](const RouteSearch& s) { return static_cast<int>(s.verdict()); })
      .function(
          "squaresSearched", +[](const RouteSearch& s) { return static_cast<int>(s.squaresSearched()); })
      .function(
          "route", +[](const RouteSearch& s) { return toJs(s.route()); })
      .function(
          "count", +[](RouteSearch& s) { return std::make_unique<RouteCount>(s); })
      .function("web", +[](RouteSearch& s) { return std::make_unique<RouteWeb>(s); });

  class_<RouteCount>("RouteCount")
      .function("advance", &RouteCount::advance)
      .function("bytes", +[](const RouteCount& count) { return copyOf<Bytes, std::uint8_t>(count.bytes()); });

  class_<RouteWeb>("RouteWeb")
      .function("advance", &RouteWeb::advance)
      .function("isComplete", &RouteWeb::isComplete)
      .function(
          "movesIn",
          +[](const RouteWeb& web, Grid grid, std::size_t most) { return toJs(web.movesIn(grid.squares(), most)); })
      .function("sharesIn", +[](const RouteWeb& web, Grid grid) { return toJs(web.sharesIn(grid)); });

  class_<DistanceMap>("DistanceMap")
      .function("request", &DistanceMap::request)
      .function("advance", &DistanceMap::advance)
      .function("isSpent", &DistanceMap::isSpent)
      .function("furthest", &DistanceMap::furthest)
      .function(
          "squaresReached", +[](const DistanceMap& m) { return static_cast<int>(m.squaresReached()); })
      .function("viewCells", +[](const DistanceMap& m) { return viewOf<Int32s>(m.cells()); });
}

}  // namespace knightwalk::wasm
