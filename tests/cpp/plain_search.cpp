#include "plain_search.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace knightwalk::test {

Squares plainMoves(const Squares& leaps) {
  std::set<Square> moves;
  for (const auto [a, b] : leaps) {
    moves.insert({{a, b}, {-a, b}, {a, -b}, {-a, -b}, {b, a}, {-b, a}, {b, -a}, {-b, -a}});
  }
  return {moves.begin(), moves.end()};
}

PathCase PathCase::random(Random& random, std::int32_t largestSide) {
  PathCase question;
  question.leaps = random.leaps(random.oneIn(4) ? 11 : 3);
  question.size = random.in({{1, 1}, {largestSide, largestSide}});
  const int mostBlocked = random.oneIn(3) ? 0 : question.size.x * question.size.y / random.between(1, 20);
  question.blocked = random.several(random.between(0, mostBlocked), question.board().grown(1));
  question.from = random.in(question.board());
  question.to = random.in(question.board());
  return question;
}

PlainSearch::PlainSearch(const PathCase& question, const Rect& area)
    : from_(question.from),
      to_(question.to),
      moves_(plainMoves(question.leaps)),
      grid_{area},
      distances_(grid_.size(), -1),
      routes_(grid_.size()) {
  std::vector<bool> blocked(grid_.size());
  for (const Square square : question.blocked) {
    if (area.contains(square)) blocked[grid_.indexOf(square)] = true;
  }
  distances_[grid_.indexOf(from_)] = 0;
  routes_[grid_.indexOf(from_)] = 1;
  std::queue<Square> queue;
  for (queue.push(from_); !queue.empty(); queue.pop()) {
    const std::size_t here = grid_.indexOf(queue.front());
    for (const Square move : moves_) {
      const Square next = queue.front() + move;
      if (!area.contains(next) || blocked[grid_.indexOf(next)]) continue;
      const std::size_t there = grid_.indexOf(next);
      if (distances_[there] < 0) {
        distances_[there] = distances_[here] + 1;
        queue.push(next);
      }
      if (distances_[there] == distances_[here] + 1) routes_[there] = (routes_[there] + routes_[here]) % modulus;
    }
  }
}

std::int32_t PlainSearch::distanceTo(Square square) const {
  return grid_.cells.contains(square) ? distances_[grid_.indexOf(square)] : -1;
}

std::set<Square> PlainSearch::squaresOnRoutes() const {
  std::set<Square> useful{to_};
  for (Squares pending{to_}; !pending.empty();) {
    const Square square = pending.back();
    pending.pop_back();
    for (const Square move : moves_) {
      const Square before = square - move;
      const bool leadsHere = square != from_ && distanceTo(before) == distanceTo(square) - 1;
      if (leadsHere && useful.insert(before).second) pending.push_back(before);
    }
  }
  return useful;
}

std::vector<Squares> PlainSearch::routes(std::size_t most) const {
  std::vector<Squares> found;
  Squares route{from_};
  if (distanceTo(to_) >= 0) extend(route, squaresOnRoutes(), most, found);
  return found;
}

void PlainSearch::extend(Squares& route, const std::set<Square>& useful, std::size_t most,
                         std::vector<Squares>& found) const {
  if (route.back() == to_) found.push_back(route);
  Squares options;
  for (const Square move : moves_) {
    const Square next = route.back() + move;
    if (useful.contains(next) && distanceTo(next) == distanceTo(route.back()) + 1) options.push_back(next);
  }
  std::ranges::sort(options, {}, [&](Square s) { return std::tuple(squaredLength(s - to_), s.y, s.x); });
  for (const Square next : options) {
    if (found.size() == most) return;
    route.push_back(next);
    extend(route, useful, most, found);
    route.pop_back();
  }
}

}  // namespace knightwalk::test
