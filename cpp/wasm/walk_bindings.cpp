#include <memory>
#include <utility>

#include "history/trail.hpp"
#include "walk/scores.hpp"
#include "walk/visits.hpp"
#include "walk/walk_run.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

using Milestone = Recording::Milestone;

EMSCRIPTEN_DECLARE_VAL_TYPE(MilestoneList);
EMSCRIPTEN_DECLARE_VAL_TYPE(VisitList);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScoredList);

/// Gives null for a request that the engine refuses. JavaScript deletes a run's trails and visits before the run.
std::unique_ptr<WalkRun> makeWalk(const WalkRequest& request, const RunOptions& options) {
  std::optional<Rules> rules = Rules::of(request);
  return rules ? std::make_unique<WalkRun>(std::move(*rules), options) : nullptr;
}

std::unique_ptr<Trail> makeTrail(WalkRun& run, Grid grid, std::size_t maxLines, Paint paint) {
  return std::make_unique<Trail>(run.recording(), grid, maxLines, Tints(paint, run.walk().rules().labels));
}

std::unique_ptr<WalkChessboards> makeChessboards(WalkRun& run, Square corner) {
  return std::make_unique<WalkChessboards>(run.recording(), corner, run.walk().rules().piece.reach());
}

}  // namespace

EMSCRIPTEN_BINDINGS(walk) {
  using emscripten::class_;

  emscripten::constant("numberedEdge", numberedEdge);
  emscripten::constant("maxTrapsKept", WalkRun::maxTrapsKept);

  emscripten::enum_<TrapRule>("TrapRule").value("stop", TrapRule::stop).value("back", TrapRule::back);
  emscripten::enum_<Paint>("Paint")
      .value("time", Paint::time)
      .value("lateness", Paint::lateness)
      .value("direction", Paint::direction);

  Record<WalkRequest>("WalkRequest")
      .converted<&WalkRequest::leaps>("leaps")
      .field("numbering", &WalkRequest::numbering)
      .field("choose", &WalkRequest::choose)
      .field("trap", &WalkRequest::trap)
      .field("side", &WalkRequest::side)
      .field("base", &WalkRequest::base)
      .converted<&WalkRequest::start>("start")
      .converted<&WalkRequest::blocked>("blocked")
      .field("bytecode", &WalkRequest::bytecode);

  Record<WalkDetails>("WalkDetails")
      .converted<&WalkDetails::last>("last")
      .converted<&WalkDetails::largest>("largest")
      .converted<&WalkDetails::traps>("traps")
      .field("at", &WalkDetails::at)
      .field("stuck", &WalkDetails::stuck)
      .converted<&WalkDetails::firstKept>("firstKept");

  Record<Visit>("Visit")
      .field("square", &Visit::square)
      .converted<&Visit::label>("number")
      .converted<&Visit::measure>("measure")
      .converted<&Visit::tieBreak>("tieBreak")
      .converted<&Visit::move>("move")
      .field("blocked", &Visit::blocked);

  Record<Scored>("Scored")
      .field("square", &Scored::square)
      .field("isAllowed", &Scored::isAllowed)
      .converted<&Scored::values>("values");
  Record<Milestone>("Milestone").converted<&Milestone::move>("move").field("bounds", &Milestone::bounds);
  Record<Points>("Points").converted<&Points::moves>("moves").converted<&Points::squares>("squares");
  emscripten::register_type<MilestoneList>("Milestone[]");
  emscripten::register_type<VisitList>("Visit[]");
  emscripten::register_type<ScoredList>("Scored[]");
  emscripten::register_optional<Square>();

  emscripten::function(
      "labelsIn",
      +[](NumberingId numbering, int base, const Rect& area) { return toJs(Labels(numbering, base).in(area)); });
  emscripten::function(
      "squareOf",
      +[](NumberingId numbering, int base, double label) { return Labels(numbering, base).squareOf(fromJs(label)); });

  emscripten::function("makeWalk", makeWalk);
  class_<WalkRun, emscripten::base<Run>>("WalkRun")
      .function("details", &WalkRun::details)
      .function("firstTraps", &WalkRun::firstTraps)
      .function(
          "aimAtDeadEnd",
          +[](WalkRun& run, double moves, double deadEnds) { run.aimAt(fromJs(moves), fromJs(deadEnds)); })
      .function(
          "scores", +[](WalkRun& run, double move) { return std::make_unique<Scores>(run, fromJs(move)); })
      .function(
          "milestones", +[](const WalkRun& run) { return listOf<MilestoneList>(run.milestones()); })
      .function(
          "board", +[](const WalkRun& run) { return run.walk().rules().board.bounds; })
      .function(
          "blocked", +[](const WalkRun& run) { return toJs(run.walk().rules().blocked.all()); })
      .function(
          "track",
          +[](WalkRun& run, double first, int count) { return toJs(run.recording().track(fromJs(first), count)); })
      .function("trail", makeTrail)
      .function("chessboards", makeChessboards)
      .function(
          "visits",
          +[](WalkRun& run, Square centre, bool inReach) { return std::make_unique<Visits>(run, centre, inReach); });

  class_<Trail>("Trail")
      .function("advance", &Trail::advance)
      .function("points", &Trail::points)
      .function("deadEnds", &Trail::deadEnds)
      .function(
          "linesUntil", +[](const Trail& trail) { return toJs(trail.linesUntil()); })
      .function(
          "rasterGrid", +[](const Trail& trail) { return trail.raster().grid(); })
      .function(
          "pointTints", +[](const Trail& trail) { return toJs(trail.pointTints()); })
      .function(
          "cellTints", +[](const Trail& trail) { return toJs(trail.cellTints()); })
      .function("raster", +[](const Trail& trail) { return toJs(trail.raster().moves()); });

  class_<WalkChessboards>("WalkChessboards")
      .function("advance", &WalkChessboards::advance)
      .function("count", +[](const WalkChessboards& boards) { return toJs(boards.count().value_or(-1)); });

  class_<Scores>("Scores")
      .function("advance", &Scores::advance)
      .function("all", +[](const Scores& scores) { return listOf<ScoredList>(scores.all()); });

  class_<Visits>("Visits")
      .function("advance", &Visits::advance)
      .function("all", +[](const Visits& visits) { return listOf<VisitList>(visits.all()); });
}

}  // namespace knightwalk::wasm
