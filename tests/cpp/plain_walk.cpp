#include "plain_walk.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "plain_search.hpp"

namespace knightwalk::test {
namespace {

using Wide = std::int64_t;

Wide plainSpiral(Wide x, Wide y) {
  const Wide r = std::max(std::abs(x), std::abs(y));
  const Wide last = (2 * r + 1) * (2 * r + 1);
  if (y == -r) return last - (r - x);
  if (x == -r) return last - 2 * r - (y + r);
  if (y == r) return last - 4 * r - (x + r);
  return last - 6 * r - (r - y);
}

Wide plainDiamond(Wide x, Wide y) {
  const Wide r = std::abs(x) + std::abs(y);
  const Wide first = 2 * r * (r - 1) + 2;
  if (r == 0) return 1;
  return x > 0 ? first + y + r - 1 : first + 3 * r - 1 - y;
}

Wide plainHalfPlane(Wide x, Wide y) {
  const Wide r = std::max(std::abs(x), y);
  const Wide first = r * (2 * r - 1) + 1;
  if (x == r) return first + y;
  return y == r ? first + r + (r - x) : first + 3 * r + (r - y);
}

Square turned(Square cell) { return {-cell.y, cell.x + cell.y}; }

/// The cell is turned onto its ring's last side, which is the bottom row.
Wide plainHexagonal(Square cell) {
  const Wide r = plainRingOf(NumberingId::hexagonal, cell);
  Wide last = 3 * r * (r + 1) + 1;
  for (; r > 0 && (cell.y != -r || cell.x <= 0); last -= r) cell = turned(cell);
  return last - (r - cell.x);
}

}  // namespace

Squares plainMovesOn(NumberingId layout, const Squares& leaps) {
  if (layout != NumberingId::hexagonal) return plainMoves(leaps);
  std::set<Square> moves;
  for (Square leap : leaps) {
    for (int turn = 0; turn < 6; ++turn, leap = turned(leap)) moves.insert({leap, {leap.y, leap.x}});
  }
  return {moves.begin(), moves.end()};
}

std::int32_t plainRingOf(NumberingId layout, Square square) {
  const auto [x, y] = square;
  if (layout == NumberingId::hexagonal) return (std::abs(x) + std::abs(y) + std::abs(x + y)) / 2;
  const bool isDiagonal =
      layout == NumberingId::diamond || layout == NumberingId::diagonal || layout == NumberingId::zigzag;
  return isDiagonal ? std::abs(x) + std::abs(y) : std::max(std::abs(x), std::abs(y));
}

Wide plainNumberAt(NumberingId layout, Square square) {
  const Wide x = square.x;
  const Wide y = square.y;
  if (layout == NumberingId::spiral) return plainSpiral(x, y);
  if (layout == NumberingId::diamond) return plainDiamond(x, y);
  if (layout == NumberingId::hexagonal) return plainHexagonal(square);
  if (y < 0) return 0;
  if (layout == NumberingId::halfPlane) return plainHalfPlane(x, y);
  if (x < 0) return 0;
  if (layout == NumberingId::shells) return x >= y ? x * x + y + 1 : y * y + 2 * y - x + 1;
  if (layout == NumberingId::snake)
    return std::max(x, y) * (std::max(x, y) + 1) + 1 + (std::max(x, y) % 2 == 1 ? y - x : x - y);
  const Wide d = x + y;
  return d * (d + 1) / 2 + 1 + (layout == NumberingId::zigzag && d % 2 == 1 ? x : y);
}

Wide plainDivisorCount(Wide n) {
  Wide count = 0;
  for (Wide divisor = 1; divisor * divisor <= n; ++divisor) {
    if (n % divisor == 0) count += divisor * divisor == n ? 1 : 2;
  }
  return count;
}

WalkCase WalkCase::random(Random& random) {
  WalkCase question{.leaps = random.leaps(random.oneIn(4) ? 9 : 3)};
  if (!random.oneIn(3)) question.layout = static_cast<NumberingId>(random.between(0, numberingCount - 1));
  if (!random.oneIn(3)) question.choose = static_cast<ChoiceId>(random.between(0, 5));
  question.stepsBack = random.oneIn(2);
  if (random.oneIn(3)) question.side = random.between(1, 40);
  const Rect near = Rect::around({}, 25);
  do {
    question.start = random.in(near);
  } while (!question.isOnBoard(question.start));
  if (random.oneIn(2)) question.blocked = random.several(random.between(1, 600), near);
  if (random.oneIn(10)) question.blocked.push_back(question.start);
  return question;
}

Rules WalkCase::rules(std::int32_t base) const {
  const auto labelOf = [&](Square square) { return plainNumberAt(layout, square) - 1 + base; };
  WalkRequest request{.leaps = leaps,
                      .numbering = layout,
                      .choose = choose,
                      .trap = stepsBack ? TrapRule::back : TrapRule::stop,
                      .side = side,
                      .base = base,
                      .start = labelOf(start)};
  for (const Square square : blocked) request.blocked.push_back(static_cast<double>(labelOf(square)));
  return Rules::of(request).value();
}

bool WalkCase::isOnBoard(Square square) const {
  const auto fits = [&](std::int32_t coordinate, bool hasNegatives) {
    return hasNegatives ? coordinate >= -((side - 1) / 2) && coordinate <= side / 2 : coordinate < side;
  };
  if (plainNumberAt(layout, square) == 0) return false;
  if (layout == NumberingId::hexagonal) return side == 0 || plainRingOf(layout, square) < side;
  return side == 0 ||
         (fits(square.x, plainNumberAt(layout, {-1, 0}) != 0) && fits(square.y, plainNumberAt(layout, {0, -1}) != 0));
}

std::array<Wide, 3> WalkCase::rankOf(Square square) const {
  const Wide x = std::abs(square.x);
  const Wide y = std::abs(square.y);
  const Wide number = plainNumberAt(layout, square);
  if (layout == NumberingId::hexagonal) {
    const Wide squared = x * x + Wide{square.x} * square.y + y * y;
    if (choose == ChoiceId::euclidean) return {squared, 0, number};
    if (choose == ChoiceId::taxicab || choose == ChoiceId::chebyshev)
      return {plainRingOf(layout, square), squared, number};
  }
  if (choose == ChoiceId::euclidean) return {x * x + y * y, 0, number};
  if (choose == ChoiceId::taxicab) return {x + y, x * x + y * y, number};
  if (choose == ChoiceId::chebyshev) return {std::max(x, y), x * x + y * y, number};
  if (choose == ChoiceId::primes) return {plainDivisorCount(number) == 2 ? 0 : 1, 0, number};
  if (choose == ChoiceId::divisors) return {plainDivisorCount(number), 0, number};
  return {0, 0, number};
}

PlainWalk::PlainWalk(const WalkCase& question, Wide limit) {
  const Squares moves = plainMovesOn(question.layout, question.leaps);
  const auto isWithinEdge = [&](Square square) {
    return plainRingOf(question.layout == NumberingId::hexagonal ? question.layout : NumberingId::spiral, square) <=
           30'000'000;
  };
  std::unordered_set<std::uint64_t> taken{keyOf(question.start)};
  for (const Square square : question.blocked) taken.insert(keyOf(square));
  Squares stack{question.start};
  Squares free;
  for (bool justEntered = true;; ++totals.moves) {
    totals.at = stack.back();
    totals.largest = std::max(totals.largest, plainNumberAt(question.layout, totals.at));
    squares.push_back(totals.at);
    free.clear();
    for (const Square move : moves) {
      const Square next = totals.at + move;
      if (question.isOnBoard(next) && !taken.contains(keyOf(next))) free.push_back(next);
    }
    totals.stuck = free.empty();
    if (totals.stuck && justEntered) deadEnds.push_back(totals.moves);

    if (!std::ranges::all_of(free, isWithinEdge)) totals.state = RunState::atEdge;
    if (totals.moves == limit) totals.state = RunState::outOfMoves;
    if (totals.stuck && (!question.stepsBack || stack.size() == 1)) totals.state = RunState::trapped;
    if (totals.state != RunState::running) break;

    justEntered = !totals.stuck;
    if (justEntered) {
      stack.push_back(std::ranges::min(free, {}, [&](Square square) { return question.rankOf(square); }));
      taken.insert(keyOf(stack.back()));
      ++totals.squares;
    } else {
      stack.pop_back();
    }
  }
  totals.traps = std::ssize(deadEnds);
}

void follow(Walk& walk, Track& track) {
  if (track.squares.empty()) track.squares.push_back(walk.rules().start);
  while (walk.totals().state == RunState::running) {
    for (const std::uint8_t code : walk.advance())
      track.squares.push_back(track.squares.back() + walk.moveCodes().moveOf(code));
  }
  track.totals = walk.totals();
}

Track engineWalk(const WalkCase& question, Wide limit, Stepping stepping) {
  MemoryBudget budget(runMemoryCap);
  Walk walk(question.rules(), budget, stepping);
  walk.aimAt(limit);
  Track track;
  follow(walk, track);
  return track;
}

WalkTotals engineTotals(const WalkCase& question, Wide limit) {
  MemoryBudget budget(runMemoryCap);
  Walk walk(question.rules(), budget);
  walk.aimAt(limit);
  while (walk.totals().state == RunState::running) walk.advance();
  return walk.totals();
}

void requireSame(const Track& actual, const Track& expected) {
  const auto movesInCommon = std::ranges::mismatch(actual.squares, expected.squares).in1 - actual.squares.begin();
  REQUIRE(movesInCommon == std::ssize(expected.squares));
  REQUIRE(actual.squares.size() == expected.squares.size());
  REQUIRE(actual.totals.state == expected.totals.state);
  REQUIRE(actual.totals.moves == expected.totals.moves);
  REQUIRE(actual.totals.squares == expected.totals.squares);
  REQUIRE(actual.totals.largest == expected.totals.largest);
  REQUIRE(actual.totals.traps == expected.totals.traps);
  REQUIRE(actual.totals.at == expected.totals.at);
  REQUIRE(actual.totals.stuck == expected.totals.stuck);
}

}  // namespace knightwalk::test
