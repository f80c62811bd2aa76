#include "path/route_search.hpp"

#include <algorithm>
#include <array>

#include "path/open_board.hpp"
#include "path/puzzle.hpp"
#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

struct Answer {
  Verdict verdict;
  std::int64_t moves;
  Squares route;
};

Answer solve(const PathCase& question, std::size_t pages = Flood::pageBudget) {
  const Terrain terrain = question.terrain();
  RouteSearch search(terrain, question.from, question.to, pages);
  finish(search);
  return {search.verdict(), search.moves(), listOf(search.route())};
}

bool isLegal(const PathCase& question, const Answer& answer) {
  const Squares moves = plainMoves(question.leaps);
  const auto isIllegal = [&](Square from, Square to) {
    return !std::binary_search(moves.begin(), moves.end(), to - from) || std::ranges::count(question.blocked, to) > 0 ||
           (question.size != Square{} && !question.board().contains(to));
  };
  return std::ssize(answer.route) == answer.moves + 1 && answer.route.front() == question.from &&
         answer.route.back() == question.to &&
         std::ranges::adjacent_find(answer.route, isIllegal) == answer.route.end();
}

Squares wallAround(Square centre, const Squares& leaps) {
  Squares wall = plainMoves(leaps);
  for (Square& square : wall) square = square + centre;
  return wall;
}

void requirePlainAnswer(const PathCase& question, const Rect& area) {
  const PlainSearch plain(question, area);
  const Answer answer = solve(question);
  REQUIRE(answer.moves == plain.distanceTo(question.to));
  if (answer.moves >= 0) {
    REQUIRE(answer.verdict == Verdict::found);
    REQUIRE(answer.route == plain.routes(1).front());
  } else {
    REQUIRE(answer.verdict >= Verdict::wrongColour);
    REQUIRE(answer.route.empty());
  }
}

}  // namespace

TEST_CASE("All 4,096 pairs of the chessboard have a legal route, of the known lengths") {
  std::array<int, 7> histogram{};
  for (int pair = 0; pair < 4096; ++pair) {
    const PathCase question{knight, {8, 8}, {}, {pair % 8, pair / 8 % 8}, {pair / 64 % 8, pair / 512}};
    const Answer answer = solve(question);
    REQUIRE(isLegal(question, answer));
    ++histogram.at(static_cast<std::size_t>(answer.moves));
  }
  CHECK(histogram == std::array{64, 336, 1080, 1536, 900, 176, 4});
}

TEST_CASE("Knight distances along an axis are those of OEIS A018837") {
  const std::vector<std::int64_t> published{
      0,  3,  2,  3,  2,  3,  4,  5,  4,  5,  6,  7,  6,  7,  8,  9,  8,  9,  10, 11, 10, 11, 12, 13, 12, 13, 14, 15,
      14, 15, 16, 17, 16, 17, 18, 19, 18, 19, 20, 21, 20, 21, 22, 23, 22, 23, 24, 25, 24, 25, 26, 27, 26, 27, 28, 29,
      28, 29, 30, 31, 30, 31, 32, 33, 32, 33, 34, 35, 34, 35, 36, 37, 36, 37, 38, 39, 38, 39, 40, 41, 40, 41, 42, 43};
  std::vector<std::int64_t> distances;
  for (int n = 0; n < std::ssize(published); ++n) distances.push_back(solve({knight, {}, {}, {}, {n, 0}}).moves);
  CHECK(distances == published);
}

TEST_CASE("The knight's closed form agrees with a queue search") {
  const PlainSearch plain({knight, {}, {}, {}, {}}, Rect::around({}, 70));
  const Grid grid{Rect::around({}, 60)};
  for (std::size_t i = 0; i < grid.size(); ++i) {
    REQUIRE(knightDistance(grid.cellAt(i)) == plain.distanceTo(grid.cellAt(i)));
  }
  CHECK(knightDistance({1, 1}) == 2);
  CHECK(knightDistance({2, 2}) == 4);
}

TEST_CASE("The open knight is exact between the furthest squares, and lists up to a million moves") {
  constexpr std::int32_t far = Terrain::maxCoordinate;
  const Answer across = solve({knight, {}, {}, {-far, -far}, {far, far}});
  CHECK(across.verdict == Verdict::tooLongToList);
  // Pairs of moves gain 3 along each axis: 666,666,666 pairs leave 2,2, and the last pair makes that 5,5 in 4 moves.
  CHECK(across.moves == 1'333'333'334);
  CHECK(solve({knight, {}, {}, {far, 0}, {-far, 0}}).moves == 1'000'000'000);

  const PathCase longest{knight, {}, {}, {far, far}, {far - 2'000'000, far}};
  const Answer listed = solve(longest);
  CHECK(listed.moves == 1'000'000);
  CHECK(isLegal(longest, listed));
  const Answer unlisted = solve({knight, {}, {}, {}, {2'000'001, 0}});
  CHECK(unlisted.verdict == Verdict::tooLongToList);
  CHECK(unlisted.moves == 1'000'001);
  CHECK(unlisted.route.empty());
}

TEST_CASE("On finite boards the route is the queue search's first, in the documented order") {
  const int seed = GENERATE(range(0, 1500));
  Random random(seed);
  const PathCase question = PathCase::random(random, seed % 20 == 0 ? 150 : 20);
  CAPTURE(seed, question.leaps, question.size, question.from, question.to);
  requirePlainAnswer(question, question.board());
}

TEST_CASE("On the endless board too, wherever the ends lie") {
  const int seed = GENERATE(range(0, 200));
  Random random(seed);
  const Square centre = seed % 2 == 0 ? Square{} : random.in(Rect::around({}, Terrain::maxCoordinate - 12));
  const Rect near = Rect::around(centre, 12);
  const PathCase question{random.leaps(4),
                          {},
                          random.several(random.oneIn(4) ? 0 : random.between(1, 700), near),
                          random.in(near),
                          random.in(near)};
  CAPTURE(seed, question.leaps, question.from, question.to);
  requirePlainAnswer(question, near.grown(50));
}

TEST_CASE("Ends 1,000 squares apart are within the budget for leaps up to 8") {
  // The wazir needs the most moves, and 0,8 with it the widest search for each move that counts.
  const Square far{1000, 1000};
  CHECK(solve({{{0, 1}}, {}, {}, {}, far}).moves == 2000);
  CHECK(solve({{{0, 1}, {0, 8}}, {}, {}, {}, far}).moves == 250);
  const PathCase question{{GENERATE(Square{1, 8}, Square{7, 8})}, {}, {{500, 500}}, {}, {1000, GENERATE(1, 1000)}};
  CAPTURE(question.leaps, question.to);
  requirePlainAnswer(question, Rect{{}, question.to}.grown(120));
}

TEST_CASE("A wall across the knight's direct route is searched around") {
  PathCase question{knight, {300, 300}, {}, {0, 0}, {299, 299}};
  for (std::int32_t x = 10; x < 300; ++x) question.blocked.insert(question.blocked.end(), {{x, 200}, {x, 201}});
  requirePlainAnswer(question, question.board());
}

TEST_CASE("Unreachable says why") {
  const Square far{1'000'000'000, 999'999'999};
  CHECK(solve({knight, {2, 2}, {}, {0, 0}, {1, 1}}).verdict == Verdict::startEnclosed);
  CHECK(solve({knight, {3, 3}, {}, {0, 0}, {1, 1}}).verdict == Verdict::targetEnclosed);
  CHECK(solve({knight, {3, 3}, {}, {1, 1}, {0, 0}}).verdict == Verdict::startEnclosed);
  CHECK(solve({knight, {8, 8}, {{7, 7}}, {0, 0}, {7, 7}}).verdict == Verdict::targetBlocked);
  CHECK(solve({{{1, 3}}, {}, {}, {}, far}).verdict == Verdict::wrongColour);
  CHECK(solve({{{0, 2}}, {}, {}, {}, {1, 1}}).verdict == Verdict::offLattice);
  CHECK(solve({{{2, 2}}, {}, {}, {}, {2, 0}}).verdict == Verdict::offLattice);
  CHECK(solve({{{3, 6}}, {}, {}, {}, far}).verdict == Verdict::offLattice);

  const Squares leaps = GENERATE(knight, gnu);
  const Square to = GENERATE_COPY(Square{40, 9}, far);
  CHECK(solve({leaps, {}, wallAround({}, leaps), {}, to}).verdict == Verdict::startEnclosed);
  CHECK(solve({leaps, {}, wallAround(to, leaps), {}, to}).verdict == Verdict::targetEnclosed);
}

TEST_CASE("A walled-in start is noticed even after the target's side has spent its budget") {
  PathCase question{{{0, 1}}, {}, {}, {}, {100'000, 0}};
  for (std::int32_t i = -60; i <= 60; ++i) {
    question.blocked.insert(question.blocked.end(), {{i, -60}, {i, 60}, {-60, i}, {60, i}});
  }
  CHECK(solve(question, 16).verdict == Verdict::startEnclosed);
}

TEST_CASE("A spent budget is never called unreachable") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed);
  const PathCase question{
      gnu, {}, random.several(seed % 3, Rect::around({500, 500}, 9)), {}, random.in(Rect::around({}, 150))};
  CAPTURE(seed, question.to);
  const Answer answer = solve(question, random.between<std::size_t>(0, 20));
  if (answer.verdict == Verdict::found) {
    CHECK(answer.route == solve(question).route);
  } else {
    CHECK(answer.verdict == Verdict::budgetSpent);
    CHECK(answer.moves == -1);
  }
}

TEST_CASE("A blocked start may be left, and is its own target") {
  CHECK(solve({knight, {8, 8}, {{0, 0}}, {0, 0}, {1, 1}}).moves == 4);
  CHECK(solve({knight, {1, 1}, {{0, 0}}, {0, 0}, {0, 0}}).route == Squares{{0, 0}});
}

TEST_CASE("A terrain refuses sizes and ends out of range") {
  CHECK_FALSE(Terrain::of(knight, {0, 8}, {}));
  CHECK_FALSE(Terrain::of(knight, {8, 4097}, {}));
  CHECK_FALSE(Terrain::of({}, {8, 8}, {}));
  CHECK_FALSE(Terrain::of(knight, {8, 8}, {}).value().canBeEnd({8, 0}));
  CHECK_FALSE(Terrain::of(knight, {}, {}).value().canBeEnd({0, -1'000'000'001}));
  CHECK(Terrain::of(knight, {8, 8}, {{1, 2}}).value().reachFrom({0, 0}) == Squares{{2, 1}});
}

TEST_CASE("A dealt puzzle can be solved") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  PathCase question = PathCase::random(random, 12);
  CAPTURE(seed);
  const Terrain terrain = question.terrain();
  const Grid board{question.board()};
  bool canMove = false;
  for (std::size_t i = 0; i < board.size(); ++i) {
    canMove = canMove || (terrain.isFree(board.cellAt(i)) && !terrain.reachFrom(board.cellAt(i)).empty());
  }
  const std::optional<Puzzle> puzzle = dealPuzzle(terrain, static_cast<std::uint32_t>(seed), {});
  REQUIRE(puzzle.has_value() == canMove);
  if (puzzle) {
    question.from = puzzle->from;
    CHECK(terrain.isFree(puzzle->from));
    CHECK(PlainSearch(question, question.board()).distanceTo(puzzle->to) > 0);
  }
}

TEST_CASE("The knight's puzzles take the moves that were asked for, and vary") {
  const Square size = GENERATE(Square{8, 8}, Square{4096, 4096}, Square{});
  const Terrain terrain = Terrain::of(knight, size, {}).value();
  std::set<Square> starts;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    const Puzzle puzzle = dealPuzzle(terrain, seed, {.moves = 5}).value();
    CHECK(solve({knight, size, {}, puzzle.from, puzzle.to}).moves == 5);
    starts.insert(puzzle.from);
  }
  CHECK(starts.size() >= 15);
}

}  // namespace knightwalk::test
