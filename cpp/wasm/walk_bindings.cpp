#include <memory>
#include <utility>

#include "history/trail.hpp"
#include "rule/term_values.hpp"
#include "walk/scores.hpp"
#include "walk/visits.hpp"
#include "walk/walk_job.hpp"
#include "wasm/rule_bindings.hpp"

namespace knightwalk::wasm {
namespace {

using Milestone = Recording::Milestone;

EMSCRIPTEN_DECLARE_VAL_TYPE(MilestoneList);
EMSCRIPTEN_DECLARE_VAL_TYPE(VisitList);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScoredList);

/// Null for a request that the engine refuses. JavaScript deletes a job's trails and visits before the job.
std::unique_ptr<WalkJob> makeWalk(const WalkRequest& request, bool recorded) {
  std::optional<Rules> rules = Rules::of(request);
  return rules ? std::make_unique<WalkJob>(std::move(*rules), WalkJobOptions{.recorded = recorded}) : nullptr;
}

std::unique_ptr<Trail> makeTrail(WalkJob& job, Grid grid, std::size_t maxLines, Paint paint) {
  return std::make_unique<Trail>(job.recording(), grid, maxLines, Tints(paint, job.walk().rules().labels));
}

}  // namespace

EMSCRIPTEN_BINDINGS(walk) {
  using emscripten::class_;

  emscripten::constant("numberedEdge", numberedEdge);
  emscripten::constant("maxTrapsKept", WalkJob::maxTrapsKept);

  emscripten::enum_<NumberingId>("NumberingId")
      .value("spiral", NumberingId::spiral)
      .value("diamond", NumberingId::diamond)
      .value("halfPlane", NumberingId::halfPlane)
      .value("diagonal", NumberingId::diagonal)
      .value("zigzag", NumberingId::zigzag)
      .value("shells", NumberingId::shells);
  emscripten::enum_<TrapRule>("TrapRule").value("stop", TrapRule::stop).value("back", TrapRule::back);
  emscripten::enum_<Paint>("Paint")
      .value("time", Paint::time)
      .value("lateness", Paint::lateness)
      .value("direction", Paint::direction);
  emscripten::enum_<WalkState>("WalkState")
      .value("running", WalkState::running)
      .value("trapped", WalkState::trapped)
      .value("outOfMoves", WalkState::outOfMoves)
      .value("outOfMemory", WalkState::outOfMemory)
      .value("atEdge", WalkState::atEdge)
      .value("faulted", WalkState::faulted);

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

  Record<WalkStatus>("WalkStatus")
      .field("state", &WalkStatus::state)
      .converted<&WalkStatus::moves>("moves")
      .converted<&WalkStatus::squares>("squares")
      .converted<&WalkStatus::last>("last")
      .converted<&WalkStatus::largest>("largest")
      .converted<&WalkStatus::traps>("traps")
      .field("at", &WalkStatus::at)
      .field("stuck", &WalkStatus::stuck)
      .converted<&WalkStatus::firstKept>("firstKept");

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
  Record<Landings>("Landings")
      .converted<&Landings::squares>("squares")
      .converted<&Landings::labels>("numbers")
      .converted<&Landings::moves>("moves");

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

  emscripten::function(
      "valuesOverK",
      +[](const Bytes& bytecode, const Float64s& ks) { return toJs(valuesOverK(formulaOf(bytecode), fromJs(ks))); });

  emscripten::function("makeWalk", makeWalk);
  class_<WalkJob>("WalkJob")
      .function("advance", &WalkJob::advance)
      .function("status", &WalkJob::status)
      .function("nextTraps", &WalkJob::nextTraps)
      .function("firstTraps", &WalkJob::firstTraps)
      .function(
          "termSquares", +[](const WalkJob& job) { return toJs(job.termSquares()); })
      .function(
          "scores", +[](WalkJob& job, double move) { return std::make_unique<Scores>(job, fromJs(move)); })
      .function(
          "allow", +[](WalkJob& job, double moves, double traps) { job.allow(fromJs(moves), fromJs(traps)); })
      .function(
          "nextTerms", +[](WalkJob& job) { return toJs(job.nextTerms()); })
      .function(
          "milestones", +[](const WalkJob& job) { return listOf<MilestoneList>(job.milestones()); })
      .function(
          "board", +[](const WalkJob& job) { return job.walk().rules().board; })
      .function(
          "blocked", +[](const WalkJob& job) { return toJs(job.walk().rules().blocked.all()); })
      .function(
          "track",
          +[](WalkJob& job, double first, int count) { return toJs(job.recording().track(fromJs(first), count)); })
      .function(
          "fault", +[](const WalkJob& job) { return job.walk().fault(); })
      .function("trail", makeTrail)
      .function(
          "visits",
          +[](WalkJob& job, Square centre, bool inReach) { return std::make_unique<Visits>(job, centre, inReach); });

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

  class_<Scores>("Scores")
      .function("advance", &Scores::advance)
      .function("all", +[](const Scores& scores) { return listOf<ScoredList>(scores.all()); });

  class_<Visits>("Visits")
      .function("advance", &Visits::advance)
      .function("all", +[](const Visits& visits) { return listOf<VisitList>(visits.all()); });
}

}  // namespace knightwalk::wasm
