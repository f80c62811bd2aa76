#include "path/queue_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "plain_search.hpp"

namespace knightwalk::test {

TEST_CASE("a queue search gives the plain distances, and its predecessors spell the first route") {
  Random random(GENERATE(range(0, 300)));
  const PathCase question = PathCase::random(random, 16);
  const PlainSearch plain(question, question.board());
  const QueueSearch search(question.terrain(), question.from, question.to);

  for (std::size_t i = 0; i < search.squares.size(); ++i) {
    REQUIRE(search.distances[i] == plain.distanceTo(search.squares[i]));
  }
  if (plain.distanceTo(question.to) < 0) {
    CHECK(search.taken == search.squares.size());
    return;
  }
  Squares route;
  for (auto at = static_cast<std::int32_t>(search.taken) - 1; at >= 0;
       at = search.predecessors[static_cast<std::size_t>(at)]) {
    route.insert(route.begin(), search.squares[static_cast<std::size_t>(at)]);
  }
  CHECK(route == plain.routes(1).front());
}

TEST_CASE("a queue search stops once too many squares have joined") {
  const Terrain open = Terrain::of(knight, {}, {}).value();
  // The start finds 8 squares, and the first of those 7 more.
  CHECK(QueueSearch(open, {}, {900, 0}, 8).taken == 1);
  CHECK(QueueSearch(open, {}, {900, 0}, 9).taken == 2);
  CHECK(QueueSearch(open, {}, {900, 0}, 9).squares.size() == 16);
}

TEST_CASE("each edge that touches an area is listed once") {
  Random random(GENERATE(range(0, 50)));
  const PathCase question = PathCase::random(random, 12);
  const Rect area = Rect::around(question.from, 3);
  const auto isFree = [&](Square square) {
    return question.board().contains(square) && std::ranges::count(question.blocked, square) == 0;
  };
  std::multiset<std::pair<Square, Square>> expected;
  const Grid board{question.board()};
  for (std::size_t i = 0; i < board.size(); ++i) {
    const Square a = board.cellAt(i);
    for (const Square move : plainMoves(question.leaps)) {
      const Square b = a + move;
      if (a < b && isFree(a) && isFree(b) && (area.contains(a) || area.contains(b))) expected.emplace(a, b);
    }
  }
  std::multiset<std::pair<Square, Square>> listed;
  const Squares ends = edgesIn(question.terrain(), area);
  for (std::size_t i = 0; i < ends.size(); i += 2) listed.insert(std::minmax(ends[i], ends[i + 1]));
  CHECK(listed == expected);
}

}  // namespace knightwalk::test
