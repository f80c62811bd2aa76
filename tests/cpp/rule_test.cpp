#include <algorithm>
#include <set>
#include <string>

#include "plain_walk.hpp"

namespace knightwalk::test {
namespace {

struct Outcome {
  std::int64_t value;
  Problem problem;
};

Outcome outcomeOf(const std::string& bytecode) {
  const Variables variables{.n = 12, .x = -7};
  WorkMeter meter;
  Evaluation evaluation(variables, meter);
  const std::int64_t value = evaluation.of(Formula::parseAll(bytecode).value().at(0));
  return {value, evaluation.problem()};
}

Rules withFormulas(const WalkCase& question, const RuleBytecode& bytecode) {
  Rules rules = question.rules();
  rules.customRule = CustomRule::of(question.choose, bytecode, 1, rules.numbering.lattice()).value();
  return rules;
}

/// The walk under `-crowd`, which keeps it among the squares that it has visited.
Squares plainCrowdWalk(const WalkCase& question, std::span<const Square> moves, std::size_t limit) {
  Squares squares{question.start};
  std::set<Square> visited{question.start};
  while (squares.size() <= limit) {
    std::vector<std::tuple<std::int64_t, std::int64_t, Square>> free;
    for (const Square move : moves) {
      const Square square = squares.back() + move;
      if (visited.contains(square) || std::ranges::count(question.blocked, square) > 0) continue;
      const auto crowd = std::ranges::count_if(moves, [&](Square next) { return visited.contains(square + next); });
      free.emplace_back(-crowd, plainNumberAt(NumberingId::spiral, square), square);
    }
    if (free.empty()) break;
    squares.push_back(std::get<Square>(std::ranges::min(free)));
    visited.insert(squares.back());
  }
  return squares;
}

/// A formula of every kind of word. Some divide by zero or overflow, on some squares or on all.
std::string randomFormula(Random& random, int depth) {
  const auto oneOf = [&](std::initializer_list<std::string> words) {
    return words.begin()[random.between<std::size_t>(0, words.size() - 1)];
  };
  if (depth == 0 || random.oneIn(6)) {
    return oneOf(
        {"n", "n", "x", "y", "z", "from", "dx", "dy", "move", "crowd", "straight", "1", "2", "7", "9007199254740980"});
  }
  const std::string first = randomFormula(random, depth - 1);
  if (random.oneIn(6)) return oneOf({"negative ", "not ", "abs ", "digitsum "}) + first;
  const std::string second = randomFormula(random, depth - 1);
  if (random.oneIn(4)) return oneOf({"and ", "or "}) + first + " " + second;
  return oneOf({"+ ", "- ", "* ", "/ ", "% ", "^ ", "< ", "<= ", "= ", "!= ", ">= ", "> ", "min ", "max ", "gcd "}) +
         first + " " + second;
}

/// The squares of a walk, and the fault that ends it, from scoring one square at a time in the order of the moves.
std::pair<Squares, Fault> walkSquareBySquare(const Rules& rules, std::int64_t limit) {
  Squares squares{rules.start};
  std::set<Square> visited{rules.start};
  Mover mover;
  for (WorkMeter meter; mover.move <= limit; ++mover.move) {
    const Square at = squares.back();
    mover.at = onPlane(at);
    mover.label = rules.labels.at(at);
    std::optional<std::pair<Square, Score>> best;
    for (const Square leap : rules.piece.moves()) {
      const Square square = at + leap;
      if (!rules.board.contains(square) || visited.contains(square)) continue;
      Candidate candidate{onPlane(leap), rules.labels.at(square)};
      for (const Square next : rules.piece.moves()) candidate.crowd += visited.contains(square + next) ? 1 : 0;
      Score score;
      if (const Fault fault = rules.customRule->score(variablesOf(mover, candidate), meter, score))
        return {squares, fault};
      if (score.isAllowed && (!best || score.beats(best->second))) best = {leap, score};
    }
    if (!best) break;
    mover.lastLeap = onPlane(best->first);
    squares.push_back(at + best->first);
    visited.insert(squares.back());
  }
  return {squares, {}};
}

}  // namespace

TEST_CASE("Bytecode that is not well formed is refused") {
  std::string tooLong;
  for (std::size_t word = 0; word < Formula::maxWords; ++word) tooLong += "abs ";
  const std::string bytecode = GENERATE_COPY(as<std::string>{}, "+ n", "abs", " ", "n  n", "-1", "1.5", "12x", "N",
                                             "9007199254740993", "99999999999999999999", tooLong + "n");
  CAPTURE(bytecode);
  CHECK_FALSE(Formula::parseAll(bytecode));
}

TEST_CASE("A rule has at most twelve formulas to choose by, and one to rule squares out") {
  const std::string twelve = "n n n n n n n n n n n n";
  CHECK(CustomRule::of(ChoiceId::lowest, {twelve, "n"}, 1));
  CHECK_FALSE(CustomRule::of(ChoiceId::lowest, {twelve + " n", ""}, 1));
  CHECK_FALSE(CustomRule::of(ChoiceId::lowest, {"", "n n"}, 1));
}

TEST_CASE("Arithmetic rounds down, and overflows nothing at the ends of its range") {
  const std::string most = "9007199254740992";
  CHECK(outcomeOf("/ x 2").value == -4);
  CHECK(outcomeOf("% x 3").value == 2);
  CHECK(outcomeOf("^ 2 53").value == Formula::largest);
  CHECK(outcomeOf("^ negative 1 " + most).value == 1);
  CHECK(outcomeOf("divisors " + most).value == 54);
  CHECK(outcomeOf("% negative " + most + " - " + most + " 1").value == Formula::largest - 2);
  CHECK(outcomeOf("or n / 1 0").problem == Problem::none);
  CHECK(outcomeOf("% n 0").problem == Problem::divisionByZero);
  CHECK(outcomeOf("^ n x").problem == Problem::negativeExponent);
  const std::string operands = most + " " + most;
  for (const std::string operation : {"+ ", "* ", "^ ", "- negative "}) {
    CHECK(outcomeOf(operation + operands).problem == Problem::tooLarge);
  }
}

TEST_CASE("Random formulas choose and fault for all the candidates at once as they do square by square") {
  const int seed = GENERATE(range(0, 600));
  Random random(seed);
  const WalkCase question{.leaps = random.leaps(seed % 5 == 0 ? 6 : 3),
                          .layout = static_cast<NumberingId>(seed % 2 == 0 ? 0 : random.between(0, numberingCount - 1)),
                          .choose = static_cast<ChoiceId>(seed % 3 == 0 ? random.between(0, 3) : 0),
                          .side = random.oneIn(4) ? 90 : 0,
                          .start = random.in({{0, 0}, {30, 30}})};
  RuleBytecode bytecode{.choose = "", .only = seed % 3 == 2 ? "" : randomFormula(random, 3)};
  for (int formula = 0; formula < seed % 3; ++formula) bytecode.choose += randomFormula(random, 3) + " ";
  CAPTURE(seed, bytecode.choose, bytecode.only);
  MemoryBudget budget(runMemoryCap);
  Walk walk(withFormulas(question, bytecode), budget);
  walk.aimAt(40);
  Track track;
  follow(walk, track);
  const auto [squares, fault] = walkSquareBySquare(walk.rules(), 40);
  const auto partsOf = [](const Fault& f) { return std::tuple(f.problem, f.clause, f.move, f.label); };
  CHECK(track.squares == squares);
  CHECK(partsOf(walk.fault()) == partsOf(fault));
}

TEST_CASE("A batch has no fault where `and`, `or` or `only` keeps a square from it") {
  const std::array candidates{Candidate{{1, 2, 0}, 10}, Candidate{{0, 2, 0}, 5}, Candidate{{2, 1, 0}, 20}};
  const auto choose = [&](const RuleBytecode& bytecode) {
    const CustomRule rule = CustomRule::of(ChoiceId::lowest, bytecode, 1).value();
    return BatchRule(rule, candidates.size()).choose({}, candidates);
  };
  CHECK(choose({"/ 4 x", ""}).hasFault);
  CHECK(choose({"/ 4 x", "x"}).winner == 0b100);
  CHECK(choose({"and x / 4 x", ""}).winner == 0b010);
  CHECK(choose({"or not x / 1 x", ""}).winner == 0b100);
}

TEST_CASE("Crowds are counted as the oracle counts them, within a tile, across tiles and beside blocked squares") {
  const int seed = GENERATE(range(0, 30));
  Random random(seed);
  WalkCase question{.leaps = random.leaps(seed % 3 == 0 ? 6 : 3), .start = random.in(Rect::around({}, 30))};
  question.blocked = random.several(random.between(0, 40), Rect::around(question.start, 12));
  std::erase(question.blocked, question.start);
  CAPTURE(seed, question.leaps, question.start);
  MemoryBudget budget(runMemoryCap);
  Walk walk(withFormulas(question, {"negative crowd", ""}), budget);
  walk.aimAt(300);
  Track track;
  follow(walk, track);
  CHECK(track.squares == plainCrowdWalk(question, walk.rules().piece.moves(), 300));
}

TEST_CASE("A rule of crowds alone walks the same with its stepper as with its formulas") {
  const int seed = GENERATE(range(0, 48));
  Random random(seed);
  const std::array<RuleBytecode, 6> rules{{{"negative crowd", ""},
                                           {"max crowd 6", ""},
                                           {"% crowd 3 negative crowd", "!= crowd 4"},
                                           {"", "< crowd 3"},
                                           {"/ 12 - crowd 4", ""},
                                           {"crowd", "divisors 9007199254740992"}}};
  const WalkCase question{.leaps = random.leaps(3),
                          .layout = static_cast<NumberingId>(random.between(0, numberingCount - 1)),
                          .stepsBack = true,
                          .side = random.oneIn(3) ? 90 : 0,
                          .start = random.in({{10, 10}, {40, 40}})};
  const RuleBytecode& bytecode = rules.at(static_cast<std::size_t>(seed) % rules.size());
  CAPTURE(seed, question.leaps, question.layout, bytecode.choose, bytecode.only);
  const auto walked = [&](Stepping stepping) {
    MemoryBudget budget(runMemoryCap);
    Walk walk(withFormulas(question, bytecode), budget, stepping);
    walk.aimAt(seed % 6 == 5 ? 20 : 2000);
    Track track;
    follow(walk, track);
    return std::tuple{track.squares, walk.totals().largest, walk.totals().traps, walk.totals().state};
  };
  CHECK(walked(Stepping::fastest) == walked(Stepping::plain));
}

TEST_CASE("A limit that is raised while a formula is paused does not change the walk") {
  const WalkCase question{.start = {100, 100}};
  MemoryBudget budget(runMemoryCap);
  // This formula is always true. It is slow enough to pause every few moves, though not too slow to rank the crowds.
  Walk walk(withFormulas(question, {"negative crowd", "divisors 1099511627776"}), budget);
  Squares squares{question.start};
  for (int round = 0; round < 100; ++round) {
    walk.aimAt(walk.totals().moves + 3);
    for (const std::uint8_t code : walk.advance()) squares.push_back(squares.back() + walk.moveCodes().moveOf(code));
  }
  REQUIRE(squares.size() > 50);
  CHECK(squares == plainCrowdWalk(question, walk.rules().piece.moves(), squares.size() - 1));
}

TEST_CASE("A slow formula pauses within a move, and the walk comes out the same") {
  const WalkCase question{};
  MemoryBudget budget(runMemoryCap);
  // This formula is always true, and the work meter counts it as a factorisation of 2^53.
  Walk walk(withFormulas(question, {"", "divisors 9007199254740992"}), budget);
  walk.aimAt(20);
  CHECK(walk.advance().empty());
  Track track;
  follow(walk, track);
  CHECK(track.squares == PlainWalk(question, 20).squares);
}

}  // namespace knightwalk::test
