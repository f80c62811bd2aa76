#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numbers>

#include "history/trail.hpp"
#include "plain_walk.hpp"
#include "walk/visits.hpp"

namespace knightwalk::test {
namespace {

/// A recorded walk beside the oracle's.
struct Recorded {
  Recorded(const WalkCase& question, std::int64_t limit, RecordingLimits limits = {}, std::size_t cap = runMemoryCap)
      : job(question.rules(), {.keeping = Keeping::everything, .memoryCap = cap}, limits), plain(question, limit) {
    goOn(limit);
  }

  void goOn(std::int64_t limit) {
    job.aimAt(limit);
    finish(job);
  }

  std::vector<Visit> visits(Square centre, bool inReach) {
    Visits lookup(job, centre, inReach);
    finish(lookup);
    return lookup.all();
  }

  Squares plainTrack(std::int64_t first, std::int64_t count) const {
    const auto end = std::min(first + count, std::ssize(plain.squares));
    return {plain.squares.begin() + first, plain.squares.begin() + end};
  }

  std::vector<float> plainRaster(const Grid& grid) const {
    std::vector<float> raster(grid.size(), VisitRaster::unvisited);
    for (std::size_t move = plain.squares.size(); move-- > 0;) {
      const Square cell = plain.squares[move] >> grid.shift;
      if (grid.cells.contains(cell)) raster[grid.indexOf(cell)] = static_cast<float>(move);
    }
    return raster;
  }

  /// The moves up to `last` whose lines may cross `area`.
  std::vector<std::int64_t> plainLines(const Rect& area, std::int64_t first, std::int64_t last) const {
    std::vector<std::int64_t> moves;
    for (std::int64_t move = first + 1; move <= last; ++move) {
      const Squares ends = plainTrack(move - 1, 2);
      if (!((Rect{ends[0], ends[0]} | ends[1]) & area).empty()) moves.push_back(move);
    }
    return moves;
  }

  /// Checks that a trail's points are the walk's, and returns the moves that it draws as lines.
  std::vector<std::int64_t> linesOf(const Trail& trail) const {
    std::vector<std::int64_t> moves;
    const Points& points = trail.points();
    for (std::size_t i = 0; i < points.moves.size(); ++i) {
      const double move = points.moves[i];
      REQUIRE(points.squares[i] == plain.squares.at(static_cast<std::size_t>(move)));
      if (i > 0 && points.moves[i - 1] + 1 == move) moves.push_back(static_cast<std::int64_t>(move));
    }
    return moves;
  }

  WalkRun job;
  Recording& recording = job.recording();
  PlainWalk plain;
};

WalkCase quickCase(Random& random) {
  WalkCase question = WalkCase::random(random);
  if (question.choose >= ChoiceId::primes) question.choose = ChoiceId::lowest;
  return question;
}

Rect boundsOf(const Squares& squares) {
  Rect bounds{squares.front(), squares.front()};
  for (const Square square : squares) bounds = bounds | square;
  return bounds;
}

double plainLateness(double move, double label) { return (move - label) / std::sqrt(std::max(label, 1.0)); }

double plainTurns(Square leap, NumberingId layout = NumberingId::spiral) {
  const double yAxis = std::numbers::pi / (layout == NumberingId::hexagonal ? 3 : 2);
  const double angle = std::atan2(leap.y * std::sin(yAxis), leap.x + leap.y * std::cos(yAxis));
  return std::fmod(angle / (2 * std::numbers::pi) + 1, 1);
}

bool isClose(float actual, double expected) { return std::abs(actual - expected) < 1e-3 * (1 + std::abs(expected)); }

}  // namespace

TEST_CASE("Packed codes come back as they went in, at every width") {
  const std::size_t range = GENERATE(2U, 4U, 8U, 12U, 24U, 64U, 128U, 256U);
  Random random(static_cast<int>(range));
  MemoryBudget budget(runMemoryCap);
  PackedCodes packed(range, budget);
  std::vector<std::uint8_t> expected;
  while (expected.size() < 100'000) {
    std::vector<std::uint8_t> codes(random.between<std::size_t>(1, random.oneIn(2) ? 9 : 2000));
    for (std::uint8_t& code : codes) code = static_cast<std::uint8_t>(random.between<std::size_t>(0, range - 1));
    REQUIRE(packed.reserve(codes.size()));
    packed.append(codes);
    expected.insert(expected.end(), codes.begin(), codes.end());
    for (int pops = random.between(0, 9); pops > 0 && !expected.empty(); --pops, expected.pop_back()) {
      REQUIRE(packed.pop() == expected.back());
    }
  }
  const std::size_t before = budget.used();
  CHECK(before < expected.size() * static_cast<std::size_t>(std::bit_width(range - 1)) / 8 * 3 / 2);
  for (const std::int64_t first : {0, 1, 32'767, 70'001}) {
    packed.forgetBefore(first);
    std::vector<std::uint8_t> codes(expected.size() - static_cast<std::size_t>(first));
    packed.read(first, codes);
    CHECK(std::equal(codes.begin(), codes.end(), expected.begin() + first));
  }
  CHECK(budget.used() < before);
}

TEST_CASE("A recording knows every move, how the figure grew and where the piece stepped back") {
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  const WalkCase question = quickCase(random);
  Recorded recorded(question, random.oneIn(3) ? 1024 * random.between(0, 3) : random.between(0, 5000));
  CAPTURE(seed);
  Recording& recording = recorded.recording;
  const PlainWalk& plain = recorded.plain;
  REQUIRE(recording.track(0, 10'000) == plain.squares);
  for (const std::int64_t first : {random.between<std::int64_t>(0, plain.totals.moves), plain.totals.moves}) {
    CHECK(recording.track(first, 1500) == recorded.plainTrack(first, 1500));
  }
  CHECK(recording.track(plain.totals.moves + 1, 5).empty());
  CHECK(recording.track(-1, 5).empty());

  CHECK(recording.bounds() == boundsOf(plain.squares));
  CHECK(recording.milestones().back().move >= plain.totals.moves * 7 / 8);
  for (const auto& [move, bounds] : recording.milestones())
    REQUIRE(bounds == boundsOf(recorded.plainTrack(0, move + 1)));

  std::vector<std::int64_t> deadEnds;
  for (const auto& [move, square] : recording.deadEnds()) {
    REQUIRE(square == plain.squares[static_cast<std::size_t>(move)]);
    deadEnds.push_back(move);
  }
  std::vector<std::int64_t> left = plain.deadEnds;
  std::erase(left, plain.totals.moves);
  CHECK(deadEnds == left);
}

TEST_CASE("A trail has the first lines in view, and the earliest visit to each cell if they overflow") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  Recorded recorded(quickCase(random), random.between(0, 8000), {.overviewFrom = random.oneIn(2) ? 1000 : 100'000});
  const int shift = random.between(0, 4);
  const Grid grid{Rect::around(random.in(Rect::around({}, 40)), random.between(0, 70)) >> shift, shift};
  const std::size_t maxLines = random.oneIn(2) ? 10'000 : random.between<std::size_t>(0, 300);
  CAPTURE(seed, grid.cells, shift, maxLines);
  Trail trail(recorded.recording, grid, maxLines);
  finish(trail);

  const std::int64_t moves = recorded.plain.totals.moves;
  const std::vector<std::int64_t> lines = recorded.linesOf(trail);
  const std::vector<std::int64_t> inView = recorded.plainLines(grid.squares(), 0, trail.linesUntil());
  // A move that lies between two in view is joined up too.
  CHECK(std::ranges::includes(lines, inView));
  CHECK(inView.size() <= maxLines);
  CHECK(lines.size() <= 2 * inView.size());
  const bool overflows = recorded.plainLines(grid.squares(), 0, moves).size() > maxLines;
  REQUIRE((trail.linesUntil() < moves) == overflows);
  const Grid covered =
      overflows ? Grid{grid.cells & (recorded.recording.bounds() >> shift), shift} : VisitRaster().grid();
  CHECK(trail.raster().grid().cells == covered.cells);
  CHECK(listOf(trail.raster().moves()) == recorded.plainRaster(covered));
}

TEST_CASE("A trail's lines and cells are tinted by lateness or direction") {
  const int seed = GENERATE(range(0, 40));
  const Paint paint = GENERATE(Paint::lateness, Paint::direction);
  Random random(seed);
  const WalkCase question = quickCase(random);
  Recorded recorded(question, 5000, {.overviewFrom = random.oneIn(2) ? 1000 : 100'000});
  const Squares& track = recorded.plain.squares;
  const int shift = random.between(0, 3);
  const std::int32_t base = random.between(0, 1);
  CAPTURE(seed, paint, shift, base);
  const Grid view{Rect::around(track[track.size() / 2], 20) >> shift, shift};
  Trail trail(recorded.recording, view, 50, Tints(paint, {question.layout, base}));
  finish(trail);

  const auto tintOf = [&](const std::vector<std::size_t>& moves) {
    double lateness = 0;
    Square leaps;
    for (const std::size_t move : moves) {
      const std::int64_t label = plainNumberAt(question.layout, track[move]) - 1 + base;
      lateness += plainLateness(static_cast<double>(move), static_cast<double>(label));
      leaps = leaps + (track[move] - track[move - 1]);
    }
    if (paint == Paint::lateness) return lateness / static_cast<double>(moves.size());
    return plainTurns(leaps == Square{} ? track[moves[0]] - track[moves[0] - 1] : leaps, question.layout);
  };

  const std::vector<double>& moves = trail.points().moves;
  const std::vector<float> pointTints = trail.pointTints();
  for (std::size_t i = 1; i < moves.size(); ++i) {
    if (moves[i - 1] + 1 == moves[i]) REQUIRE(isClose(pointTints.at(i), tintOf({static_cast<std::size_t>(moves[i])})));
  }
  const Grid& grid = trail.raster().grid();
  std::map<Square, std::vector<std::size_t>> landings;
  for (std::size_t move = 1; move < track.size(); ++move) landings[track[move] >> shift].push_back(move);
  // The start has no direction, because no leap led to it.
  landings.erase(track[0] >> shift);
  const std::vector<float> cellTints = trail.cellTints();
  for (const auto& [cell, landed] : landings) {
    if (grid.cells.contains(cell)) REQUIRE(isClose(cellTints.at(grid.indexOf(cell)), tintOf(landed)));
  }
}

TEST_CASE("Forgotten moves are tinted from the overview") {
  const Paint paint = GENERATE(Paint::lateness, Paint::direction);
  Recorded recorded({.leaps = gnu}, 60'000, {.whole = 20'000, .latest = 5000, .overviewFrom = 1000});
  REQUIRE(recorded.recording.journal().firstMove() > 50'000);
  Trail trail(recorded.recording, {recorded.recording.bounds()}, 0, Tints(paint));
  finish(trail);
  const std::vector<float> tints = trail.cellTints();
  const Squares& track = recorded.plain.squares;
  for (std::size_t move = 1; move < track.size(); move += 7) {
    const auto label = static_cast<double>(plainNumberAt(NumberingId::spiral, track[move]));
    const double expected = paint == Paint::lateness ? plainLateness(static_cast<double>(move), label)
                                                     : plainTurns(track[move] - track[move - 1]);
    REQUIRE(isClose(tints.at(trail.raster().grid().indexOf(track[move])), expected));
  }
}

TEST_CASE("The overview stays exact as the figure outgrows it or drifts") {
  const WalkCase question =
      GENERATE(WalkCase{.leaps = {{0, 30}}}, WalkCase{.leaps = {{1, 1}}, .layout = NumberingId::diagonal},
               WalkCase{.stepsBack = true, .start = {-50'000, 20'000}});
  Recorded recorded(question, 20'000, {.overviewFrom = 1000});
  const int shift = recorded.recording.overview().grid().shift + GENERATE(-1, 1);
  REQUIRE(shift > 0);
  Trail trail(recorded.recording, {recorded.recording.bounds() >> shift, shift}, 0);
  finish(trail);
  CHECK(std::ranges::equal(trail.raster().moves(), recorded.plainRaster(trail.raster().grid())));
}

TEST_CASE("A trail marks dead ends, unless they would hide the figure") {
  Recorded recorded({.stepsBack = true}, 2500);
  const Trail around(recorded.recording, {Rect::around({10, 23}, 1)}, 0);
  CHECK(around.deadEnds().moves == std::vector<double>{2015});
  CHECK(around.deadEnds().squares == Squares{{10, 23}});
  recorded.goOn(1'000'000);
  REQUIRE(recorded.recording.deadEnds().size() > 300);
  CHECK(Trail(recorded.recording, {recorded.recording.bounds()}, 0).deadEnds().moves.empty());
}

TEST_CASE("A lookup finds the move that took each square in reach, best first") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  const WalkCase question = WalkCase::random(random);
  Recorded recorded(question, question.choose >= ChoiceId::primes ? 200 : 3000);
  const Squares& track = recorded.plain.squares;
  const Square centre = track[random.between<std::size_t>(0, track.size() - 1)];
  CAPTURE(seed, centre);
  Squares expected;
  for (const Square move : plainMovesOn(question.layout, question.leaps)) {
    if (question.isOnBoard(centre + move)) expected.push_back(centre + move);
  }
  std::ranges::sort(expected, {}, [&](Square square) { return question.rankOf(square); });
  expected.insert(expected.begin(), centre);

  const std::vector<Visit> visits = recorded.visits(centre, true);
  REQUIRE(visits.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const Visit& visit = visits[i];
    const auto first = std::ranges::find(track, expected[i]);
    REQUIRE(visit.square == expected[i]);
    CHECK(std::array{visit.measure, visit.tieBreak, visit.label} == question.rankOf(expected[i]));
    CHECK(visit.move == (first == track.end() ? unbounded : first - track.begin()));
    CHECK(visit.blocked == (std::ranges::count(question.blocked, expected[i]) > 0));
  }
  CHECK(recorded.visits(centre, false).size() == 1);
  CHECK(recorded.visits({numberedEdge + 1, 0}, true).empty());
}

TEST_CASE("A walk's terms and status count from the base") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed);
  const WalkCase question = quickCase(random);
  const std::int32_t base = random.between(0, 1);
  const PlainWalk plain(question, 3000);
  CAPTURE(seed, base);
  std::vector<double> expected;
  for (const Square square : plain.squares)
    expected.push_back(static_cast<double>(plainNumberAt(question.layout, square) - 1 + base));

  WalkRun job(question.rules(base), {Keeping::terms});
  job.aimAt(3000);
  finish(job);
  CHECK(job.takeTerms().labels == expected);
  CHECK(job.status().state == plain.totals.state);
  CHECK(static_cast<double>(job.details().last) == expected.back());
  CHECK(static_cast<double>(job.details().largest) == std::ranges::max(expected));
}

TEST_CASE("The classic trap is ringed by the eight known squares") {
  Recorded recorded({}, 10'000);
  std::vector<std::int64_t> numbers;
  for (const Visit& visit : recorded.visits(recorded.job.details().at, true)) {
    if (visit.move != unbounded) numbers.push_back(visit.label);
  }
  CHECK(numbers == std::vector<std::int64_t>{2084, 1733, 1735, 1903, 1907, 2269, 2273, 2465, 2467});
}

TEST_CASE("A walk too long to keep whole keeps its overview and its latest moves") {
  const RecordingLimits limits{.whole = 50'000, .latest = 10'000, .overviewFrom = 5000};
  CHECK(Recorded({.leaps = gnu}, 50'000, limits).recording.journal().firstMove() == 0);

  Recorded recorded({.leaps = gnu}, 120'000, limits);
  Recording& recording = recorded.recording;
  const std::int64_t first = recording.journal().firstMove();
  CHECK(first > 100'000);
  CHECK(first <= 110'000);
  CHECK(recording.track(first - 1, 5).empty());
  CHECK(recording.track(first, 30'000) == recorded.plainTrack(first, 30'000));

  const Grid grid{recording.bounds() >> 1, 1};
  Trail trail(recording, grid, 100'000);
  finish(trail);
  CHECK(recorded.linesOf(trail) == recorded.plainLines(grid.squares(), first, 120'000));
  CHECK(std::ranges::equal(trail.raster().moves(), recorded.plainRaster(grid)));

  const auto visitOf = [&](Square square) { return recorded.visits(square, false).front().move; };
  const std::size_t used = recorded.job.budget().used();
  CHECK(visitOf({}) == 0);
  CHECK(visitOf(recorded.plain.squares[77]) == Visit::forgotten);
  CHECK(visitOf(recorded.plain.squares[119'000]) == 119'000);
  CHECK(visitOf({90'000, 0}) == unbounded);
  // Drawing a trail must not spend the memory budget that the walk needs.
  CHECK(recorded.job.budget().used() == used);
}

TEST_CASE("A walk with a far goal is kept whole for less long") {
  MemoryBudget budget(runMemoryCap);
  const RecordingLimits limits{.whole = 50'000, .latest = 2000, .farGoal = 100'000, .wholeIfFar = 10'000};
  const std::vector<std::uint8_t> batch(1000);
  Recording recording(MoveCodes(WalkCase().rules().piece, false), {}, budget, limits);
  const auto keptAt = [&](std::int64_t moves) {
    while (recording.journal().moves() < moves) REQUIRE((recording.reserve() && recording.append(batch)));
    return moves - recording.journal().firstMove();
  };
  SECTION("up to that goal, nothing changes") {
    recording.setGoal(100'000);
    CHECK(keptAt(50'000) == 50'000);
  }
  SECTION("past it, forgetting starts early, and a nearer goal does not stop it") {
    recording.setGoal(100'001);
    CHECK(keptAt(10'000) == 10'000);
    CHECK(keptAt(11'000) < 4000);
    recording.setGoal(40'000);
    CHECK(keptAt(40'000) < 4000);
  }
}

TEST_CASE("Trails and lookups survive the walk going on, and forgetting, between their slices") {
  Recorded recorded({.leaps = gnu}, 100'000, {.whole = 100'000, .latest = 10'000, .overviewFrom = 5000});
  const Grid grid{Rect::around({}, 100)};
  Trail trail(recorded.recording, {recorded.recording.bounds()}, 1'000'000);
  Visits visits(recorded.job, recorded.plain.squares[60'000], false);
  REQUIRE(trail.advance());
  recorded.goOn(200'000);
  finish(trail);
  finish(visits);
  const std::vector<float> expected = recorded.plainRaster(grid);
  for (std::size_t i = 0; i < grid.size(); i += 97) {
    REQUIRE(trail.raster().moves()[trail.raster().grid().indexOf(grid.cellAt(i))] == expected[i]);
  }
  CHECK(visits.all().front().move == Visit::forgotten);
}

TEST_CASE("A recording that reaches the memory cap keeps the walk so far") {
  const std::size_t cap = GENERATE(0U, 60'000U, 100'000U);
  Recorded recorded({.leaps = gnu}, 150'000, {.overviewFrom = GENERATE(2000, 1'000'000)}, cap);
  const WalkTotals& totals = recorded.job.walk().totals();
  CHECK(totals.state == RunState::outOfMemory);
  CHECK(recorded.job.budget().used() <= cap);
  CHECK(recorded.recording.track(0, 200'000) == recorded.plainTrack(0, totals.moves + 1));
}

TEST_CASE("A trap stays a trap when there is no memory left for an overview") {
  const Recorded recorded({}, 10'000, {.overviewFrom = 2000}, 100'000);
  CHECK(recorded.job.walk().totals().state == RunState::trapped);
}

}  // namespace knightwalk::test
