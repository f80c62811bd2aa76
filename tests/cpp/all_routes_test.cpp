#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "path/route_count.hpp"
#include "path/route_seek.hpp"
#include "path/route_web.hpp"
#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// The count's bytes without leading zeros, and so none where the budget was spent.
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
  // The targets lie near an axis and near a diagonal, with the most slack that parity allows.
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
  CHECK(countOf({knight, {}, {}, {}, {1'000'000'000, 0}}).empty());
}

TEST_CASE("A seek finds the route at any index from either end, and stops at the other") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const PathCase question = listableCase(random);
  CAPTURE(seed, question.leaps, question.size, question.from, question.to);
  const std::vector<Squares> routes = plainRoutes(question);
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  for (std::uint32_t index = 0; index < routes.size() + 2; ++index) {
    const std::size_t reached = std::min<std::size_t>(index, routes.size() - 1);
    for (const bool backwards : {false, true}) {
      RouteSeek seek(search, Natural(index), backwards);
      finish(seek);
      REQUIRE(listOf(seek.route()) == routes[backwards ? routes.size() - 1 - reached : reached]);
      REQUIRE(seek.ranOut() == (index != reached));
    }
  }
}

TEST_CASE("A seek goes on from another's route, either way") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const PathCase question = listableCase(random);
  CAPTURE(seed, question.leaps, question.size, question.from, question.to);
  const std::vector<Squares> routes = plainRoutes(question);
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  auto seek = std::make_unique<RouteSeek>(search, Natural(), false);
  finish(*seek);
  std::ptrdiff_t index = 0;
  for (int hop = 0; hop < 30; ++hop) {
    const int places = random.oneIn(2) ? random.between(-1, 1) : random.between(-60, 60);
    seek = std::make_unique<RouteSeek>(*seek, Natural(static_cast<std::uint32_t>(std::abs(places))), places < 0);
    finish(*seek);
    index = std::clamp<std::ptrdiff_t>(index + places, 0, std::ssize(routes) - 1);
    REQUIRE(listOf(seek->route()) == routes[static_cast<std::size_t>(index)]);
  }
}

TEST_CASE("A seek past its memory gives nothing, and one to either end needs none") {
  const PathCase question = betweenCorners(86);
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to);
  finish(search);
  const auto lengthAt = [&](Natural places, bool backwards, std::size_t memory) {
    RouteSeek seek(search, std::move(places), backwards, memory);
    finish(seek);
    return std::ssize(seek.route());
  };
  CHECK(lengthAt(Natural::ofBytes(Bytes(8, 0xFF)), false, 10'000) == 0);
  CHECK(lengthAt(Natural::ofBytes(Bytes(8, 0xFF)), false, RouteSeek::memoryCap) == search.moves() + 1);
  CHECK(lengthAt(Natural(), true, 0) == search.moves() + 1);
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
  const WebMoves moves = web.movesIn(everywhere, moveShares.size());
  REQUIRE(moves.shares.size() == moveShares.size());
  REQUIRE(moves.ends.size() == 2 * moveShares.size());
  for (std::size_t i = 0; i < moves.shares.size(); ++i) {
    REQUIRE(std::abs(moves.shares[i] - moveShares.at({moves.ends[2 * i], moves.ends[2 * i + 1]})) < 1e-5);
  }
  if (!moveShares.empty()) CHECK(web.movesIn(everywhere, moveShares.size() - 1).ends.empty());
  CHECK(web.movesIn(Rect::around({500, 500}, 9), 1000).ends.empty());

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
