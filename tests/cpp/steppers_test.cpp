#include <algorithm>

#include "plain_walk.hpp"
#include "walk/divisor_sieve.hpp"
#include "walk/opening_stepper.hpp"
#include "walk/stepper.hpp"
#include "walk/walk_run.hpp"

namespace knightwalk::test {

TEST_CASE("Every numbering and distance agrees with the oracle far out, across tiles, axes and diagonals") {
  const int seed = GENERATE(range(0, 192));
  Random random(seed);
  WalkCase question{.leaps = random.leaps(std::array{3, 3, 20, 1000}[random.between(0U, 3U)]),
                    .layout = static_cast<NumberingId>(seed % numberingCount),
                    .choose = static_cast<ChoiceId>(seed / numberingCount % 4),
                    .stepsBack = true};
  const std::int32_t ring = std::array{256, 65'536, 29'990'000}[random.between(0U, 2U)];
  do {
    const Square way = random.in(Rect::around({}, 1));
    question.start = random.in(Rect::around({way.x * ring, way.y * ring}, random.oneIn(2) ? 4 : 200));
  } while (!question.isOnBoard(question.start) || !Numbering::of(question.layout).region().contains(question.start));
  for (const Square square : random.several(random.between(0, 1000), Rect::around(question.start, 40))) {
    if (question.isOnBoard(square)) question.blocked.push_back(square);
  }
  CAPTURE(seed, question.leaps, question.layout, question.choose, question.start);
  requireSame(engineWalk(question, 600), PlainWalk(question, 600));
}

TEST_CASE("Walks that start in the opening's grid agree with the oracle, as they reach and cross its rim") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed);
  const std::int32_t ring = random.between(OpeningStepper::rings - 12, OpeningStepper::rings);
  WalkCase question{.leaps = random.leaps(seed % 4 == 0 ? 30 : 4),
                    .stepsBack = true,
                    .side = random.oneIn(3) ? 2 * OpeningStepper::rings + random.between(1, 3) : 0,
                    .start = random.oneIn(2) ? Square{ring, -ring} : random.in(Rect::around({}, ring))};
  // With the middle blocked, the piece has to go outwards.
  const Grid middle{Rect::around({}, chebyshevLength(question.start) - 1)};
  for (std::size_t i = 0; i < middle.size(); ++i) question.blocked.push_back(middle.cellAt(i));
  CAPTURE(seed, question.leaps, question.start, question.side);
  requireSame(engineWalk(question, 3000), PlainWalk(question, 3000));
}

TEST_CASE("A walk whose limit falls in its first dead end goes on as the oracle does") {
  const WalkCase question{.stepsBack = true};
  MemoryBudget budget(runMemoryCap);
  Walk walk(question.rules(), budget);
  Track track;
  for (const std::int64_t limit : {2015, 6000}) {
    walk.aimAt(limit);
    follow(walk, track);
  }
  requireSame(track, PlainWalk(question, 6000));
}

TEST_CASE("A piece with 96 moves on hexagons agrees with the oracle, in its walk and in its recording") {
  const WalkCase question{.leaps = {{1, 2}, {1, 3}, {1, 4}, {2, 3}, {1, 5}, {2, 4}, {3, 4}, {2, 5}},
                          .layout = NumberingId::hexagonal,
                          .choose = GENERATE(ChoiceId::lowest, ChoiceId::divisors),
                          .stepsBack = true,
                          .side = 12};
  REQUIRE(question.rules().piece.moves().size() == Piece::maxMoves);
  const PlainWalk plain(question, 2000);
  requireSame(engineWalk(question, 2000), plain);

  WalkRun run(question.rules(), {.keeping = Keeping::everything});
  run.aimAt(2000);
  finish(run);
  CHECK(run.recording().track(0, plain.totals.moves + 1) == plain.squares);
}

TEST_CASE("Long leapers agree with the oracle as they pass diagonals, edges and blocked squares") {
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

TEST_CASE("A long leaper's trail from far away takes memory by the square, not by the tile") {
  const WalkCase question{.leaps = {{1, 100}}, .start = {-14'999'999, 15'000'000}};
  MemoryBudget budget(1'000'000);
  Walk walk(question.rules(), budget);
  walk.aimAt(20'000);
  Track track;
  follow(walk, track);
  requireSame(track, PlainWalk(question, 20'000));
  CHECK(std::ranges::all_of(track.squares, [&](Square square) { return walk.hasVisited(square); }));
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

  MemoryBudget set(runMemoryCap);
  MemoryBudget none(0);
  const Rules rules = question.rules();
  SquareSet taken(rules.blocked, set);
  taken.insert(rules.start);
  std::vector<std::uint8_t> codes(1000);
  const Stepper::Steps steps = tunedStepperFor(rules, 0, none)->makeMoves(rules.start, taken, codes);
  CHECK(steps.moves > 50);
  CHECK(steps.end == plain.squares[steps.moves]);
}

}  // namespace knightwalk::test
