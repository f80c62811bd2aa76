#include <memory>

#include "game/plane/colouring_picture.hpp"
#include "game/plane/leaping_run.hpp"
#include "game/plane/placing_lookup.hpp"
#include "game/plane/placing_picture.hpp"
#include "game/plane/trails.hpp"
#include "wasm/game_bindings.hpp"

namespace knightwalk::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Uint16s);
EMSCRIPTEN_DECLARE_VAL_TYPE(LandingList);
EMSCRIPTEN_DECLARE_VAL_TYPE(MilestoneList);

/// Some moves of a leaping game, with an entry of each list for a move.
struct Lines {
  std::vector<Square> from;
  std::vector<Square> to;
  std::vector<double> moves;
  std::vector<double> players;
};

Lines linesOf(const TrailLines& found) {
  Lines lines;
  for (const Leap& leap : found.lines()) {
    lines.from.push_back(leap.from);
    lines.to.push_back(leap.to);
    lines.moves.push_back(static_cast<double>(leap.move));
    lines.players.push_back(static_cast<double>(leap.player + 1));
  }
  return lines;
}

/// Where leaping players stand after a move, and the next move if it has been made.
struct PlayerPositions {
  std::vector<Square> squares;
  std::optional<Landing> next;
};

PlayerPositions positionsOf(const PlaneLeapingRun& run, double move) {
  auto [squares, next] = run.trails().positions(fromJs(move));
  return {std::move(squares), next ? std::optional(run.landingOf(next->to, next->player, next->move)) : std::nullopt};
}

std::optional<Landing> latestPiece(const PlacingRun& run, double move) {
  const std::optional<Placement> piece = run.latestPiece(fromJs(move));
  return piece ? std::optional(run.landingOf(piece->square, piece->player, piece->move)) : std::nullopt;
}

LandingList attackersOf(const PlacingRun& run, std::size_t player, Square square) {
  std::vector<Landing> landings;
  for (const Placement& piece : PlacingLookup(run).attackersOf(player - 1, square)) {
    landings.push_back(run.landingOf(piece.square, piece.player, piece.move));
  }
  return listOf<LandingList>(landings);
}

Float64s ownersOf(const ColouringRun& run, const Int32s& squares) {
  std::vector<double> owners;
  for (const Square square : fromJs(squares)) owners.push_back(run.game().ownerAt(square));
  return toJs(owners);
}

Int32s squaresToJs(const std::vector<Square>& squares) { return toJs(squares); }

/// Gives null for a request that the engine refuses. JavaScript deletes a run's pictures and lookups before the run.
template <typename Made>
std::unique_ptr<Made> make(const GameRequest<Square>& request, const RunOptions& options) {
  std::optional<PlaneRules> rules = planeRulesOf(request);
  return rules ? std::make_unique<Made>(std::move(*rules), options) : nullptr;
}

void bindValues() {
  Record<PictureRequest>("PictureRequest")
      .field("grid", &PictureRequest::grid)
      .converted<&PictureRequest::move>("move")
      .field("rings", &PictureRequest::rings)
      .converted<&PictureRequest::colours>("colours");

  Record<GameMilestone>("Milestone").converted<&GameMilestone::move>("move").field("bounds", &GameMilestone::bounds);
  Record<Landing>("Landing")
      .field("square", &Landing::square)
      .converted<&Landing::label>("number")
      .field("player", &Landing::player)
      .converted<&Landing::move>("move");
  Record<PlayerPositions>("Positions")
      .converted<&PlayerPositions::squares>("squares")
      .field("next", &PlayerPositions::next);
  Record<Lines>("Lines")
      .converted<&Lines::from>("from")
      .converted<&Lines::to>("to")
      .converted<&Lines::moves>("moves")
      .converted<&Lines::players>("players");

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
  emscripten::function("makePlacing", make<PlacingRun>);
  emscripten::class_<PlacingRun, emscripten::base<PlaneRun>>("PlacingRun")
      .function("latestPiece", latestPiece)
      .function("attackersOf", attackersOf)
      .function(
          "ownersIn", +[](PlacingRun& run, Rect area) { return copyOf<Bytes, std::uint8_t>(run.ownersIn(area)); })
      .function(
          "picture", +[](PlacingRun& run,
                         const PictureRequest& request) { return std::make_unique<PlacingPicture>(run, request); })
      .function("closeUp", +[](PlacingRun& run, Rect area) { return std::make_unique<PlacingCloseUp>(run, area); });

  bindPicture<PlacingPicture>("PlacingPicture");
  bindCloseUp<PlacingCloseUp>("PlacingCloseUp")
      .function(
          "keptOff", +[](const PlacingCloseUp& lookup) { return toJs(lookup.keptOff()); })
      .function("attacked", +[](const PlacingCloseUp& lookup) { return toJs(lookup.attacked()); });
}

void bindLeaping() {
  emscripten::function("makeLeaping", make<PlaneLeapingRun>);
  emscripten::class_<PlaneLeapingRun, emscripten::base<PlaneRun>>("LeapingRun")
      .function("picture", &PlaneLeapingRun::picture)
      .function("positions", positionsOf)
      .function(
          "chessboards", +[](const PlaneLeapingRun& run,
                             Square corner) { return std::make_unique<LeapingChessboards>(run.trails(), corner); })
      .function(
          "closeUp",
          +[](const PlaneLeapingRun& run, Rect area) { return std::make_unique<LeapingCloseUp>(run.trails(), area); })
      .function(
          "lines", +[](const PlaneLeapingRun& run, Grid grid, std::size_t mostLines) {
            return std::make_unique<TrailLines>(run.trails(), grid.squares(), mostLines);
          });

  bindPicture<LeapingPicture>("LeapingPicture");
  bindCloseUp<LeapingCloseUp>("LeapingCloseUp");
  emscripten::class_<LeapingChessboards>("LeapingChessboards")
      .function("advance", &LeapingChessboards::advance)
      .function("count", +[](const LeapingChessboards& boards) { return toJs(boards.count().value_or(-1)); });
  emscripten::class_<TrailLines>("TrailLines")
      .function("advance", &TrailLines::advance)
      .function(
          "until", +[](const TrailLines& lines) { return toJs(lines.until()); })
      .function("all", linesOf);
}

void bindColouring() {
  emscripten::constant("maxColouringRings", maxColouringRings);
  emscripten::function("makeColouring", make<ColouringRun>);
  emscripten::class_<ColouringRun, emscripten::base<PlaneRun>>("ColouringRun")
      .function(
          "latestPiece", +[](ColouringRun& run, double move) { return run.latestPiece(fromJs(move)); })
      .function(
          "playersAround", +[](ColouringRun& run, double move) { return run.playersAround(fromJs(move)); })
      .function(
          "ruledOutBy", +[](ColouringRun& run, Square square) { return listOf<LandingList>(run.ruledOutBy(square)); })
      .function(
          "ownersIn", +[](ColouringRun& run, Rect area) { return copyOf<Uint16s, std::uint16_t>(run.ownersIn(area)); })
      .function("ownersOf", ownersOf)
      .function(
          "picture", +[](ColouringRun& run,
                         const PictureRequest& request) { return std::make_unique<ColouringPicture>(run, request); })
      .function("closeUp", +[](ColouringRun& run, Rect area) { return std::make_unique<ColouringCloseUp>(run, area); });

  bindPicture<ColouringPicture>("ColouringPicture");
  bindCloseUp<ColouringCloseUp>("ColouringCloseUp");
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  bindGame<Square, squaresToJs, fromJs>();
  bindValues();
  emscripten::class_<PlaneRun, emscripten::base<GameRun>>("PlaneRun")
      .function("milestones", +[](const PlaneRun& run) { return listOf<MilestoneList>(run.milestones()); });
  bindPlacing();
  bindLeaping();
  bindColouring();

  emscripten::function(
      "chessboardsWithin", +[](NumberingId numbering, std::int32_t rings, Square corner) {
        return toJs(Chessboards::within(Numbering::of(numbering), rings, corner));
      });
  emscripten::function(
      "labelsIn",
      +[](NumberingId numbering, int base, const Rect& area) { return toJs(Labels(numbering, base).in(area)); });
  emscripten::function(
      "squareOf",
      +[](NumberingId numbering, int base, double label) { return Labels(numbering, base).squareOf(fromJs(label)); });
}

}  // namespace knightwalk::wasm
