#include "game/solid/cell_numbering.hpp"
#include "plain_space.hpp"

namespace knightwalk::test {
namespace {

/// The cells up to a shell, for solids too large to list.
std::int64_t plainCount(Solid solid, int shell) {
  const std::int64_t n = shell;
  // Shell s of the tetrahedron has 8s² + 2 cells.
  if (solid == Solid::tetrahedron) return 1 + 2 * n + 4 * n * (n + 1) * (2 * n + 1) / 3;
  // The others are the same in each octant, where rows only shorten.
  std::int64_t count = 0;
  for (int z = 0; z <= shell; ++z) {
    for (int y = 0, x = shell; x >= 0; ++y) {
      while (x >= 0 && plainShell(solid, {x, y, z}) > shell) --x;
      if (x >= 0) count += (2 * x + 1) * (y > 0 ? 2 : 1) * (z > 0 ? 2 : 1);
    }
  }
  return count;
}

TEST_CASE("shells, rows and faces describe the same solid") {
  const Solid solid = GENERATE(from_range(allSolids));
  const std::vector<Face> faces = facesOf(solid);
  CHECK(faces.size() == std::array{4U, 6U, 8U, 12U, 20U}[static_cast<std::size_t>(solid)]);
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const Cell cell = randomCell(random, trial % 2 == 0 ? 6 : farthestCoordinate);
    const int shell = plainShell(solid, cell);
    CAPTURE(solid, cell);
    REQUIRE(shellOf(solid, cell) == shell);
    double height = 0;
    for (const Face& face : faces) height = std::max(height, face.heightOf(cell));
    REQUIRE(std::ceil(height - 1e-9) == shell);

    const int last = random.between(0, trial % 2 == 0 ? 12 : lastShell);
    const Row row = rowOf(solid, last, cell.y, cell.z);
    for (const int x : {row.low - 1, row.low, cell.x, 0, row.high, row.high + 1}) {
      REQUIRE((x >= row.low && x <= row.high) == (plainShell(solid, {x, cell.y, cell.z}) <= last));
    }
  }
}

TEST_CASE("cells are numbered as they sort") {
  const Solid solid = GENERATE(from_range(allSolids));
  CellNumbering numbering(solid);
  CellCursor cursor(solid);
  for (std::size_t index = 0; cursor.shell() < 10; ++index, cursor.step()) {
    const Cell cell = plainCell(solid, index);
    const auto number = static_cast<std::int64_t>(index) + 1;
    CAPTURE(solid, number);
    REQUIRE(cursor.cell() == cell);
    REQUIRE(cursor.number() == number);
    REQUIRE(cursor.shell() == plainShell(solid, cell));
    REQUIRE(numbering.numberAt(cell) == number);
    REQUIRE(numbering.cellOf(number) == cell);
  }
  for (int shell = 0; shell < 10; ++shell) {
    const std::int64_t count = plainCount(solid, shell);
    REQUIRE(cellsWithin(solid, shell) == count);
    REQUIRE(CellCursor(solid, shell + 1).cell() == plainCell(solid, static_cast<std::size_t>(count)));
  }
}

TEST_CASE("far out, a shell's numbers follow those before it and keep the order") {
  const Solid solid = GENERATE(from_range(allSolids));
  const int shell = GENERATE(89, lastShell);
  CAPTURE(solid, shell);
  const std::int64_t first = plainCount(solid, shell - 1) + 1;
  const std::int64_t last = plainCount(solid, shell);
  CellNumbering numbering(solid);
  const std::optional<Cell> next = numbering.cellOf(last + 1);
  CHECK((next ? plainShell(solid, *next) : 0) == (shell < lastShell ? shell + 1 : 0));

  CellCursor cursor(solid, shell);
  CHECK(cursor.number() == first);
  for (int step = 0; step < 2000; ++step) {
    const Cell cell = cursor.cell();
    REQUIRE(numbering.numberAt(cell) == cursor.number());
    cursor.step();
    REQUIRE(plainRank(solid, cell) < plainRank(solid, cursor.cell()));
  }

  // Cells found by the oracle alone, by going out along x, and all near one layer so that they share bands.
  Random random(shell);
  const int layer = random.between(-shell / 4, shell / 4);
  std::map<PlainRank, std::int64_t> numbers;
  for (int trial = 0; trial < 200; ++trial) {
    Cell cell{0, random.between(-shell / 3, shell / 3), layer + random.between(0, 2)};
    const int way = random.oneIn(2) ? 1 : -1;
    while (plainShell(solid, cell) < shell) cell.x += way;
    if (plainShell(solid, cell) > shell) continue;
    const std::int64_t number = numbering.numberAt(cell).value();
    if (numbers.empty()) CHECK(numbering.cellOf(number) == cell);
    numbers[plainRank(solid, cell)] = number;
  }
  REQUIRE(numbers.size() > 50);
  std::int64_t previous = first - 1;
  for (const auto& entry : numbers) REQUIRE(std::exchange(previous, entry.second) < entry.second);
  CHECK(previous <= last);
}

TEST_CASE("nothing past the last shell has a number") {
  CellNumbering numbering(Solid::icosahedron);
  for (const Cell cell : Cells{{600, 600, 600}, {1000, 1000, -1000}, {0, 0, 1001}, {INT32_MIN, INT32_MAX, 0}}) {
    CHECK_FALSE(numbering.numberAt(cell));
  }
  CHECK_FALSE(numbering.cellOf(0));
  CHECK_FALSE(numbering.cellOf(INT64_MAX));
  // An even shell of the cube ends in the middle of its top.
  BoxLabels top(Solid::cube, 0, {{0, 0, 1000}, {0, 0, 1001}});
  finish(top);
  CHECK(std::ranges::equal(top.labels(), std::vector{2001.0 * 2001 * 2001 - 1, -1.0}));
}

TEST_CASE("a layer is counted as the sum of its rows") {
  const Solid solid = GENERATE(from_range(allSolids));
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const int shell = trial < 60 ? trial - 1 : random.between(60, lastShell);
    for (int z = -1; z <= shell + 1; z += trial < 60 ? 1 : random.between(1, 200)) {
      int cells = 0;
      for (int y = -shell; y <= shell; ++y) cells += rowOf(solid, shell, y, z).size();
      CAPTURE(solid, shell, z);
      REQUIRE(cellsInLayer(solid, shell, z) == cells);
    }
  }
}

TEST_CASE("a box far out is labelled in slices, and lists no band twice for a column") {
  const Solid solid = GENERATE(from_range(allSolids));
  const Box box{{450, 3, 5}, {549, 22, 6}};
  BoxLabels labels(solid, 1, box);
  int slices = 1;
  while (labels.advance()) ++slices;
  CHECK(slices > 5);
  CHECK(slices < 100);
  CellNumbering numbering(solid);
  for (const Cell cell : Cells{box.low, box.high, {499, 11, 5}, {548, 3, 6}}) {
    CHECK(labels.labels()[box.indexOf(cell)] == static_cast<double>(numbering.numberAt(cell).value()));
  }
}

}  // namespace
}  // namespace knightwalk::test
