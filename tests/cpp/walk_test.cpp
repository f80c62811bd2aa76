#include <tuple>

#include "plain_search.hpp"
#include "plain_walk.hpp"
#include "rule/arithmetic.hpp"
#include "walk/spiral_stepper.hpp"

namespace knightwalk::test {

TEST_CASE("Random combinations of rules walk as the plain oracle does") {
  const int seed = GENERATE(range(0, 500));
  Random random(seed);
  const WalkCase question = WalkCase::random(random);
  const std::int64_t limit = random.between(0, question.choose >= ChoiceId::primes ? 400 : 3000);
  CAPTURE(seed, question.leaps, question.layout, question.choose, question.stepsBack, question.side, limit);
  requireSame(engineWalk(question, limit), PlainWalk(question, limit));
}

TEST_CASE("The fast paths agree with the oracle across tile edges, diagonals and numbers past 2^32") {
  const int seed = GENERATE(range(0, 160));
  Random random(seed);
  // From far out the piece runs inwards: along a diagonal if it starts near one, and along tile edges near an axis.
  const std::int32_t ring = std::array{256, 512, 32'768, 65'536, 500'000, 29'990'000}[random.between(0U, 5U)];
  const Square way = random.in(Rect::around({}, 1));
  WalkCase question{.leaps = random.leaps(std::array{3, 3, 12, 127, 140, 1000}[random.between(0U, 5U)]),
                    .stepsBack = !random.oneIn(4),
                    .start = random.in(Rect::around({way.x * ring, way.y * ring}, random.oneIn(2) ? 4 : 200))};
  if (random.oneIn(4)) question.side = 2 * chebyshevLength(question.start) + random.between(1, 9);
  if (question.side > numberedEdge) question.side = 0;
  if (random.oneIn(2)) question.blocked = random.several(3000, Rect::around(question.start, 60));
  CAPTURE(seed, question.leaps, question.start, question.stepsBack, question.side);
  requireSame(engineWalk(question, 3000), PlainWalk(question, 3000));
}

TEST_CASE("The tuned stepper and the plain one make the same walk") {
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  WalkCase question = WalkCase::random(random);
  question.layout = NumberingId::spiral;
  question.choose = ChoiceId::lowest;
  question.start = {};
  CAPTURE(seed, question.leaps, question.stepsBack, question.side);
  requireSame(engineWalk(question, 20'000, Stepping::fastest), engineWalk(question, 20'000, Stepping::plain));
}

TEST_CASE("The tuned stepper's run is the beginning of the plain one's") {
  const Rules rules = WalkCase{.leaps = GENERATE(knight, gnu, Squares{{2, 5}}), .start = {100, 30}}.rules();
  const auto runOf = [&](Stepper&& stepper, std::size_t most) {
    MemoryBudget budget(runMemoryCap);
    SquareSet taken(rules.blocked, budget);
    taken.insert(rules.start);
    std::vector<std::uint8_t> codes(most);
    const Stepper::Steps run = stepper.makeMoves(rules.start, taken, codes);
    codes.resize(run.moves);
    return std::tuple(codes, run.end, std::max(run.largest, spiralNumberAt(rules.start)));
  };
  const auto tuned = runOf(SpiralStepper(rules.piece, rules.board.bounds), 1000);
  REQUIRE(std::get<0>(tuned).size() > 10);
  CHECK(tuned == runOf(PlainStepper(rules, 0), std::get<0>(tuned).size()));
}

TEST_CASE("Long walks agree with the oracle as their laps cross many tiles") {
  const Squares leaps = GENERATE(knight, gnu, Squares{{1, 2}, {0, 2}}, Squares{{2, 6}}, Squares{{1, 100}});
  const WalkCase question{.leaps = leaps, .stepsBack = true};
  CAPTURE(leaps);
  requireSame(engineWalk(question, 300'000), PlainWalk(question, 300'000));
}

TEST_CASE("Short leaps agree with the oracle around the corner of a tile, on every side") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  const Square corner = random.in(Rect::around({}, 3)) << SquareSet::tileShift;
  const Rect near = Rect::around(corner, 14);
  WalkCase question{.leaps = random.several(random.between(1, 8), {{0, 1}, {3, 3}}),
                    .stepsBack = true,
                    .start = random.in(near),
                    .blocked = random.several(random.between(0, 300), near)};
  // A fence keeps the piece from running off to the centre.
  const Grid fenced{near.grown(3)};
  for (std::size_t i = 0; i < fenced.size(); ++i) {
    if (!near.contains(fenced.cellAt(i))) question.blocked.push_back(fenced.cellAt(i));
  }
  CAPTURE(seed, question.leaps, question.start);
  requireSame(engineWalk(question, 2000), PlainWalk(question, 2000));
}

TEST_CASE("A start of 10^12 works under every rule") {
  const WalkCase question{.choose = static_cast<ChoiceId>(GENERATE(range(0, 6))), .start = {-499'999, 500'000}};
  REQUIRE(plainNumberAt(NumberingId::spiral, question.start) == 1'000'000'000'000);
  const std::int64_t limit = question.choose >= ChoiceId::primes ? 2 : 2000;
  requireSame(engineWalk(question, limit), PlainWalk(question, limit));
}

TEST_CASE("The edge stops a walk, and is no trap") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  const auto layout = static_cast<NumberingId>(seed % numberingCount);
  // On hexagons the edge also cuts across the diagonal.
  const Square onDiagonal = layout == NumberingId::hexagonal ? Square{numberedEdge / 2, numberedEdge / 2}
                                                             : Square{numberedEdge, numberedEdge};
  const Square onAxis{numberedEdge, layout == NumberingId::hexagonal ? 0 : 12};
  const Rect corner = Rect::around((random.oneIn(2) ? onAxis : onDiagonal) - Square{6, 6}, 6);
  const WalkCase question{.leaps = random.leaps(4),
                          .layout = layout,
                          .choose = static_cast<ChoiceId>(random.between(0, 3)),
                          .stepsBack = random.oneIn(2),
                          .start = random.in(corner),
                          .blocked = random.several(random.between(0, 300), corner)};
  CAPTURE(seed, question.leaps, question.layout, question.start);
  requireSame(engineWalk(question, 200), PlainWalk(question, 200));

  const WalkTotals outwards = engineTotals({.leaps = {{0, 1}}, .start = {numberedEdge, 0}});
  CHECK(outwards.state == RunState::atEdge);
  CHECK(outwards.traps == 0);
}

TEST_CASE("A piece stuck after its last allowed move is trapped") {
  CHECK(engineTotals({}, 2014).state == RunState::outOfMoves);
  CHECK(engineTotals({}, 2015).state == RunState::trapped);
  CHECK(engineTotals({.stepsBack = true}, 2015).state == RunState::outOfMoves);
  CHECK(engineTotals({.side = 1}, 0).state == RunState::trapped);
  CHECK(engineTotals({}, 0).state == RunState::outOfMoves);
}

TEST_CASE("Stepping back visits a whole bounded board, and ends on the start") {
  const WalkTotals totals = engineTotals({.stepsBack = true, .side = 600});
  CHECK(totals.state == RunState::trapped);
  CHECK(totals.squares == 360'000);
  CHECK(totals.moves == 719'998);
  CHECK(totals.at == Square{});
}

TEST_CASE("A walk resumed with a raised limit is the same walk") {
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  WalkCase question = WalkCase::random(random);
  if (question.choose >= ChoiceId::primes) question.choose = ChoiceId::lowest;
  CAPTURE(seed);
  MemoryBudget budget(runMemoryCap);
  Walk walk(question.rules(), budget);
  Track track;
  for (std::int64_t limit = 0; limit < 2500; limit += random.oneIn(2) ? 1 : random.between(0, 1200)) {
    walk.aimAt(limit);
    follow(walk, track);
    requireSame(track, PlainWalk(question, limit));
  }
}

TEST_CASE("A walk can stop in each dead end in turn") {
  const WalkCase question{
      .choose = GENERATE(ChoiceId::lowest, ChoiceId::euclidean), .stepsBack = true, .side = GENERATE(0, 30)};
  const PlainWalk plain(question, 40'000);
  REQUIRE_FALSE(plain.deadEnds.empty());
  MemoryBudget budget(runMemoryCap);
  Walk walk(question.rules(), budget);
  Track track;
  for (const std::int64_t move : plain.deadEnds) {
    const std::int64_t trap = walk.totals().traps + 1;
    for (int asked = 0; asked < 2; ++asked) {
      walk.aimAt(40'000, trap);
      follow(walk, track);
      REQUIRE(walk.totals().moves == move);
      REQUIRE(walk.totals().stuck);
    }
  }
  walk.aimAt(40'000);
  follow(walk, track);
  requireSame(track, plain);
}

TEST_CASE("A limit on traps that is already met stops the walk in its next dead end") {
  MemoryBudget budget(runMemoryCap);
  Walk walk(WalkCase{.stepsBack = true}.rules(), budget);
  Track track;
  walk.aimAt(10'000, 0);
  follow(walk, track);
  CHECK(walk.totals().moves == 2015);
}

TEST_CASE("The memory cap ends a walk with every move so far right") {
  const WalkCase question{.leaps = {GENERATE(Square{1, 2}, Square{1, 1000})},
                          .choose = GENERATE(ChoiceId::lowest, ChoiceId::taxicab),
                          .stepsBack = true,
                          .start = {40'000, 9000}};
  const std::size_t cap = GENERATE(0U, 30'000U, 200'000U);
  CAPTURE(question.leaps, question.choose, cap);
  MemoryBudget budget(cap);
  Walk walk(question.rules(), budget);
  walk.aimAt(1'000'000);
  Track track;
  follow(walk, track);
  CHECK(track.totals.state == RunState::outOfMemory);
  CHECK(budget.used() <= cap);
  CHECK(track.squares == PlainWalk(question, track.totals.moves).squares);
}

TEST_CASE("Memory follows the frontier, even where no tile ever fills") {
  // One keeps to a lattice, and the other runs along an axis (OEIS A316671).
  const WalkCase question =
      GENERATE(WalkCase{.leaps = {{0, 16}}}, WalkCase{.leaps = {{1, 1}}, .layout = NumberingId::diagonal});
  MemoryBudget budget(16'000'000);
  Walk walk(question.rules(), budget);
  walk.aimAt(1'000'000);
  Track track;
  follow(walk, track);
  CHECK(track.totals.state == RunState::outOfMoves);
  std::set<Square> tiles;
  for (const Square square : track.squares) tiles.insert(square >> SquareSet::tileShift);
  CHECK(tiles.size() * sizeof(SquareSet::Bits) > 30'000'000);
}

TEST_CASE("Pieces on a very sparse lattice walk as the plain oracle does") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  const std::int32_t spacing = std::array{32, 33, 63, 64, 250, 333}[random.between(0U, 5U)];
  const auto spread = [&](Square square) { return Square{square.x * spacing, square.y * spacing}; };
  WalkCase question{.leaps = random.leaps(3),
                    .layout = static_cast<NumberingId>(random.between(0, numberingCount - 1)),
                    .stepsBack = true,
                    .start = random.in({{0, 0}, {500, 500}})};
  for (Square& leap : question.leaps) leap = spread(leap);
  // Half are beside the lattice, where they must block nothing.
  for (const Square offset : random.several(100, Rect::around({}, 12))) {
    const Square square = question.start + spread(offset) + Square{random.between(0, 1), 0};
    if (question.isOnBoard(square)) question.blocked.push_back(square);
  }
  CAPTURE(seed, question.leaps, question.layout, question.start);
  MemoryBudget budget(runMemoryCap);
  Walk walk(question.rules(), budget);
  walk.aimAt(1000);
  Track track;
  follow(walk, track);
  requireSame(track, PlainWalk(question, 1000));
  CHECK(walk.hasVisited(track.totals.at) == (std::ranges::count(question.blocked, track.totals.at) == 0));
  CHECK_FALSE(walk.hasVisited(track.totals.at + Square{1, 0}));
}

TEST_CASE("A very sparse lattice takes no more tiles than a dense one") {
  MemoryBudget budget(1'000'000);
  Walk walk(WalkCase{.leaps = {{0, 1000}}}.rules(), budget);
  walk.aimAt(200'000);
  Track track;
  follow(walk, track);
  CHECK(track.totals.state == RunState::outOfMoves);
}

TEST_CASE("Rules refuse values out of range") {
  const WalkRequest good{.leaps = knight};
  const auto isAccepted = [&](auto change) {
    WalkRequest request = good;
    change(request);
    return Rules::of(request).has_value();
  };
  CHECK(Rules::of(good));
  CHECK_FALSE(isAccepted([](WalkRequest& r) { r.leaps = {}; }));
  CHECK_FALSE(isAccepted([](WalkRequest& r) { r.side = -1; }));
  CHECK_FALSE(isAccepted([](WalkRequest& r) { r.start = 0; }));
  CHECK_FALSE(Rules::of({.leaps = knight, .side = 3, .start = 10}));
}

TEST_CASE("Primes and divisors agree with trial division") {
  Random random(1);
  std::vector<std::int64_t> numbers;
  for (std::int64_t n = 1; n < 3000; ++n) numbers.push_back(n);
  for (int i = 0; i < 200; ++i) numbers.push_back(random.between<std::int64_t>(3'000'000'000, 9'000'000'000));
  for (const std::int64_t n : numbers) {
    CAPTURE(n);
    const std::int64_t divisors = plainDivisorCount(n);
    REQUIRE(divisorCount(n) == divisors);
    REQUIRE(isPrime(n) == (divisors == 2));
  }
}

TEST_CASE("Primes and divisors are right up to 2^53") {
  // Composites that pass the test to the first several bases, each written as its factors.
  CHECK_FALSE(isPrime(std::int64_t{151} * 751 * 28'351));
  CHECK_FALSE(isPrime(std::int64_t{6763} * 10'627 * 29'947));
  CHECK_FALSE(isPrime(std::int64_t{10'670'053} * 32'010'157));
  CHECK(isPrime((std::int64_t{1} << 53) - 111));
  CHECK(divisorCount(std::int64_t{1} << 53) == 54);
  CHECK(divisorCount(std::int64_t{32'010'157} * 32'010'157) == 3);
  CHECK(divisorCount(std::int64_t{10'670'053} * 32'010'157) == 4);
  CHECK(divisorCount(std::int64_t{65'537} * 65'537 * 65'537) == 4);
}

}  // namespace knightwalk::test
