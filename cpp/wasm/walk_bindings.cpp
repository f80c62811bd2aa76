#include <memory>
#include <utility>

#include "walk/scene.hpp"
#include "walk/survey.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

// 64-bit numbers cross as doubles: all are below 2^53, and a BigInt out of range would wrap without a word.
double exact(std::int64_t value) { return static_cast<double>(value); }
/// Infinity, which means no limit, would not convert.
std::int64_t whole(double value) { return static_cast<std::int64_t>(std::min(value, 0x1p62)); }

/// Room for the rasters and lines of a walk that has run out of memory.
constexpr std::size_t drawingHeadroom = 24'000'000;

/// A walk with its memory, and its recording if it is to be shown. JavaScript deletes scenes and surveys first.
struct WalkJob {
  WalkJob(Rules rules, bool recorded)
      : allowance(Walk::memoryCap, recorded ? drawingHeadroom : 0),
        walk(std::move(rules), allowance),
        recording(recorded ? std::make_unique<Recording>(walk, allowance) : nullptr) {}

  bool running() const { return walk.totals().state == WalkState::running; }

  Allowance allowance;
  Walk walk;
  std::unique_ptr<Recording> recording;
};

struct Totals {
  int state;
  double moves;
  double squares;
  double last;
  double largest;
  double traps;
  Square at;
  bool stuck;
};

std::unique_ptr<WalkJob> makeWalk(const Float64s& leaps, std::size_t numbering, std::size_t choice, bool stepsBack,
                                  int side, double start, const Float64s& blocked, bool recorded) {
  const std::vector<Square> leapList = squaresFrom(leaps);
  const std::vector<double> blockedList = numbersFrom(blocked);
  std::optional<Rules> rules = Rules::of({leapList, numbering, choice, stepsBack, side, whole(start), blockedList});
  return rules ? std::make_unique<WalkJob>(std::move(*rules), recorded) : nullptr;
}

bool advance(WalkJob& job) {
  for (int batch = 0; batch < (job.walk.rules().choice.slow ? 1 : 8); ++batch) {
    if (job.recording) {
      job.recording->advance();
    } else {
      job.walk.advance();
    }
  }
  return job.running();
}

/// Advances a walk that is not recorded by one batch, and gives the numbers that it landed on.
Float64s nextNumbers(WalkJob& job) {
  std::vector<double> numbers;
  Square at = job.walk.totals().at;
  for (const std::uint8_t code : job.walk.advance()) {
    at = at + job.walk.moveOf(code);
    numbers.push_back(exact(job.walk.rules().numbering.numberAt(at)));
  }
  return toJs(numbers);
}

Totals totals(const WalkJob& job) {
  const WalkTotals& t = job.walk.totals();
  return {static_cast<int>(t.state),
          exact(t.moves),
          exact(t.squares),
          exact(job.walk.rules().numbering.numberAt(t.at)),
          exact(t.largest),
          exact(t.traps),
          t.at,
          t.stuck};
}

/// Five numbers each: the move, then the low and the high corner. The last is the walk as it stands.
Float64s milestones(const WalkJob& job) {
  std::vector<double> rows;
  const auto add = [&](std::int64_t move, const Rect& bounds) {
    rows.push_back(exact(move));
    for (const std::int32_t value : {bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y}) rows.push_back(value);
  };
  for (const Recording::Milestone& milestone : job.recording->milestones()) add(milestone.move, milestone.bounds);
  add(job.walk.totals().moves, job.recording->bounds());
  return toJs(rows);
}

/// Seven numbers each: x, y, number, measure, tie-break, visit, and 1 if blocked.
Float64s findings(const Survey& survey) {
  std::vector<double> rows;
  for (const Survey::Finding& f : survey.findings()) {
    for (const std::int64_t value : std::array<std::int64_t, 7>{f.square.x, f.square.y, f.rank.number, f.rank.measure,
                                                                f.rank.tieBreak, f.visit, f.blocked ? 1 : 0}) {
      rows.push_back(exact(value));
    }
  }
  return toJs(rows);
}

/// Row by row; 0 where a square has no number.
Float64s numbersIn(std::size_t numbering, const Rect& area) {
  const Grid grid{area};
  std::vector<double> numbers(grid.size());
  for (std::size_t i = 0; i < numbers.size() && numbering < numberings().size(); ++i) {
    const Numbering& chosen = numberings()[numbering];
    if (chosen.region().contains(grid.cellAt(i))) numbers[i] = exact(chosen.numberAt(grid.cellAt(i)));
  }
  return toJs(numbers);
}

/// Empty where no square has the number.
Int32s squareOf(std::size_t numbering, double number) {
  const auto square = numbering < numberings().size() ? numberings()[numbering].squareOf(whole(number)) : std::nullopt;
  return toJs(square ? std::span(&*square, 1) : std::span<const Square>{});
}

}  // namespace

EMSCRIPTEN_BINDINGS(walk) {
  using emscripten::class_;

  emscripten::function("makeWalk", makeWalk);
  emscripten::function("numbersIn", numbersIn);
  emscripten::function("squareOf", squareOf);

  emscripten::value_object<Totals>("Totals")
      .field("state", &Totals::state)
      .field("moves", &Totals::moves)
      .field("squares", &Totals::squares)
      .field("last", &Totals::last)
      .field("largest", &Totals::largest)
      .field("traps", &Totals::traps)
      .field("at", &Totals::at)
      .field("stuck", &Totals::stuck);

  class_<WalkJob>("WalkJob")
      .function("advance", advance)
      .function("nextNumbers", nextNumbers)
      .function("totals", totals)
      .function("milestones", milestones)
      .function(
          "allow", +[](WalkJob& job, double moves, double traps) { job.walk.allow(whole(moves), whole(traps)); })
      .function(
          "board", +[](const WalkJob& job) { return job.walk.rules().board; })
      .function(
          "blocked", +[](const WalkJob& job) { return toJs(job.walk.rules().blocked.all()); })
      .function(
          "firstKept", +[](const WalkJob& job) { return exact(job.recording->journal().firstMove()); })
      .function(
          "track",
          +[](WalkJob& job, double first, int count) { return toJs(job.recording->track(whole(first), count)); })
      .function(
          "scene", +[](WalkJob& job, Grid grid,
                       std::size_t maxLines) { return std::make_unique<Scene>(*job.recording, grid, maxLines); })
      .function(
          "survey", +[](WalkJob& job, Square centre, bool inReach) {
            return std::make_unique<Survey>(*job.recording, centre, inReach);
          });

  class_<Scene>("Scene")
      .function("advance", &Scene::advance)
      .function(
          "points", +[](const Scene& scene) { return toJs(scene.points()); })
      .function(
          "linesUntil", +[](const Scene& scene) { return exact(scene.linesUntil()); })
      .function(
          "rasterGrid", +[](const Scene& scene) { return scene.raster().grid(); })
      .function(
          "raster", +[](const Scene& scene) { return toJs(scene.raster().moves()); })
      .function("deadEnds", +[](const Scene& scene) { return toJs(scene.deadEnds()); });

  class_<Survey>("Survey").function("advance", &Survey::advance).function("findings", findings);
}

}  // namespace knightwalk::wasm
