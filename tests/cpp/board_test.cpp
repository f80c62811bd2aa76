#include <algorithm>
#include <set>

#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "plain_search.hpp"
#include "plain_walk.hpp"

namespace knightwalk::test {

TEST_CASE("A piece refuses leaps out of range") {
  CHECK_FALSE(Piece::of({}));
  CHECK_FALSE(Piece::of(Squares{{0, 0}}));
  CHECK_FALSE(Piece::of(Squares{{-1, 2}}));
  CHECK_FALSE(Piece::of(Squares{{1, 1001}}));
  CHECK_FALSE(Piece::of(Squares(9, {1, 2})));
  CHECK(Piece::of(Squares(8, {1000, 1000})));
}

TEST_CASE("A piece knows its moves, its colour and its lattice") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  const PathCase question{random.leaps(6), {}, {}, {}, {}};
  CAPTURE(seed, question.leaps);
  const Piece piece = Piece::of(question.leaps).value();
  const Squares moves = plainMoves(question.leaps);
  REQUIRE(listOf(piece.moves()) == moves);
  for (std::size_t i = 0; i < moves.size(); ++i) REQUIRE(moves[i] + moves[piece.reverseOf(i)] == Square{});
  CHECK(piece.isKnight() == (moves == plainMoves(knight)));
  CHECK(piece.keepsColour() == std::ranges::all_of(moves, [](Square move) { return (move.x + move.y) % 2 == 0; }));

  const PlainSearch plain(question, Rect::around({}, 30));
  for (const Square offset : random.several(100, Rect::around({}, 12))) {
    REQUIRE(piece.canTravel(offset) == (plain.distanceTo(offset) >= 0));
    REQUIRE(plain.distanceTo(piece.ontoLattice(offset)) >= 0);
  }
}

TEST_CASE("The spiral is the one drawn with a pencil") {
  Square at;
  Square heading{1, 0};
  std::int64_t number = 1;
  for (int leg = 2; leg < 100; ++leg) {
    for (int i = 0; i < leg / 2; ++i, ++number) {
      REQUIRE(Numbering::of(NumberingId::spiral).squareOf(number) == at);
      REQUIRE(plainNumberAt(NumberingId::spiral, at) == number);
      at = at + heading;
    }
    heading = {-heading.y, heading.x};
  }
}

TEST_CASE("Every numbering goes both ways, out to the edge") {
  const int layout = GENERATE(range(0, numberingCount));
  CAPTURE(layout);
  const Numbering numbering = Numbering::of(static_cast<NumberingId>(layout));
  for (std::int64_t number = 1; number <= 3000; ++number) {
    REQUIRE(numbering.numberAt(numbering.squareOf(number).value()) == number);
  }

  // Formulas change on the axes and diagonals, and roots are least exact where a ring begins.
  Random random(layout);
  Squares squares = random.several(2000, numbering.region().bounds);
  for (const std::int32_t ring : {2, 32'768, 46'341, 65'536, random.between(1, numberedEdge), numberedEdge}) {
    for (const Square way : plainMoves({{0, 1}, {1, 1}})) {
      const Grid around{Rect::around({way.x * ring, way.y * ring}, 2) & numbering.region().bounds};
      for (std::size_t i = 0; i < around.size(); ++i) squares.push_back(around.cellAt(i));
    }
  }
  std::erase_if(squares, [&](Square square) { return !numbering.region().contains(square); });
  for (const Square square : squares) {
    const std::int64_t number = numbering.numberAt(square);
    REQUIRE(number == plainNumberAt(static_cast<NumberingId>(layout), square));
    REQUIRE(number < std::int64_t{1} << 53);
    REQUIRE(numbering.squareOf(number) == square);
  }

  CHECK_FALSE(numbering.squareOf(0));
  CHECK_FALSE(numbering.squareOf(plainNumberAt(static_cast<NumberingId>(layout), {numberedEdge + 1, 0})));
  CHECK_FALSE(numbering.squareOf(std::int64_t{1} << 53));
  CHECK_FALSE(numbering.squareOf(INT64_MAX));
}

TEST_CASE("Every numbering fills one ring after another") {
  const auto layout = static_cast<NumberingId>(GENERATE(range(0, numberingCount)));
  const std::int32_t rings = GENERATE(0, 1, 2, 7);
  CAPTURE(layout, rings);
  const Numbering numbering = Numbering::of(layout);
  const Grid near{Rect::around({}, 9)};
  Rect bounds;
  for (std::size_t i = 0; i < near.size(); ++i) {
    const Square square = near.cellAt(i);
    REQUIRE(numbering.has(square) == (plainNumberAt(layout, square) != 0));
    if (!numbering.has(square)) continue;
    REQUIRE(numbering.ringOf(square) == plainRingOf(layout, square));
    const bool isWithin = plainRingOf(layout, square) <= rings;
    REQUIRE(isWithin == (plainNumberAt(layout, square) <= numbering.countWithin(rings)));
    if (isWithin) bounds = bounds | square;
  }
  CHECK(numbering.boundsWithin(rings) == bounds);
}

TEST_CASE("Labels count from the base, both ways") {
  const Labels fromZero(NumberingId::diagonal, 0);
  CHECK(fromZero.in({{-1, 0}, {1, 1}}) == std::vector<double>{-1, 0, 1, -1, 2, 4});
  CHECK(fromZero.squareOf(0) == Square{});
  CHECK_FALSE(fromZero.squareOf(-1));
  CHECK_FALSE(fromZero.squareOf(unbounded));
  const Labels fromOne(NumberingId::spiral, 1);
  CHECK(fromOne.at({10, 23}) == 2084);
  CHECK_FALSE(fromOne.squareOf(0));
}

TEST_CASE("A list of squares finds those in a rectangle") {
  const int seed = GENERATE(range(0, 50));
  Random random(seed);
  const Squares squares = random.several(random.between(0, 200), Rect::around({}, 10));
  const Rect area{random.in(Rect::around({-4, -4}, 8)), random.in(Rect::around({4, 4}, 8))};
  CAPTURE(seed, area);
  std::set<Square> expected(squares.begin(), squares.end());
  const SquareList list(squares);
  CHECK(list.contains(area.low) == expected.contains(area.low));

  std::erase_if(expected, [&](Square square) { return !area.contains(square); });
  Squares visited;
  list.forEachIn(area, [&](Square square) { visited.push_back(square); });
  CHECK(visited == Squares(expected.begin(), expected.end()));
}

}  // namespace knightwalk::test
