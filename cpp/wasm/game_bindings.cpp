#include <memory>

#include "game/game_jobs.hpp"
#include "game/placing_lookup.hpp"
#include "game/placing_picture.hpp"
#include "game/trail_queries.hpp"
#include "wasm/game_values.hpp"

namespace knightwalk::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Uint16s);
EMSCRIPTEN_DECLARE_VAL_TYPE(LandingList);
EMSCRIPTEN_DECLARE_VAL_TYPE(MilestoneList);

/// Null for a request that the engine refuses. JavaScript deletes a job's pictures and lookups before the job.
template <typename Job, typename... Arguments>
std::unique_ptr<Job> make(const GameRequest& request, Arguments... arguments) {
  const std::optional<GameRules> rules = GameRules::of(request);
  return rules ? std::make_unique<Job>(*rules, arguments...) : nullptr;
}

void bindValues() {
  Record<GameRequest>("GameRequest")
      .field("turn", &GameRequest::turn)
      .converted<&GameRequest::leaps>("leaps")
      .converted<&GameRequest::leapCounts>("leapCounts")
      .converted<&GameRequest::fears>("fears")
      .field("opening", &GameRequest::opening)
      .field("base", &GameRequest::base)
      .field("choose", &GameRequest::choose)
      .field("bytecode", &GameRequest::bytecode);
  Record<PictureRequest>("PictureRequest")
      .field("grid", &PictureRequest::grid)
      .converted<&PictureRequest::move>("move")
      .field("rings", &PictureRequest::rings)
      .converted<&PictureRequest::colours>("colours");

  Record<GameMilestone>("Milestone")
      .converted<&GameMilestone::move>("move")
      .field("bounds", &GameMilestone::bounds)
      .field("slowest", &GameMilestone::slowest);
  Record<Landing>("Landing")
      .field("square", &Landing::square)
      .converted<&Landing::label>("number")
      .field("player", &Landing::player)
      .converted<&Landing::move>("move");
  Record<GameExtent>("Extent")
      .field("fastest", &GameExtent::fastest)
      .field("slowest", &GameExtent::slowest)
      .field("latest", &GameExtent::latest);
  Record<GamePositions>("Positions").converted<&GamePositions::squares>("squares").field("next", &GamePositions::next);
  Record<GameLines>("Lines")
      .converted<&GameLines::from>("from")
      .converted<&GameLines::to>("to")
      .converted<&GameLines::moves>("moves")
      .converted<&GameLines::players>("players");

  emscripten::register_type<Uint16s>("Uint16Array");
  emscripten::register_type<LandingList>("Landing[]");
  emscripten::register_type<MilestoneList>("Milestone[]");
  emscripten::register_optional<Square>();
  emscripten::register_optional<Landing>();
}

template <typename Picture>
void bindPicture(const char* name) {
  emscripten::class_<Picture>(name)
      .function("advance", &Picture::advance)
      .function("pixels", +[](const Picture& picture) { return copyOf<Uint32s>(picture.pixels()); });
}

template <typename Lookup>
emscripten::class_<Lookup> bindCloseUp(const char* name) {
  return emscripten::class_<Lookup>(name)
      .function("advance", &Lookup::advance)
      .function(
          "owners", +[](const Lookup& lookup) { return copyOf<Uint16s>(lookup.owners()); })
      .function("moves", +[](const Lookup& lookup) { return toJs(lookup.moves()); });
}

void bindPlacing() {
  emscripten::function("makePlacing", make<PlacingJob, Keeping, std::int32_t>);
  emscripten::class_<PlacingJob>("PlacingJob")
      .function("status", &PlacingJob::status)
      .function(
          "aimAt", +[](PlacingJob& job, std::int32_t rings) { job.run().aimAt(rings); })
      .function(
          "advance", +[](PlacingJob& job) { return job.run().advance(); })
      .function(
          "players", +[](const PlacingJob& job, std::int32_t rings) { return listOf<PlayerList>(job.players(rings)); })
      .function(
          "milestones",
          +[](PlacingJob& job, std::int32_t rings) { return listOf<MilestoneList>(job.run().milestones(rings)); })
      .function(
          "extent", +[](const PlacingJob& job, double move) { return job.extent(fromJs(move)); })
      .function(
          "keepersOff", +[](const PlacingJob& job, std::size_t player,
                            Square square) { return listOf<LandingList>(job.keepersOff(player, square)); })
      .function(
          "ownersIn", +[](PlacingJob& job, Rect area) { return copyOf<Bytes, std::uint8_t>(job.run().ownersIn(area)); })
      .function(
          "picture",
          +[](PlacingJob& job, const PictureRequest& request) {
            return std::make_unique<PlacingPicture>(job.run(), request);
          })
      .function(
          "closeUp", +[](PlacingJob& job, Rect area) { return std::make_unique<PlacingCloseUp>(job.run(), area); });

  bindPicture<PlacingPicture>("PlacingPicture");
  bindCloseUp<PlacingCloseUp>("PlacingCloseUp")
      .function(
          "keptOff", +[](const PlacingCloseUp& lookup) { return toJs(lookup.keptOff()); })
      .function("attacked", +[](const PlacingCloseUp& lookup) { return toJs(lookup.attacked()); });
}

void bindLeaping() {
  emscripten::function("makeLeaping", make<LeapingJob, Keeping>);
  emscripten::class_<LeapingJob>("LeapingJob")
      .function("status", &LeapingJob::status)
      .function("picture", &LeapingJob::picture)
      .function(
          "aimAt", +[](LeapingJob& job, double moves) { job.run().aimAt(fromJs(moves)); })
      .function(
          "advance", +[](LeapingJob& job) { return job.run().advance(); })
      .function(
          "players", +[](const LeapingJob& job) { return listOf<PlayerList>(job.players()); })
      .function(
          "milestones", +[](const LeapingJob& job) { return listOf<MilestoneList>(job.milestones()); })
      .function(
          "positions", +[](const LeapingJob& job, double move) { return job.positions(fromJs(move)); })
      .function(
          "closeUp",
          +[](const LeapingJob& job, Rect area) { return std::make_unique<LeapingCloseUp>(job.trails(), area); })
      .function(
          "lines", +[](const LeapingJob& job, Grid grid, std::size_t mostLines) {
            return std::make_unique<TrailLines>(job.trails(), grid.squares(), mostLines);
          });

  bindPicture<LeapingPicture>("LeapingPicture");
  bindCloseUp<LeapingCloseUp>("LeapingCloseUp");
  emscripten::class_<TrailLines>("TrailLines")
      .function("advance", &TrailLines::advance)
      .function(
          "until", +[](const TrailLines& lines) { return toJs(lines.until()); })
      .function("all", +[](const TrailLines& lines) { return GameLines::of(lines.lines()); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  bindValues();
  bindPlacing();
  bindLeaping();

  emscripten::function(
      "labelsIn", +[](int base, const Rect& area) { return toJs(Labels(NumberingId::spiral, base).in(area)); });
  emscripten::function(
      "squareOf", +[](int base, double label) { return Labels(NumberingId::spiral, base).squareOf(fromJs(label)); });

  emscripten::function(
      "makeTerms", +[](const GameRequest& request, std::size_t owner, double goal) {
        return make<TermJob>(request, owner, fromJs(goal));
      });
  emscripten::class_<TermJob>("TermJob")
      .function("advance", &TermJob::advance)
      .function("status", &TermJob::status)
      .function("beginNextChunk", &TermJob::beginNextChunk)
      .function(
          "numbers", +[](const TermJob& job) { return toJs(job.labels()); })
      .function(
          "squares", +[](const TermJob& job) { return toJs(job.chunk().squares); })
      .function("moves", +[](const TermJob& job) { return toJs(job.chunk().moves); });
}

}  // namespace knightwalk::wasm
