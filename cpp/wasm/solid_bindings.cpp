#include <memory>

#include "game/solid/solid_leaping_run.hpp"
#include "game/solid/solid_placing_run.hpp"
#include "wasm/game_bindings.hpp"

namespace knightwalk::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Int16s);

/// Copies plain structs into one typed array of their fields.
template <typename Array, typename Field, typename Struct>
Array fieldsOf(const std::vector<Struct>& values) {
  return copyOf<Array, Field>(
      {reinterpret_cast<const Field*>(values.data()), values.size() * (sizeof(Struct) / sizeof(Field))});
}

/// Gives the coordinates as x, y, z, x, y, z, ...
Int32s cellsToJs(const std::vector<Cell>& cells) { return fieldsOf<Int32s, std::int32_t>(cells); }

std::vector<Cell> cellsFromJs(const Int32s& coordinates) {
  const std::vector<double> numbers = emscripten::convertJSArrayToNumberVector<double>(coordinates);
  const auto at = [&](std::size_t index) { return static_cast<std::int32_t>(numbers[index]); };
  std::vector<Cell> cells(numbers.size() / 3);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = {at(3 * i), at(3 * i + 1), at(3 * i + 2)};
  return cells;
}

/// Gives null for a request that the engine refuses.
template <typename Made>
std::unique_ptr<Made> make(const GameRequest<Cell>& request, Solid solid, const RunOptions& options) {
  std::optional<SolidRules> rules = SolidRules::of(request, solid);
  return rules ? std::make_unique<Made>(std::move(*rules), options) : nullptr;
}

void bindValues() {
  emscripten::constant("lastShell", lastShell);
  emscripten::constant("maxPlacingShells", maxPlacingShells);
  emscripten::constant("maxLeapPart", SolidPiece::maxPart);
  emscripten::constant("widestVolume", SolidRun::widestVolume);
  emscripten::constant("stampOwnerBits", stampOwnerBits);

  emscripten::enum_<Solid>("Solid")
      .value("tetrahedron", Solid::tetrahedron)
      .value("cube", Solid::cube)
      .value("octahedron", Solid::octahedron)
      .value("dodecahedron", Solid::dodecahedron)
      .value("icosahedron", Solid::icosahedron);
  emscripten::value_array<Cell>("Cell").element(&Cell::x).element(&Cell::y).element(&Cell::z);
  emscripten::value_object<Box>("Box").field("low", &Box::low).field("high", &Box::high);

  Record<CellVisit>("CellVisit")
      .field("cell", &CellVisit::cell)
      .converted<&CellVisit::label>("number")
      .field("player", &CellVisit::player)
      .converted<&CellVisit::move>("move");

  emscripten::register_type<Int16s>("Int16Array");
  emscripten::register_optional<Cell>();
  emscripten::register_optional<CellVisit>();
}

/// JavaScript deletes a run's volumes and boards before the run.
void bindRuns() {
  emscripten::class_<SolidRun, emscripten::base<GameRun>>("SolidRun")
      .function("visit", &SolidRun::visit)
      .function(
          "arrivals", +[](const SolidRun& run) { return toJs(run.arrivals()); })
      .function(
          "movesOf", +[](const SolidRun& run, std::size_t player) { return cellsToJs(run.movesOf(player)); })
      .function(
          "volume", +[](const SolidRun& run, Box blocks, int shift, double until) {
            return run.volume(blocks, shift, fromJs(until));
          });
  emscripten::class_<Volume>("Volume")
      .function("advance", &Volume::advance)
      .function("stamps", +[](const Volume& volume) { return copyOf<Uint32s>(volume.stamps()); });

  emscripten::function("makePlacing", make<SolidPlacingRun>);
  emscripten::class_<SolidPlacingRun, emscripten::base<SolidRun>>("PlacingRun")
      .function("firstAttackerOf", &SolidPlacingRun::firstAttackerOf)
      .function("board", &SolidPlacingRun::board);
  emscripten::class_<SolidBoard>("Board")
      .function("advance", &SolidBoard::advance)
      .function("owners", +[](const SolidBoard& board) { return copyOf<Bytes>(board.owners()); });

  emscripten::function("makeLeaping", make<SolidLeapingRun>);
  emscripten::class_<SolidLeapingRun, emscripten::base<SolidRun>>("LeapingRun")
      .function("soloVolume", &SolidLeapingRun::soloVolume)
      .function(
          "starts", +[](const SolidLeapingRun& run) { return cellsToJs(run.starts()); })
      .function(
          "ends", +[](const SolidLeapingRun& run) { return cellsToJs(run.ends()); })
      .function(
          "hops", +[](const SolidLeapingRun& run, double first, double last) {
            return fieldsOf<Int16s, std::int16_t>(run.hops(fromJs(first), fromJs(last)));
          });
}

}  // namespace

EMSCRIPTEN_BINDINGS(space) {
  bindGame<Cell, cellsToJs, cellsFromJs>();
  bindValues();
  bindRuns();

  emscripten::function("facesOf", +[](Solid solid) { return fieldsOf<Float64s, double>(facesOf(solid)); });
  emscripten::function(
      "labelsIn", +[](Solid solid, int base, Box box) { return std::make_unique<BoxLabels>(solid, base, box); });
  emscripten::class_<BoxLabels>("BoxLabels")
      .function("advance", &BoxLabels::advance)
      .function("labels", +[](const BoxLabels& box) { return toJs(box.labels()); });
  emscripten::function(
      "cellOf",
      +[](Solid solid, int base, double label) { return CellNumbering(solid).cellOf(fromJs(label) + 1 - base); });
}

}  // namespace knightwalk::wasm
