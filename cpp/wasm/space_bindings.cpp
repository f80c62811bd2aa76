#include <memory>

#include "space/space_leaping_job.hpp"
#include "space/space_placing_job.hpp"
#include "wasm/game_values.hpp"

namespace knightwalk::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Int16s);

/// Plain structs as one typed array of their fields.
template <typename Array, typename Field, typename Struct>
Array fieldsOf(const std::vector<Struct>& values) {
  return copyOf<Array, Field>(
      {reinterpret_cast<const Field*>(values.data()), values.size() * (sizeof(Struct) / sizeof(Field))});
}

/// As x, y, z, x, y, z, ...
Int32s cellsToJs(const std::vector<Cell>& cells) { return fieldsOf<Int32s, std::int32_t>(cells); }

std::vector<Cell> cellsFromJs(const Int32s& coordinates) {
  const std::vector<double> numbers = emscripten::convertJSArrayToNumberVector<double>(coordinates);
  const auto at = [&](std::size_t index) { return static_cast<std::int32_t>(numbers[index]); };
  std::vector<Cell> cells(numbers.size() / 3);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = {at(3 * i), at(3 * i + 1), at(3 * i + 2)};
  return cells;
}

/// Null for a request that the engine refuses.
template <typename Job>
std::unique_ptr<Job> make(const SpaceRequest& request, Keeping keeping) {
  const std::optional<SpaceRules> rules = SpaceRules::of(request);
  return rules ? std::make_unique<Job>(*rules, keeping) : nullptr;
}

void bindValues() {
  emscripten::constant("lastShell", lastShell);
  emscripten::constant("maxPlacingShells", maxPlacingShells);
  emscripten::constant("maxSpaceLeapPart", SpacePiece::maxPart);
  emscripten::constant("widestVolume", SpaceJob::widestVolume);
  emscripten::constant("stampOwnerBits", stampOwnerBits);

  emscripten::enum_<Solid>("Solid")
      .value("tetrahedron", Solid::tetrahedron)
      .value("cube", Solid::cube)
      .value("octahedron", Solid::octahedron)
      .value("dodecahedron", Solid::dodecahedron)
      .value("icosahedron", Solid::icosahedron);
  emscripten::value_array<Cell>("Cell").element(&Cell::x).element(&Cell::y).element(&Cell::z);
  emscripten::value_object<Box>("Box").field("low", &Box::low).field("high", &Box::high);

  Record<SpaceRequest>("SpaceRequest")
      .field("solid", &SpaceRequest::solid)
      .field("turn", &SpaceRequest::turn)
      .convertedBy<&SpaceRequest::leaps, cellsToJs, cellsFromJs>("leaps")
      .converted<&SpaceRequest::leapCounts>("leapCounts")
      .converted<&SpaceRequest::fears>("fears")
      .field("shells", &SpaceRequest::shells)
      .field("opening", &SpaceRequest::opening)
      .field("base", &SpaceRequest::base)
      .field("choose", &SpaceRequest::choose)
      .field("bytecode", &SpaceRequest::bytecode);
  Record<CellTerms>("CellTerms")
      .convertedBy<&CellTerms::cells, cellsToJs, cellsFromJs>("squares")
      .converted<&CellTerms::labels>("numbers")
      .converted<&CellTerms::moves>("moves");
  Record<CellVisit>("CellVisit")
      .field("cell", &CellVisit::cell)
      .converted<&CellVisit::label>("number")
      .field("player", &CellVisit::player)
      .converted<&CellVisit::move>("move");

  emscripten::register_type<Int16s>("Int16Array");
  emscripten::register_optional<Cell>();
  emscripten::register_optional<CellVisit>();
}

/// JavaScript deletes a job's volumes and boards before the job.
void bindJobs() {
  emscripten::class_<SpaceJob>("SpaceJob")
      .function("advance", &SpaceJob::advance)
      .function("status", &SpaceJob::status)
      .function("list", &SpaceJob::list)
      .function("visit", &SpaceJob::visit)
      .function(
          "aimAt", +[](SpaceJob& job, double goal) { job.aimAt(fromJs(goal)); })
      .function(
          "players", +[](SpaceJob& job) { return listOf<PlayerList>(job.players()); })
      .function(
          "arrivals", +[](const SpaceJob& job) { return toJs(job.arrivals()); })
      .function(
          "movesOf", +[](const SpaceJob& job, std::size_t player) { return cellsToJs(job.movesOf(player)); })
      .function(
          "volume", +[](const SpaceJob& job, Box blocks, int shift, double until) {
            return job.volume(blocks, shift, fromJs(until));
          });
  emscripten::class_<Volume>("Volume")
      .function("advance", &Volume::advance)
      .function("stamps", +[](const Volume& volume) { return copyOf<Uint32s>(volume.stamps()); });

  emscripten::function("makePlacing", make<SpacePlacingJob>);
  emscripten::class_<SpacePlacingJob, emscripten::base<SpaceJob>>("PlacingJob")
      .function("board", &SpacePlacingJob::board);
  emscripten::class_<SpaceBoard>("Board")
      .function("advance", &SpaceBoard::advance)
      .function("owners", +[](const SpaceBoard& board) { return copyOf<Bytes>(board.owners()); });

  emscripten::function("makeLeaping", make<SpaceLeapingJob>);
  emscripten::class_<SpaceLeapingJob, emscripten::base<SpaceJob>>("LeapingJob")
      .function(
          "starts", +[](const SpaceLeapingJob& job) { return cellsToJs(job.starts()); })
      .function(
          "ends", +[](const SpaceLeapingJob& job) { return cellsToJs(job.ends()); })
      .function(
          "hops", +[](const SpaceLeapingJob& job, double first, double last) {
            return fieldsOf<Int16s, std::int16_t>(job.hops(fromJs(first), fromJs(last)));
          });
}

}  // namespace

EMSCRIPTEN_BINDINGS(space) {
  bindValues();
  bindJobs();

  emscripten::function("facesOf", +[](Solid solid) { return fieldsOf<Float64s, double>(facesOf(solid)); });
  emscripten::function("labelsIn", +[](Solid solid, int base, Box box) { return toJs(labelsIn(solid, base, box)); });
  emscripten::function(
      "cellOf",
      +[](Solid solid, int base, double label) { return CellNumbering(solid).cellOf(fromJs(label) + 1 - base); });
}

}  // namespace knightwalk::wasm
