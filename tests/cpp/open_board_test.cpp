#include "path/open_board.hpp"

#include <algorithm>
#include <ranges>

#include "path/route_count.hpp"
#include "path/route_seek.hpp"
#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

OpenBoard openBoardOf(const Squares& leaps) {
  OpenBoard open(Piece::of(leaps).value());
  finish(open);
  return open;
}

/// The fewest moves of the leap (p, q) to `to`, by trying every net number of two of its moves up to `most`.
std::int64_t plainDistance(Square leap, Square to, std::int64_t most) {
  const std::int64_t p = leap.x;
  const std::int64_t q = leap.y;
  std::int64_t best = most + 1;
  for (std::int64_t a = -most; a <= most; ++a) {
    for (std::int64_t b = std::abs(a) - most; std::abs(a) + b <= most; ++b) {
      // What is left after a times (p, q) and b times (p, -q) must be c times (q, p) and d times (q, -p).
      const std::int64_t x = to.x - p * (a + b);
      if (x % q != 0) continue;
      const std::int64_t y = to.y - q * (a - b);
      if (y % p != 0 || (x / q + y / p) % 2 != 0) continue;
      best = std::min(best, std::abs(a) + std::abs(b) + std::max(std::abs(x / q), std::abs(y / p)));
    }
  }
  return best;
}

bool isLegal(const PathCase& question, std::span<const Square> route) {
  const Squares moves = plainMoves(question.leaps);
  const auto isIllegal = [&](Square from, Square to) {
    return !std::binary_search(moves.begin(), moves.end(), to - from) || std::ranges::count(question.blocked, to) > 0;
  };
  return route.front() == question.from && route.back() == question.to &&
         std::ranges::adjacent_find(route, isIllegal) == route.end();
}

std::int64_t movesOf(const PathCase& question) {
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  return search.moves();
}

std::uint64_t residueOf(RouteCount& count) {
  finish(count);
  const std::vector<std::uint8_t> bytes = count.bytes();
  std::uint64_t residue = 0;
  for (const std::uint8_t byte : std::views::reverse(bytes)) residue = (residue * 256 + byte) % PlainSearch::modulus;
  return residue;
}

}  // namespace

TEST_CASE("Open distances are the queue search's, for single leaps and for sums") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed);
  const std::int32_t longest = seed < 4 ? 16 : 5;
  const Squares leaps = random.several(seed % 2 == 0 ? 1 : random.between(2, 3), {{0, 1}, {longest, longest}});
  CAPTURE(seed, leaps);
  const Piece piece = Piece::of(leaps).value();
  const OpenBoard open = openBoardOf(leaps);
  // Moves can be ordered to stay within four of the straight line, so one quadrant with a margin will do.
  const Rect area{{0, 0}, {25 * longest, 25 * longest}};
  const PlainSearch plain({leaps, {}, {}, {}, {}}, area.grown(4 * longest));
  for (int i = 0; i < 1000; ++i) {
    const Square square = piece.ontoLattice(random.in(i % 2 == 0 ? area : Rect{{0, 0}, {20, 20}}));
    const Square mirrored{random.oneIn(2) ? square.x : -square.x, random.oneIn(2) ? square.y : -square.y};
    const std::int32_t moves = plain.distanceTo(square);
    if (open.distance(mirrored) != moves || !open.isWithin(mirrored, moves) || open.isWithin(mirrored, moves - 1)) {
      FAIL("Wrong at " << mirrored.x << "," << mirrored.y);
    }
  }
}

TEST_CASE("At any distance, a square is one move further than its nearest neighbour") {
  // Only the true distances are 0 at the origin and have this property everywhere else.
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  const std::int32_t longest = seed % 2 == 0 ? Piece::maxPart : seed < 8 ? 16 : 7;
  const Squares leaps = random.several(seed % 2 == 0 ? 1 : random.between(2, 8), {{0, 1}, {longest, longest}});
  CAPTURE(seed, leaps);
  const Piece piece = Piece::of(leaps).value();
  const OpenBoard open = openBoardOf(leaps);
  REQUIRE(open.distance({}) == 0);
  for (int i = 0; i < 100; ++i) {
    // This square lies beside the line of a move, where the distances are least regular.
    const Square move = piece.moves()[random.between<std::size_t>(0, piece.moves().size() - 1)];
    const std::int32_t times = random.between(0, 1 << random.between(0, 20));
    const Square aside = random.in(Rect::around({}, 1 << random.between(1, 29)));
    const Square square = piece.ontoLattice(Square{move.x * times, move.y * times} + aside);
    if (square == Square{}) continue;
    std::int64_t nearest = unbounded;
    for (const Square other : piece.moves()) nearest = std::min(nearest, open.distance(square + other));
    CAPTURE(square);
    REQUIRE(open.distance(square) == nearest + 1);
  }
}

TEST_CASE("A long leap's route is legal, and as short as any sum of its moves") {
  const int seed = GENERATE(range(0, 24));
  Random random(seed);
  const Squares extremes{{1, 100}, {49, 50}, {1, 1000}, {999, 1000}};
  const Square leap = seed < 4 ? extremes[static_cast<std::size_t>(seed)] : random.in({{1, 1}, {150, 150}});
  const Piece piece = Piece::of(Squares{leap}).value();
  const Square to = seed < 4 ? Square{1, 0} : piece.ontoLattice(random.in(Rect::around({}, 1 << seed % 15)));
  CAPTURE(seed, leap, to);
  const PathCase question{{leap}, {}, {}, {}, to};
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, {}, to);
  finish(search);
  REQUIRE(std::ssize(search.route()) == search.moves() + 1);
  CHECK(isLegal(question, search.route()));
  CHECK(search.moves() == plainDistance(leap, to, search.moves()));
}

TEST_CASE("Found with no search, the routes and their count are the queue search's") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const Squares leaps = random.several(random.between(1, 2), {{0, 1}, {5, 5}});
  const Square to = Piece::of(leaps).value().ontoLattice({random.between(140, 170), random.between(-60, 60)});
  PathCase question{leaps, {}, {}, {}, to};
  // Squares are blocked near either end, and on the route that would be taken without them.
  for (const Square end : {Square{}, to}) {
    for (const Square move : plainMoves(leaps)) {
      if (seed % 3 != 0 && random.oneIn(2)) question.blocked.push_back(end + move);
    }
  }
  if (seed % 3 == 2) {
    const Terrain terrain = question.terrain();
    RouteSearch search(terrain, {}, to);
    finish(search);
    if (search.moves() > 0) question.blocked.push_back(search.route()[search.route().size() / 2]);
  }
  CAPTURE(seed, leaps, to, question.blocked);
  const PlainSearch plain(question, (Rect{} | to).grown(90));
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, {}, to);
  finish(search);
  REQUIRE(search.moves() == plain.distanceTo(to));
  if (search.moves() < 0) return;
  if (question.blocked.empty()) CHECK(search.squaresSearched() == 0);
  const std::vector<Squares> routes = plain.routes(3);
  CHECK(listOf(search.route()) == routes.front());
  RouteCount count(search);
  CHECK(residueOf(count) == plain.routesTo(to));
  RouteSeek seek(search, Natural(2), false);
  finish(seek);
  CHECK(listOf(seek.route()) == routes.back());
}

TEST_CASE("Where a search would spend its budget, routes round blocked squares are still found and counted") {
  const int seed = GENERATE(range(0, 30));
  Random random(seed);
  const Squares leaps{random.in({{0, 1}, {3, 3}})};
  const Square to = Piece::of(leaps).value().ontoLattice({random.between(60, 90), random.between(-60, 60)});
  PathCase question{leaps, {}, random.several(4, Rect::around({}, 3)), {}, to};
  for (const Square square : random.several(4, Rect::around(to, 3))) {
    if (square != to) question.blocked.push_back(square);
  }
  CAPTURE(seed, leaps, to, question.blocked);
  const PlainSearch plain(question, (Rect{} | to).grown(70));
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, {}, to, 0);
  finish(search);
  REQUIRE(search.moves() == plain.distanceTo(to));
  CHECK(listOf(search.route()) == plain.routes(1).front());
  RouteCount count(search);
  CHECK(residueOf(count) == plain.routesTo(to));
}

TEST_CASE("Blocked squares near the ends cost the same however far apart those are") {
  const int seed = GENERATE(range(0, 20));
  Random random(seed);
  const Squares atStart = random.several(10, Rect::around({}, 3));
  const Squares atEnd = random.several(10, {{-3, -3}, {-1, 3}});
  const auto questionTo = [&](Square to) {
    PathCase question{{{2, 3}}, {}, atStart, {}, to};
    for (const Square offset : atEnd) question.blocked.push_back(to + offset);
    return question;
  };
  const Square near = random.in({{150, 0}, {170, 30}});
  CAPTURE(seed, near);
  const std::int64_t moves = PlainSearch(questionTo(near), (Rect{} | near).grown(40)).distanceTo(near);
  // Near an axis, each 6 squares further take 3,2 and 3,-2.
  for (const std::int32_t pairs : {2000, 150'000'000}) {
    CHECK(movesOf(questionTo(near + Square{6 * pairs, 0})) == moves + 2 * pairs);
  }
}

TEST_CASE("A far target inside a wide wall is soon seen to be walled in") {
  const Square to{100'000, 300};
  PathCase question{{{0, 1}}, {}, {}, {}, to};
  for (std::int32_t i = -60; i <= 60; ++i) {
    for (const Square offset : Squares{{i, -60}, {i, 60}, {-60, i}, {60, i}}) question.blocked.push_back(to + offset);
  }
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, {}, to);
  int slices = 0;
  while (search.advance()) ++slices;
  CHECK(search.verdict() == Verdict::targetEnclosed);
  // Waiting for the direct route to give up would take thousands of slices.
  CHECK(slices < 600);
}

TEST_CASE("The furthest squares are more moves apart than 32 bits hold") {
  constexpr std::int32_t far = Terrain::maxCoordinate;
  CHECK(movesOf({{{0, 1}}, {}, {}, {-far, -far}, {far, far}}) == 4'000'000'000);
  CHECK(movesOf({{{1, 1}}, {}, {}, {-far, far}, {far, -far}}) == 2'000'000'000);
  CHECK(movesOf({{{0, 1}, {0, 2}}, {}, {}, {-far, -far}, {far, far}}) == 2'000'000'000);
}

TEST_CASE("A count that is too much work is refused near its beginning") {
  const Terrain terrain = Terrain::of(Squares{{0, 1}, {1, 1}}, {}, {}).value();
  RouteSearch search(terrain, {}, {20'000, 0});
  finish(search);
  RouteCount count(search);
  finish(count);
  CHECK(count.bytes().empty());
  // The whole count would go through a hundred million squares.
  CHECK(count.squaresCounted() < 100'000);
}

TEST_CASE("A seek is refused early only where its memory would not have lasted") {
  const Terrain terrain = Terrain::of(GENERATE(knight, gnu), {}, {}).value();
  RouteSearch search(terrain, {}, {3000, 1701});
  finish(search);
  const auto slicesFor = [&](std::size_t bytesOfPlaces, bool isFound) {
    RouteSeek seek(search, Natural::ofBytes(std::vector<std::uint8_t>(bytesOfPlaces, 0xFF)), false, 2'000'000);
    int slices = 0;
    while (seek.advance()) ++slices;
    CHECK(seek.route().empty() != isFound);
    return slices;
  };
  CHECK(slicesFor(100, false) < slicesFor(12, true));
}

}  // namespace knightwalk::test
