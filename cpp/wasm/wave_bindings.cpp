#include <memory>

#include "wasm/convert.hpp"
#include "wave/wave_picture.hpp"
#include "wave/wave_run.hpp"

namespace knightwalk::wasm {
namespace {

/// Gives null for a request that the engine refuses.
std::unique_ptr<WaveRun> makeWave(const WaveRequest& request, const RunOptions& options) {
  const std::optional<WaveRules> rules = WaveRules::of(request);
  return rules ? std::make_unique<WaveRun>(*rules, request, options) : nullptr;
}

/// Lists the numbers on the leaps of each square of an area in turn.
Float64s leapsIn(const WaveRun& run, std::size_t walker, const Rect& area) {
  const Grid grid{area};
  std::vector<double> numbers;
  for (std::size_t index = 0; index < grid.size(); ++index) {
    const std::vector<double> own = run.walker(walker).leapsFrom(grid.cellAt(index));
    numbers.insert(numbers.end(), own.begin(), own.end());
  }
  return toJs(numbers);
}

}  // namespace

EMSCRIPTEN_BINDINGS(wave) {
  emscripten::enum_<WalkerId>("WalkerId").value("quantum", WalkerId::quantum).value("random", WalkerId::random);
  Record<WaveRequest>("WaveRequest")
      .converted<&WaveRequest::leaps>("leaps")
      .field("walker", &WaveRequest::walker)
      .field("hasBoth", &WaveRequest::hasBoth)
      .field("side", &WaveRequest::side)
      .field("base", &WaveRequest::base)
      .field("start", &WaveRequest::start)
      .field("isEverywhere", &WaveRequest::isEverywhere)
      .field("only", &WaveRequest::only)
      .field("marked", &WaveRequest::marked)
      .field("limit", &WaveRequest::limit);
  Record<Measure>("Measure")
      .field("spread", &Measure::spread)
      .field("found", &Measure::found)
      .field("typical", &Measure::typical);
  emscripten::register_optional<Square>();

  emscripten::function(
      "labelsIn", +[](int base, const Rect& area) { return toJs(Labels(NumberingId::spiral, base).in(area)); });
  emscripten::function(
      "squareOf", +[](int base, double label) { return Labels(NumberingId::spiral, base).squareOf(fromJs(label)); });

  emscripten::function("makeWave", makeWave);
  emscripten::class_<WaveRun, emscripten::base<Run>>("WaveRun")
      .function("isReady", &WaveRun::isReady)
      .function("seek", &WaveRun::seek)
      .function("measureAt", &WaveRun::measureAt)
      .function("leapsIn", leapsIn)
      .function(
          "area", +[](const WaveRun& run) { return run.walker(0).board().area(); })
      .function(
          "start", +[](const WaveRun& run) { return run.walker(0).board().rules().start; })
      .function(
          "leaps", +[](const WaveRun& run) { return toJs(run.walker(0).board().rules().piece.moves()); })
      .function(
          "wallsIn", +[](const WaveRun& run, Grid grid) { return toJs(wallsIn(run.walker(0).board(), grid)); })
      .function(
          "markedIn", +[](const WaveRun& run, Grid grid) { return toJs(markedIn(run.walker(0).board(), grid)); })
      .function(
          "chancesIn",
          +[](const WaveRun& run, std::size_t walker, Rect area) { return toJs(chancesIn(run.walker(walker), area)); })
      .function(
          "shadesIn", +[](const WaveRun& run, std::size_t walker, Grid grid, double brightest, bool isBlended) {
            return toJs(shadesIn(run.walker(walker), grid, brightest, isBlended));
          });
}

}  // namespace knightwalk::wasm
