#include <memory>
#include <type_traits>
#include <utility>

#include "path/distance_map.hpp"
#include "path/puzzle.hpp"
#include "path/queue_search.hpp"
#include "path/route_count.hpp"
#include "path/route_seek.hpp"
#include "path/route_web.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Enemies);

// Factories return null for what the engine refuses. JavaScript deletes each job before what it was made from.

std::unique_ptr<Terrain> makeTerrain(const Int32s& leaps, Square size, const Int32s& blocked, const Enemies& enemies,
                                     const Int32s& friends, bool pawnsAttackUp, const Int32s& capture) {
  Position position{fromJs(friends), pawnsAttackUp, {}};
  for (const Square square : fromJs(capture)) position.capture = square;
  std::optional<Terrain> terrain =
      Terrain::of(fromJs(leaps), size, fromJs(blocked), emscripten::vecFromJSArray<Enemy>(enemies), position);
  return terrain ? std::make_unique<Terrain>(std::move(*terrain)) : nullptr;
}

std::unique_ptr<RouteSearch> search(const Terrain& terrain, Square from, Square to) {
  return terrain.canBeEnd(from) && terrain.canBeEnd(to) ? std::make_unique<RouteSearch>(terrain, from, to) : nullptr;
}

std::unique_ptr<DistanceMap> map(const Terrain& terrain, Square from) {
  return terrain.canBeEnd(from) ? std::make_unique<DistanceMap>(terrain, from) : nullptr;
}

std::unique_ptr<QueueSearch> queue(const Terrain& terrain, Square from, Square to, Algorithm algorithm) {
  return terrain.canBeEnd(from) && terrain.canBeEnd(to) ? std::make_unique<QueueSearch>(terrain, from, to, algorithm)
                                                        : nullptr;
}

/// One member of every entry, as an array.
template <auto member>
Int32s column(const QueueSearch& search) {
  std::vector<std::remove_cvref_t<decltype(search.entries[0].*member)>> values;
  values.reserve(search.entries.size());
  for (const QueueSearch::Entry& entry : search.entries) values.push_back(entry.*member);
  if constexpr (std::is_same_v<decltype(values), std::vector<Square>>) {
    return toJs(values);
  } else {
    return copyOf<Int32s, std::int32_t>(values);
  }
}

Int32s threats(const Terrain& terrain, Grid grid) {
  return copyOf<Int32s, std::int32_t>(threatsIn(terrain.threats, grid));
}

std::unique_ptr<Puzzle> deal(const Terrain& terrain, int seed, Difficulty difficulty) {
  std::optional<Puzzle> puzzle = dealPuzzle(terrain, static_cast<std::uint32_t>(seed), difficulty);
  return puzzle ? std::make_unique<Puzzle>(std::move(*puzzle)) : nullptr;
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
  emscripten::constant("maxEnemies", Terrain::maxEnemies);
  emscripten::constant("maxQueuedSquares", QueueSearch::maxSquares);

  emscripten::enum_<Chessman>("Chessman")
      .value("king", Chessman::king)
      .value("queen", Chessman::queen)
      .value("rook", Chessman::rook)
      .value("bishop", Chessman::bishop)
      .value("knight", Chessman::knight)
      .value("pawn", Chessman::pawn);
  Record<Enemy>("Enemy").field("man", &Enemy::man).field("square", &Enemy::square);
  emscripten::register_type<Enemies>("Enemy[]");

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

  Record<Difficulty>("Difficulty")
      .field("moves", &Difficulty::moves)
      .field("walls", &Difficulty::walls)
      .field("enemies", &Difficulty::enemies)
      .field("keepsObstacles", &Difficulty::keepsObstacles);
  class_<Puzzle>("Puzzle")
      .function(
          "ends", +[](const Puzzle& p) { return toJs(std::array{p.from, p.to}); })
      .function(
          "walls", +[](const Puzzle& p) { return toJs(p.walls); })
      .function("enemies", +[](const Puzzle& p) { return Enemies(emscripten::val::array(p.enemies)); });

  emscripten::function("makeTerrain", makeTerrain);
  class_<Terrain>("Terrain")
      .function("search", search)
      .function("map", map)
      .function("deal", deal)
      .function("queue", queue)
      .function("threats", threats)
      .function(
          "edgesIn", +[](const Terrain& terrain, Grid grid) { return toJs(edgesIn(terrain, grid.squares())); })
      .function("reachFrom", +[](const Terrain& terrain, Square square) { return toJs(terrain.reachFrom(square)); });

  class_<RouteSearch>("RouteSearch")
      .function("advance", &RouteSearch::advance)
      .function(
          "moves", +[](const RouteSearch& s) { return toJs(s.moves()); })
      .function("seek", seek<RouteSearch>)
      .function("verdict", &RouteSearch::verdict)
      .function(
          "squaresSearched", +[](const RouteSearch& s) { return toJs(s.squaresSearched()); })
      .function(
          "route", +[](const RouteSearch& s) { return toJs(s.route()); })
      .function(
          "count", +[](RouteSearch& s) { return std::make_unique<RouteCount>(s); })
      .function("web", +[](RouteSearch& s) { return std::make_unique<RouteWeb>(s); });

  emscripten::enum_<Algorithm>("Algorithm")
      .value("breadthFirst", Algorithm::breadthFirst)
      .value("dijkstra", Algorithm::dijkstra)
      .value("aStar", Algorithm::aStar)
      .value("bothEnds", Algorithm::bothEnds);
  using Entry = QueueSearch::Entry;
  class_<QueueSearch>("QueueSearch")
      .function(
          "total", +[](const QueueSearch& s) { return s.taken; })
      .function(
          "isCut", +[](const QueueSearch& s) { return s.isCut; })
      .function(
          "order", +[](const QueueSearch& s) { return copyOf<Int32s, std::int32_t>(s.order()); })
      .function(
          "arrivals", +[](const QueueSearch& s) { return copyOf<Int32s, std::int32_t>(s.arrivals); })
      .function("squares", column<&Entry::square>)
      .function("predecessors", column<&Entry::predecessor>)
      .function("distances", column<&Entry::distance>)
      .function("estimates", column<&Entry::estimate>)
      .function("sides", column<&Entry::side>)
      .function("joinedAt", column<&Entry::joined>)
      .function("replacedAt", column<&Entry::replaced>)
      .function("takenAt", column<&Entry::taken>);

  class_<RouteCount>("RouteCount")
      .function("advance", &RouteCount::advance)
      .function("lacksMemory", &RouteCount::lacksMemory)
      .function(
          "squaresCounted", +[](const RouteCount& count) { return toJs(count.squaresCounted()); })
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
