#include <cmath>
#include <functional>
#include <map>

#include "support.hpp"
#include "wave/wave_picture.hpp"
#include "wave/wave_run.hpp"

namespace knightwalk::test {
namespace {

using Chances = std::map<Square, double>;

/// A formula's bytecode, with the same test in plain C++.
struct Condition {
  std::string bytecode;
  std::function<bool(Square)> holds;
};

/// Both walkers as the manual defines them, with one number for each leap.
class PlainWave {
 public:
  PlainWave(const WaveRules& rules, const Condition& only, const Condition& marked)
      : rules_(rules), only_(only), marked_(marked) {
    const Grid starts{rules.isEverywhere ? rules.board.value_or(Rect{}) : Rect::around(rules.start, 0)};
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const Square from = starts.cellAt(i);
      for (const Square to : exists(from) ? landings(from) : Squares{}) numbers_[from][to] = 0;
    }
    double count = 0;
    for (const auto& [from, leaps] : numbers_) count += static_cast<double>(leaps.size());
    for (auto& [from, leaps] : numbers_) {
      for (auto& [to, number] : leaps) number = 1 / std::sqrt(count);
    }
    random_ = quantum();
  }

  bool hasLeaps() const { return !numbers_.empty(); }
  const Chances& random() const { return random_; }
  Chances quantum() const {
    Chances chances;
    if (!hasLeaps()) chances[rules_.start] = 1;
    for (const auto& [from, leaps] : numbers_) {
      for (const auto& [to, number] : leaps) chances[from] += number * number;
    }
    return chances;
  }

  void step() {
    if (!hasLeaps()) return;
    std::map<Square, Chances> numbers;
    for (auto& [from, leaps] : numbers_) {
      const Squares all = landings(from);
      double mean = 0;
      for (const Square to : all) mean += leaps[to] / static_cast<double>(all.size());
      for (const Square to : all) numbers[to][from] = (marked_.holds(from) ? 0 : 2 * mean) - leaps[to];
    }
    numbers_ = numbers;
    Chances chances;
    for (const auto& [from, chance] : random_) {
      const Squares all = marked_.holds(from) ? Squares{from} : landings(from);
      for (const Square to : all) chances[to] += chance / static_cast<double>(all.size());
    }
    random_ = chances;
  }

 private:
  bool exists(Square square) const {
    if (rules_.board && !rules_.board->contains(square)) return false;
    return only_.holds(square) || (!rules_.isEverywhere && square == rules_.start);
  }
  Squares landings(Square from) const {
    Squares all;
    for (const Square leap : rules_.piece.moves()) {
      if (exists(from + leap)) all.push_back(from + leap);
    }
    return all;
  }

  WaveRules rules_;
  Condition only_;
  Condition marked_;
  std::map<Square, Chances> numbers_;
  Chances random_;
};

const std::vector<Condition> onlies{{"", [](Square) { return true; }},
                                    {"< x 2", [](Square s) { return s.x < 2; }},
                                    {"% + * x x y 3", [](Square s) { return (s.x * s.x + s.y) % 3 != 0; }},
                                    {"0", [](Square) { return false; }}};
const std::vector<Condition> markeds{{"", [](Square) { return false; }},
                                     {"> y 1", [](Square s) { return s.y > 1; }},
                                     {"< % n 5 2", [](Square s) { return spiralNumberAt(s) % 5 < 2; }}};

WaveRules rulesOf(const WaveRequest& request) {
  const std::optional<WaveRules> rules = WaveRules::of(request);
  if (!rules) throw std::invalid_argument("The request was refused");
  return *rules;
}

void seek(WaveRun& run, std::int32_t move) {
  while (run.seek(move)) {
  }
}

double largestGap(const std::vector<double>& chances, const std::vector<double>& expected) {
  double gap = 0;
  for (std::size_t i = 0; i < chances.size(); ++i) gap = std::max(gap, std::abs(chances[i] - expected[i]));
  return gap;
}

void checkWalker(const WaveRun& run, std::size_t index, const Chances& expected, const Condition& marked, Rect area) {
  const Walker& walker = run.walker(index);
  const Grid grid{area};
  std::vector<double> listed(grid.size());
  double meanSquare = 0;
  double found = 0;
  for (const auto& [square, chance] : expected) {
    if (area.contains(square)) listed[grid.indexOf(square)] = chance;
    meanSquare += chance * static_cast<double>(squaredLength(square - walker.board().rules().start));
    found += marked.holds(square) ? chance : 0;
  }
  CHECK(largestGap(chancesIn(walker, area), listed) < 1e-12);
  CHECK(std::abs(run.measureAt(index, walker.moves()).spread - std::sqrt(meanSquare)) < 1e-7);
  CHECK(std::abs(run.measureAt(index, walker.moves()).found - found) < 1e-12);
}

}  // namespace

TEST_CASE("a wave has the plain walkers' chances at any move, sought in any order") {
  const int seed = GENERATE(range(0, 150));
  CAPTURE(seed);
  Random random(seed);
  const bool isOpen = random.oneIn(3);
  const Condition& only = onlies[isOpen ? 0 : random.between<std::size_t>(0, onlies.size() - 1)];
  const Condition& marked = markeds[isOpen ? 0 : random.between<std::size_t>(0, markeds.size() - 1)];
  const std::int32_t side = isOpen || random.oneIn(2) ? 0 : random.between(1, 12);
  const WaveRequest request{.leaps = random.leaps(3),
                            .hasBoth = true,
                            .side = side,
                            .start = random.between(1, side > 0 ? side * side : 40),
                            .isEverywhere = side > 0 && random.oneIn(2),
                            .only = only.bytecode,
                            .marked = marked.bytecode,
                            .limit = random.between(0, side > 0 ? 14 : 5)};
  const WaveRules rules = rulesOf(request);
  WaveRun run(rules, request, {.keeping = Keeping::everything});
  run.aimAt(request.limit);
  finish(run);

  PlainWave plain(rules, only, marked);
  const bool isRefused = request.isEverywhere && !plain.hasLeaps();
  REQUIRE(run.status().state == (isRefused ? RunState::trapped : RunState::outOfMoves));
  if (isRefused) return;
  std::vector<std::array<Chances, 2>> expected;
  for (std::int32_t move = 0; move <= request.limit; ++move, plain.step()) {
    expected.push_back({plain.quantum(), plain.random()});
  }
  for (int trial = 0; trial < 6; ++trial) {
    const std::int32_t move = trial < 2 ? std::max(0, request.limit - trial) : random.between(0, request.limit);
    const Rect area = Rect::around(random.in(Rect::around({}, 6)), trial < 3 ? 26 : 3);
    seek(run, move);
    for (const std::size_t index : {0U, 1U}) {
      checkWalker(run, index, expected[static_cast<std::size_t>(move)][index], marked, area);
    }
  }
}

TEST_CASE("a long wave is the same from a checkpoint as from its start") {
  WaveRequest request{.leaps = knight, .hasBoth = true, .side = 100, .marked = "= n 77", .limit = 3400};
  WaveRun run(rulesOf(request), request, {.keeping = Keeping::everything});
  const std::size_t bytesAtFirst = run.budget().used();
  run.aimAt(request.limit);
  finish(run);
  REQUIRE(run.budget().used() > bytesAtFirst);
  request.limit = 3100;
  WaveRun direct(rulesOf(request), request, {});
  direct.aimAt(request.limit);
  finish(direct);
  seek(run, request.limit);
  const Rect area = Rect::around({}, 50);
  for (const std::size_t index : {0U, 1U}) {
    CHECK(largestGap(chancesIn(run.walker(index), area), chancesIn(direct.walker(index), area)) < 1e-12);
  }
}

TEST_CASE("a wave that is short of memory makes the moves that fit") {
  const WaveRequest request{.leaps = knight, .limit = 1000};
  WaveRun run(rulesOf(request), request, {.memoryCap = 100'000});
  run.aimAt(request.limit);
  finish(run);
  CHECK(run.status().state == RunState::outOfMemory);
  CHECK(run.status().moves > 30);
}

TEST_CASE("a blended picture shows no pattern of the squares that the piece cannot be on") {
  const Square leap = GENERATE(Square{1, 2}, Square{1, 3}, Square{2, 2}, Square{0, 3});
  const WaveRequest request{.leaps = {leap}, .walker = WalkerId::random, .limit = 100};
  WaveRun run(rulesOf(request), request, {});
  run.aimAt(request.limit);
  finish(run);
  const std::vector<float> shades = shadesIn(run.walker(0), {Rect::around({}, 2), GENERATE(0, 1)}, 1, true);
  CHECK(std::ranges::min(shades) > 0.9F * std::ranges::max(shades));
}

}  // namespace knightwalk::test
