#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "path/route_count.hpp"
#include "path/route_web.hpp"
#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// Without leading zeros, so empty where the budget was spent.
Bytes countOf(const PathCase& question, std::int64_t budget = RouteCount::workBudget) {
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  RouteCount count(search, budget);
  finish(count);
  Bytes bytes = count.bytes();
  while (!bytes.empty() && bytes.back() == 0) bytes.pop_back();
  return bytes;
}

std::uint64_t residueOf(const Bytes& bytes) {
  std::uint64_t residue = 0;
  for (const std::uint8_t byte : std::views::reverse(bytes)) residue = (residue * 256 + byte) % PlainSearch::modulus;
  return residue;
}

PathCase betweenCorners(std::int32_t side) { return {knight, {side, side}, {}, {0, 0}, {side - 1, side - 1}}; }

/// A question with a route, and few enough routes to list them all.
PathCase listableCase(Random& random) {
  for (;;) {
    PathCase question = PathCase::random(random, 14);
    const Rect area = question.board().grown(random.oneIn(4) ? 60 : 0);
    if (area != question.board()) question.size = {};
    const std::uint64_t routes = PlainSearch(question, area).routesTo(question.to);
    if (routes > 0 && routes < 500) return question;
  }
}

std::vector<Squares> plainRoutes(const PathCase& question) {
  return PlainSearch(question, question.size == Square{} ? Rect::around({}, 80) : question.board()).routes(SIZE_MAX);
}

}  // namespace

TEST_CASE("Routes between opposite corners are counted as in OEIS A120399") {
  const std::vector<std::uint64_t> published{
      1,      0,         2,        2,      8,         4,        6,       108,        40,       20,
      858,    252,       70,       5596,   1344,      252,      32814,   6600,       924,      179696,
      30888,  3432,      937794,   140140, 12870,     4721964,  622336,  48620,      23127208, 2720952,
      184756, 110809672, 11757200, 705432, 521527428, 50338904, 2704156, 2418585240, 213955200};
  std::vector<std::uint64_t> counts;
  for (int side = 1; side <= std::ssize(published); ++side) counts.push_back(residueOf(countOf(betweenCorners(side))));
  CHECK(counts == published);
  CHECK(countOf({knight, {8, 8}, {}, {0, 0}, {1, 1}}) == Bytes{10});
}

TEST_CASE("The count between corners first passes 64 bits at 86 by 86") {
  for (std::int32_t side = 80; side < 86; ++side) CHECK(countOf(betweenCorners(side)).size() <= 8);
  CHECK(countOf(betweenCorners(86)).size() == 9);
}

TEST_CASE("Counts agree with a queue search") {
  const int seed = GENERATE(range(0, 400));
  Random random(seed);
  const PathCase question = PathCase::random(random, seed % 10 == 0 ? 200 : 24);
  CAPTURE(seed, question.leaps, question.size, question.from, question.to);
  CHECK(residueOf(countOf(question)) == PlainSearch(question, question.board()).routesTo(question.to));
}

TEST_CASE("Knight routes of 1,000 moves are counted") {
  // Near an axis and near a diagonal, with the most slack that parity allows.
  const PathCase question =
      GENERATE(PathCase{knight, {}, {}, {}, {1997, 1}}, PathCase{knight, {}, {}, {}, {1498, 1498}},
               PathCase{knight, {}, {{1000, 0}}, {}, {1997, 1}});
  CAPTURE(question.to, question.blocked);
  const PlainSearch plain(question, (Rect{{0, -520}, {0, 520}} | question.to).grown(10));
  REQUIRE(plain.distanceTo(question.to) == 1000);
  const Bytes count = countOf(question);
  CHECK(count.size() > 120);
  CHECK(residueOf(count) == plain.routesTo(question.to));
}

TEST_CASE("A count past its budget gives nothing") {
  CHECK(countOf(betweenCorners(200), 200'000).empty());
  CHECK(countOf({knight, {}, {}, {}, {1'000'000'000, 500'000'000}}).empty());
}

TEST_CASE("Next and previous go through every route in order, and round") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const PathCase question = listableCase(random);
  CAPTURE(seed, question.leaps, question.size, question.from, question.to);
  const std::vector<Squares> routes = plainRoutes(question);
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  while (search.measure()) {
  }
  for (const Squares& route : routes) {
    REQUIRE(listOf(search.route()) == route);
    search.turnRoute(false);
  }
  for (const Squares& route : std::views::reverse(routes)) {
    search.turnRoute(true);
    REQUIRE(listOf(search.route()) == route);
  }
}

TEST_CASE("The web weighs each move and square by the routes that use it") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const PathCase question = listableCase(random);
  const Grid grid{Rect::around({1, 1}, 6), random.between(0, 2)};
  CAPTURE(seed, question.leaps, question.size, question.from, question.to);
  const std::vector<Squares> routes = plainRoutes(question);
  std::map<std::pair<Square, Square>, double> moveShares;
  std::map<Square, double> squareShares;
  for (const Squares& route : routes) {
    const double share = 1 / static_cast<double>(routes.size());
    for (const Square square : route) squareShares[square] += share;
    for (std::size_t i = 1; i < route.size(); ++i) moveShares[{route[i - 1], route[i]}] += share;
  }

  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  RouteWeb web(search);
  finish(web);
  REQUIRE(web.isComplete());

  const Rect everywhere = Rect::around({}, 100);
  const std::vector<double> moves = web.movesIn(everywhere, moveShares.size());
  REQUIRE(moves.size() == 5 * moveShares.size());
  const auto squareAt = [&](std::size_t i) {
    return Square{static_cast<std::int32_t>(moves[i]), static_cast<std::int32_t>(moves[i + 1])};
  };
  for (std::size_t i = 0; i < moves.size(); i += 5) {
    REQUIRE(std::abs(moves[i + 4] - moveShares.at({squareAt(i), squareAt(i + 2)})) < 1e-5);
  }
  if (!moveShares.empty()) CHECK(web.movesIn(everywhere, moveShares.size() - 1).empty());
  CHECK(web.movesIn(Rect::around({500, 500}, 9), 1000).empty());

  std::vector<double> expected(grid.size(), -1);
  for (const auto& [square, share] : squareShares) {
    if (!grid.squares().contains(square)) continue;
    double& largest = expected[grid.indexOf(square >> grid.shift)];
    largest = std::max(largest, share);
  }
  CHECK(std::ranges::equal(web.sharesIn(grid), expected, [](double a, double b) { return std::abs(a - b) < 1e-5; }));
}

TEST_CASE("Shares stay right where the routes outnumber a double") {
  const PathCase question{knight, {4096, 8}, {}, {0, 0}, {4000, 0}};
  REQUIRE(countOf(question).size() * 8 > 1100);
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  RouteWeb web(search);
  finish(web);
  CHECK(std::abs(web.sharesIn({{question.to, question.to}}).front() - 1) < 1e-3);
}

}  // namespace knightwalk::test
