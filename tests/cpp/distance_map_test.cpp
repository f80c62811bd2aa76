#include "path/distance_map.hpp"

#include <algorithm>

#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

using Distances = std::vector<std::int32_t>;

struct Field {
  Distances cells;
  std::int32_t furthest;
  bool isSpent;

  bool operator==(const Field&) const = default;
};

Field fieldOf(DistanceMap& map, const Grid& grid, std::int32_t depth = INT32_MAX) {
  DistanceField field(map, grid, depth);
  Distances cells;
  for (bool more = true; more;) {
    more = field.advance();
    cells.insert(cells.end(), field.newCells().begin(), field.newCells().end());
  }
  return {cells, field.furthest(), field.isSpent()};
}

Distances cellsOf(DistanceMap& map, const Grid& grid, std::int32_t depth = INT32_MAX) {
  return fieldOf(map, grid, depth).cells;
}

Distances plainCells(const PlainSearch& plain, const Grid& grid) {
  Distances cells;
  for (std::size_t i = 0; i < grid.size(); ++i) cells.push_back(plain.distanceTo(grid.cellAt(i)));
  return cells;
}

}  // namespace

TEST_CASE("The squares at each knight distance are counted as in OEIS A018842") {
  const std::vector<std::ptrdiff_t> published{
      1,   8,   32,  68,  96,  120, 148, 176, 204, 232, 260, 288, 316, 344, 372, 400,  428,  456,  484,  512,  540, 568,
      596, 624, 652, 680, 708, 736, 764, 792, 820, 848, 876, 904, 932, 960, 988, 1016, 1044, 1072, 1100, 1128, 1156};
  // A blocked square far away swaps the closed form for the search.
  const Terrain terrain = Terrain::of(knight, {}, GENERATE(Squares{}, Squares{{9999, 0}})).value();
  DistanceMap map(terrain, {-3, 7});
  const Distances cells = cellsOf(map, {Rect::around({}, 100)});
  std::vector<std::ptrdiff_t> counts;
  for (int moves = 0; moves < std::ssize(published); ++moves) counts.push_back(std::ranges::count(cells, moves));
  CHECK(counts == published);
}

TEST_CASE("The greatest knight distance on each board is that of OEIS A232007") {
  const std::vector published{0,  -1, -1, 5,  4,  4,  5,  6,  6,  7,  8,  8,  9,  10, 10, 11, 12, 12,
                              13, 14, 14, 15, 16, 16, 17, 18, 18, 19, 20, 20, 21, 22, 22, 23, 24, 24,
                              25, 26, 26, 27, 28, 28, 29, 30, 30, 31, 32, 32, 33, 34, 34, 35, 36, 36,
                              37, 38, 38, 39, 40, 40, 41, 42, 42, 43, 44, 44, 45, 46, 46};
  std::vector<int> greatest;
  for (std::int32_t side = 1; side <= std::ssize(published); ++side) {
    const Terrain terrain = Terrain::of(knight, {side, side}, {}).value();
    // Small boards try every start. On large ones, the furthest pairs lie near corners.
    const Grid starts{terrain.board & Rect::around({}, side <= 12 ? side : 1)};
    int most = 0;
    bool connected = true;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      DistanceMap map(terrain, starts.cellAt(i));
      connected = connected && std::ranges::min(cellsOf(map, {terrain.board})) >= 0;
      most = std::max(most, fieldOf(map, {}).furthest);
    }
    greatest.push_back(connected ? most : -1);
  }
  CHECK(greatest == published);
}

TEST_CASE("A finite board's map is the queue search's, through any window") {
  const int seed = GENERATE(range(0, 300));
  Random random(seed);
  const PathCase question = PathCase::random(random, seed % 5 == 0 ? 200 : 30);
  CAPTURE(seed, question.leaps, question.size, question.from);
  const PlainSearch plain(question, question.board());
  const Terrain terrain = question.terrain();
  DistanceMap map(terrain, question.from);
  const Distances whole = plainCells(plain, {question.board()});
  REQUIRE(cellsOf(map, {question.board()}) == whole);
  CHECK(fieldOf(map, {}).furthest == std::ranges::max(whole));
  CHECK(map.squaresReached() == std::ssize(whole) - std::ranges::count(whole, -1));
  const Grid window{Rect::around(random.in(question.board().grown(20)), random.between(0, 40))};
  CHECK(cellsOf(map, window) == plainCells(plain, window));
}

TEST_CASE("Long leaps cross pages") {
  const PathCase question{{GENERATE(Square{1, 64}, Square{63, 130}, Square{8, 201})}, {430, 410}, {{5, 5}}, {3, 4}, {}};
  const Terrain terrain = question.terrain();
  DistanceMap map(terrain, question.from);
  CHECK(std::ranges::equal(cellsOf(map, {question.board()}),
                           plainCells(PlainSearch(question, question.board()), {question.board()})));
}

TEST_CASE("The endless board's map goes as deep as it is asked") {
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  const Rect near = Rect::around(random.in(Rect::around({}, Terrain::maxCoordinate - 20)), 15);
  const PathCase question{random.leaps(4), {}, random.several(random.between(1, 60), near), random.in(near), {}};
  CAPTURE(seed, question.leaps, question.from);
  const Distances expected = plainCells(PlainSearch(question, near.grown(50)), {near});
  const Terrain terrain = question.terrain();
  DistanceMap map(terrain, question.from);
  const Distances shallow = cellsOf(map, {near}, 2);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const bool mayBeUnknown = expected[i] > 2 || expected[i] < 0;
    REQUIRE((shallow[i] == expected[i] || (mayBeUnknown && shallow[i] == DistanceField::unknown)));
  }
  // Only a square that is walled in stays unknown at this depth.
  Distances deep = cellsOf(map, {near}, 100);
  std::ranges::replace(deep, DistanceField::unknown, DistanceField::unreachable);
  CHECK(deep == expected);
}

TEST_CASE("A field is the same whatever was asked before it") {
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  const Rect near = Rect::around({}, 8);
  // Where most squares are blocked, the start is often walled in.
  const Terrain terrain = Terrain::of(random.leaps(2), {}, random.several(random.between(1, 500), near)).value();
  CAPTURE(seed);
  DistanceMap shared(terrain, {});
  for (int asked = 0; asked < 12; ++asked) {
    const Grid grid{Rect::around(random.in(near), random.between(0, 6)), random.between(0, 1)};
    const std::int32_t depth = random.between(0, 8);
    DistanceMap fresh(terrain, {});
    REQUIRE(fieldOf(shared, grid, depth) == fieldOf(fresh, grid, depth));
  }
}

TEST_CASE("A coarse map shows a piece that keeps to one colour, whichever that is") {
  const PathCase question{
      {{1, 3}}, {64, 64}, {}, GENERATE(Square{0, 0}, Square{1, 0}, Square{63, 0}, Square{62, 63}), {}};
  const PlainSearch plain(question, question.board());
  const Terrain terrain = question.terrain();
  DistanceMap map(terrain, question.from);
  const Grid grid{{{0, 0}, {15, 15}}, 2};
  const Distances cells = cellsOf(map, grid);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Square corner = grid.cellAt(i) << 2;
    REQUIRE(cells[i] >= 0);
    REQUIRE(std::ranges::count(plainCells(plain, {Rect::around(corner, 1)}), cells[i]) > 0);
  }
}

TEST_CASE("A map that spends its budget says so, and leaves the rest unknown") {
  const Terrain terrain = Terrain::of(Squares{{1, 1000}}, {}, {{5, 5}}).value();
  DistanceMap map(terrain, {});
  const Field field = fieldOf(map, {{{0, 0}, {1, 0}}});
  CHECK(field.isSpent);
  CHECK(field.furthest == -1);
  CHECK(field.cells == Distances{0, DistanceField::unknown});
  CHECK_FALSE(fieldOf(map, {{{0, 0}, {1, 0}}}, 1).isSpent);
}

}  // namespace knightwalk::test
