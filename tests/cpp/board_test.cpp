#include <algorithm>
#include <set>

#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "board/square_set.hpp"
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
      REQUIRE(numberings()[0].squareOf(number) == at);
      REQUIRE(plainNumberAt(Layout::spiral, at) == number);
      at = at + heading;
    }
    heading = {-heading.y, heading.x};
  }
}

TEST_CASE("Every numbering goes both ways, out to the edge") {
  const int layout = GENERATE(range(0, 6));
  CAPTURE(layout);
  const Numbering& numbering = numberings()[static_cast<std::size_t>(layout)];
  for (std::int64_t number = 1; number <= 3000; ++number) {
    REQUIRE(numbering.numberAt(numbering.squareOf(number).value()) == number);
  }

  // Formulas change on the axes and diagonals, and roots are least exact where a ring begins.
  Random random(layout);
  Squares squares = random.several(2000, numbering.region());
  for (const std::int32_t ring : {2, 32'768, 46'341, 65'536, random.between(1, numberedEdge), numberedEdge}) {
    for (const Square way : plainMoves({{0, 1}, {1, 1}})) {
      const Grid around{Rect::around({way.x * ring, way.y * ring}, 2) & numbering.region()};
      for (std::size_t i = 0; i < around.size(); ++i) squares.push_back(around.cellAt(i));
    }
  }
  for (const Square square : squares) {
    const std::int64_t number = numbering.numberAt(square);
    REQUIRE(number == plainNumberAt(static_cast<Layout>(layout), square));
    REQUIRE(number < std::int64_t{1} << 53);
    REQUIRE(numbering.squareOf(number) == square);
  }

  CHECK_FALSE(numbering.squareOf(0));
  CHECK_FALSE(numbering.squareOf(plainNumberAt(static_cast<Layout>(layout), {numberedEdge + 1, 0})));
  CHECK_FALSE(numbering.squareOf(std::int64_t{1} << 53));
  CHECK_FALSE(numbering.squareOf(INT64_MAX));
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

TEST_CASE("A set of squares stays right while equal tiles are merged and parted again") {
  // Few squares in each of many tiles, so that most tiles have a twin.
  Random random(1);
  const auto pick = [&] {
    return (random.in(Rect::around({}, 30)) << SquareSet::tileShift) + random.in({{-1, 0}, {0, 1}});
  };
  Squares initial(500);
  std::ranges::generate(initial, pick);
  std::set<Square> expected(initial.begin(), initial.end());
  const SquareList list(initial);
  Allowance allowance(Walk::memoryCap);
  SquareSet set(list, allowance);
  for (int i = 0; i < 10'000; ++i) {
    const Square added = pick();
    set.insert(added);
    expected.insert(added);
    const Square asked = pick();
    REQUIRE(set.peek(asked) == expected.contains(asked));
    REQUIRE(set.contains(asked) == expected.contains(asked));
  }
  CHECK_FALSE(set.exhausted());
  CHECK(allowance.used() < sizeof(SquareSet::Bits) * 61 * 61 / 2);
}

TEST_CASE("An allowance grants up to its cap") {
  Allowance allowance(100);
  CHECK(allowance.take(60));
  CHECK_FALSE(allowance.take(41));
  allowance.giveBack(10);
  CHECK(allowance.take(50));
  CHECK(allowance.used() == 100);
  CHECK_FALSE(allowance.take(SIZE_MAX));
}

}  // namespace knightwalk::test
