#include <memory>
#include <utility>

#include "path/distance_map.hpp"
#include "path/puzzle.hpp"
#include "path/route_count.hpp"
#include "path/route_seek.hpp"
#include "path/route_web.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

// Factories return null for what the engine refuses. JavaScript deletes each job before what it was made from.

std::unique_ptr<Terrain> makeTerrain(const Int32s& leaps, Square size, const Int32s& blocked) {
  std::optional<Terrain> terrain = Terrain::of(fromJs(leaps), size, fromJs(blocked));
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

template <typename Origin>
std::unique_ptr<RouteSeek> seek(Origin& origin, const Bytes& places, bool backwards) {
  const std::vector<std::uint8_t> bytes = emscripten::convertJSArrayToNumberVector<std::uint8_t>(places);
  return std::make_unique<RouteSeek>(origin, Natural::ofBytes(bytes), backwards);
}

}  // namespace

EMSCRIPTEN_BINDINGS(path) {
  using emscripten::class_;

  emscripten::constant("maxPathSide", Terrain::maxSide);
  emscripten::constant("maxPathCoordinate", Terrain::maxCoordinate);
  emscripten::constant("maxListedMoves", RouteSearch::maxListedMoves);

  emscripten::enum_<Verdict>("Verdict")
      .value("searching", Verdict::searching)
      .value("found", Verdict::found)
      .value("tooLongToList", Verdict::tooLongToList)
      .value("budgetSpent", Verdict::budgetSpent)
      .value("outOfMemory", Verdict::outOfMemory)
      .value("wrongColour", Verdict::wrongColour)
      .value("offLattice", Verdict::offLattice)
      .value("targetBlocked", Verdict::targetBlocked)
      .value("startEnclosed", Verdict::startEnclosed)
      .value("targetEnclosed", Verdict::targetEnclosed);

  Record<WebMoves>("WebMoves").converted<&WebMoves::ends>("ends").converted<&WebMoves::shares>("shares");

  emscripten::function("makeTerrain", makeTerrain);
  class_<Terrain>("Terrain")
      .function("search", search)
      .function("map", map)
      .function("deal", deal)
      .function("reachFrom", +[](const Terrain& terrain, Square square) { return toJs(terrain.reachFrom(square)); });

  class_<RouteSearch>("RouteSearch")
      .function("advance", &RouteSearch::advance)
      .function("moves", &RouteSearch::moves)
      .function("seek", seek<RouteSearch>)
      .function("verdict", &RouteSearch::verdict)
      .function(
          "squaresSearched", +[](const RouteSearch& s) { return toJs(s.squaresSearched()); })
      .function(
          "route", +[](const RouteSearch& s) { return toJs(s.route()); })
      .function(
          "count", +[](RouteSearch& s) { return std::make_unique<RouteCount>(s); })
      .function("web", +[](RouteSearch& s) { return std::make_unique<RouteWeb>(s); });

  class_<RouteCount>("RouteCount")
      .function("advance", &RouteCount::advance)
      .function("lacksMemory", &RouteCount::lacksMemory)
      .function("bytes", +[](const RouteCount& count) { return copyOf<Bytes, std::uint8_t>(count.bytes()); });

  class_<RouteSeek>("RouteSeek")
      .function("advance", &RouteSeek::advance)
      .function("ranOut", &RouteSeek::ranOut)
      .function("seek", seek<RouteSeek>)
      .function("route", +[](const RouteSeek& s) { return toJs(s.route()); });

  class_<RouteWeb>("RouteWeb")
      .function("advance", &RouteWeb::advance)
      .function("isComplete", &RouteWeb::isComplete)
      .function(
          "movesIn",
          +[](const RouteWeb& web, Grid grid, std::size_t most) { return web.movesIn(grid.squares(), most); })
      .function("sharesIn", +[](const RouteWeb& web, Grid grid) { return toJs(web.sharesIn(grid)); });

  class_<DistanceMap>("DistanceMap")
      .function(
          "squaresReached", +[](const DistanceMap& m) { return toJs(m.squaresReached()); })
      .function(
          "field",
          +[](DistanceMap& m, Grid grid, int depth) { return std::make_unique<DistanceField>(m, grid, depth); });

  class_<DistanceField>("DistanceField")
      .function("advance", &DistanceField::advance)
      .function("isSpent", &DistanceField::isSpent)
      .function("lacksMemory", &DistanceField::lacksMemory)
      .function("furthest", &DistanceField::furthest)
      .function("viewNewCells", +[](const DistanceField& field) { return viewOf<Int32s>(field.newCells()); });
}

}  // namespace knightwalk::wasm
