#include <algorithm>
#include <set>

#include "plain_walk.hpp"
#include "walk/divisor_sieve.hpp"
#include "walk/shuttle.hpp"
#include "walk/tuned_steppers.hpp"

namespace knightwalk::test {

TEST_CASE("Every numbering and distance agrees with the oracle far out, across tiles, axes and diagonals") {
  const int seed = GENERATE(range(0, 144));
  Random random(seed);
  WalkCase question{.leaps = random.leaps(std::array{3, 3, 20, 1000}[random.between(0U, 3U)]),
                    .layout = static_cast<NumberingId>(seed % 6),
                    .choose = static_cast<ChoiceId>(seed / 6 % 4),
                    .stepsBack = true};
  const std::int32_t ring = std::array{256, 65'536, 29'990'000}[random.between(0U, 2U)];
  do {
    const Square way = random.in(Rect::around({}, 1));
    question.start = random.in(Rect::around({way.x * ring, way.y * ring}, random.oneIn(2) ? 4 : 200));
  } while (!question.isOnBoard(question.start));
  for (const Square square : random.several(random.between(0, 1000), Rect::around(question.start, 40))) {
    if (question.isOnBoard(square)) question.blocked.push_back(square);
  }
  CAPTURE(seed, question.leaps, question.layout, question.choose, question.start);
  requireSame(engineWalk(question, 600), PlainWalk(question, 600));
}

TEST_CASE("Long leapers agree with the oracle as they shuttle past diagonals, edges and blocked squares") {
  const int seed = GENERATE(range(0, 24));
  Random random(seed);
  const std::int32_t reach = random.between(33, seed % 2 == 0 ? 90 : 1000);
  const WalkCase question{.leaps = {{random.oneIn(2) ? random.between(1, 3) : reach - 1, reach}},
                          .stepsBack = true,
                          .side = random.oneIn(3) ? random.between(2 * reach + 1, 5 * reach) : 0,
                          .start = random.in(Rect::around({}, reach)),
                          .blocked = random.several(random.between(0, 500), Rect::around({}, reach))};
  CAPTURE(seed, question.leaps, question.side, question.start);
  requireSame(engineWalk(question, 8000), PlainWalk(question, 8000));
}

TEST_CASE("Whatever pair a shuttle is given, it makes only the moves that the rules ask for") {
  std::size_t shuttled = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const WalkCase question{.leaps = random.leaps(9), .start = random.in(Rect::around({}, 60))};
    const Rules rules = question.rules();
    MemoryBudget budget(Walk::memoryCap);
    SquareSet taken(rules.blocked, budget);
    for (const Square corner : Squares{{-200, -200}, {-200, 200}, {200, -200}, {200, 200}}) taken.contains(corner);
    taken.insert(rules.start);
    const PlainWalk plain(question, 100);
    const auto codeOf = [&](std::size_t move) {
      const std::span<const Square> moves = rules.piece.moves();
      const auto made = std::ranges::find(moves, plain.squares.at(move + 1) - plain.squares.at(move));
      return static_cast<std::uint8_t>(made - moves.begin());
    };
    std::array<std::uint8_t, 100> codes{};
    const std::uint8_t second = random.oneIn(4) ? random.between<std::uint8_t>(0, 3) : codeOf(1);
    const Stepper::Run run = Shuttle(rules.piece, rules.board).run({codeOf(0), second}, rules.start, taken, codes);
    if (run.moves == 0) continue;
    CAPTURE(seed);
    for (std::size_t move = 0; move < run.moves; ++move) REQUIRE(codes[move] == codeOf(move));
    REQUIRE(run.end == plain.squares[run.moves]);
    std::int64_t largest = 0;
    for (const Square square : std::span(plain.squares).subspan(1, run.moves)) {
      largest = std::max(largest, plainNumberAt(NumberingId::spiral, square));
    }
    REQUIRE(run.largest == largest);
    shuttled += run.moves;
  }
  CHECK(shuttled > 500);
}

TEST_CASE("A long leaper's trail from far away takes memory by the square, not by the tile") {
  const WalkCase question{.leaps = {{1, 100}}, .start = {-14'999'999, 15'000'000}};
  MemoryBudget budget(1'000'000);
  Walk walk(question.rules(), budget);
  walk.allow(20'000);
  Track track;
  follow(walk, track);
  requireSame(track, PlainWalk(question, 20'000));
  CHECK(std::ranges::all_of(track.squares, [&](Square square) { return walk.hasVisited(square); }));
}

TEST_CASE("A set of squares stays right while loose squares gather into tiles") {
  Random random(GENERATE(1, 2));
  // Some places get many squares, and most get a few.
  const auto pick = [&] {
    const Square place = random.in(Rect::around({}, random.oneIn(2) ? 12 : 200));
    return (place << SquareSet::tileShift) + random.in({{-3, -3}, {2, 2}});
  };
  Squares initial(500);
  std::ranges::generate(initial, pick);
  std::set<Square> expected(initial.begin(), initial.end());
  const SquareList list(initial);
  MemoryBudget budget(100'000'000);
  SquareSet set(list, budget, 100);
  std::size_t wrong = 0;
  for (int i = 0; i < 40'000; ++i) {
    const Square added = pick();
    set.insert(added);
    expected.insert(added);
    const Square asked = pick();
    if (set.peek(asked) != expected.contains(asked) || set.contains(asked) != expected.contains(asked)) ++wrong;
  }
  CHECK(wrong == 0);
  CHECK(std::ranges::all_of(expected, [&](Square square) { return set.contains(square); }));
  // Only a place that has a tile is brought to hand by one question.
  const auto hasTile = [&](Square square) {
    set.contains(square);
    return set.isAtHand(square);
  };
  CHECK(hasTile({}));
  CHECK_FALSE(hasTile({1'000'000, 0}));
  CHECK_FALSE(set.exhausted());
}

TEST_CASE("The sieve agrees with trial division, once it has been asked often enough") {
  MemoryBudget budget(1'000'000);
  DivisorSieve sieve(budget);
  // The second block takes the first one's place, and the last holds a square.
  for (const std::int64_t first : {std::int64_t{1}, std::int64_t{1} << 23, std::int64_t{70'001} * 70'001 - 20}) {
    CHECK(sieve.divisorsOf(first) == 0);
    for (int asked = 0; asked < 1000; ++asked) sieve.divisorsOf(first);
    const std::int64_t count = first < 10'000'000 ? 2000 : 40;
    for (std::int64_t n = first; n < first + count; ++n) REQUIRE(sieve.divisorsOf(n) == plainDivisorCount(n));
  }
}

TEST_CASE("Walks by primes and divisors agree with the oracle, whether or not there is memory to sieve") {
  const WalkCase question{.layout = GENERATE(NumberingId::spiral, NumberingId::zigzag),
                          .choose = GENERATE(ChoiceId::primes, ChoiceId::divisors),
                          .stepsBack = true};
  const PlainWalk plain(question, 15'000);
  requireSame(engineWalk(question, 15'000), plain);

  MemoryBudget set(Walk::memoryCap);
  MemoryBudget none(0);
  const Rules rules = question.rules();
  SquareSet taken(rules.blocked, set);
  taken.insert(rules.start);
  std::vector<std::uint8_t> codes(1000);
  const Stepper::Run run = tunedStepperFor(rules, 0, none)->run(rules.start, taken, codes);
  CHECK(run.moves > 50);
  CHECK(run.end == plain.squares[run.moves]);
}

}  // namespace knightwalk::test
