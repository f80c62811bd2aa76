#include "path/queue_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

/// The squares from an entry back to the end that found it.
Squares wayBack(const QueueSearch& search, std::int32_t entry) {
  Squares way;
  for (; entry >= 0; entry = search.entries[static_cast<std::size_t>(entry)].predecessor) {
    way.push_back(search.entries[static_cast<std::size_t>(entry)].square);
  }
  return way;
}

}  // namespace

TEST_CASE("each queue search takes squares at their plain distances, and reads back a shortest route") {
  const auto algorithm = GENERATE(Algorithm::breadthFirst, Algorithm::dijkstra, Algorithm::aStar, Algorithm::bothEnds);
  Random random(GENERATE(range(0, 150)));
  const PathCase question = PathCase::random(random, 16);
  const PlainSearch plain(question, question.board());
  const QueueSearch search(question.terrain(), question.from, question.to, algorithm);

  for (const QueueSearch::Entry& entry : search.entries) {
    if (entry.side == 0 && entry.taken != QueueSearch::never) REQUIRE(entry.distance == plain.distanceTo(entry.square));
  }
  REQUIRE(search.arrivals.empty() == (plain.distanceTo(question.to) < 0));
  std::ptrdiff_t moves = 0;
  for (const std::int32_t arrival : search.arrivals) moves += std::ssize(wayBack(search, arrival)) - 1;
  CHECK(moves == std::max(0, plain.distanceTo(question.to)));
  if (algorithm == Algorithm::breadthFirst && !search.arrivals.empty()) {
    const Squares way = wayBack(search, search.arrivals.front());
    CHECK(Squares(way.rbegin(), way.rend()) == plain.routes(1).front());
  }
}

TEST_CASE("a queue search stops once too many squares have joined") {
  const Terrain open = Terrain::of(knight, {}, {}).value();
  const auto searchOf = [&](std::size_t most) {
    return QueueSearch(open, {}, {900, 0}, Algorithm::breadthFirst, most);
  };
  // The start finds 8 squares, and the first of those 7 more.
  CHECK(searchOf(8).taken == 1);
  CHECK(searchOf(9).taken == 2);
  CHECK(searchOf(9).entries.size() == 16);
  CHECK(searchOf(9).isCut);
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
