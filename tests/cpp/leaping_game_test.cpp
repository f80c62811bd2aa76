#include <algorithm>

#include "game/plane/leaping_picture.hpp"
#include "game/plane/leaping_run.hpp"
#include "game/plane/trails.hpp"
#include "plain_game.hpp"
#include "support.hpp"

namespace knightwalk::test {
namespace {

std::vector<Squares> randomPlayers(Random& random) {
  const std::int32_t longest = random.oneIn(6) ? 1000 : 4;
  const std::int32_t spacing = longest == 4 && random.oneIn(4) ? random.between(2, 250) : 1;
  std::vector<Squares> players(random.oneIn(10) ? 1000U : random.between(1U, 6U));
  for (Squares& leaps : players) {
    leaps = random.leaps(longest);
    for (Square& leap : leaps) leap = {leap.x * spacing, leap.y * spacing};
  }
  return players;
}

PlaneRules rulesOf(const std::vector<Squares>& leaps, Opening opening, NumberingId numbering = NumberingId::spiral) {
  PlaneRules rules{.pieces = {}, .opening = opening, .numbering = numbering};
  for (const Squares& piece : leaps)
    rules.pieces.emplace_back(Piece::of(piece, Numbering::of(numbering).lattice()).value());
  return rules;
}

/// A random game taken to its limit in two goes, beside the plain one.
struct Leapt {
  explicit Leapt(Random& random, NumberingId id = NumberingId::spiral)
      : numbering(id),
        leaps(randomPlayers(random)),
        opening(random.oneIn(2) ? Opening::apart : Opening::together),
        limit(random.oneIn(8) ? random.between(0, 3) : random.between(0, 4000)),
        run(rulesOf(leaps, opening, numbering), {Keeping::everything}),
        plain(plainLeaping(leaps, opening == Opening::apart, limit, numbering)) {
    for (const std::int64_t goal : {limit / 2, limit}) {
      run.aimAt(goal);
      finish(run);
    }
  }

  const Trails& trails() const { return run.trails(); }

  NumberingId numbering;
  std::vector<Squares> leaps;
  Opening opening;
  std::int64_t limit;
  PlaneLeapingRun run;
  PlainGame plain;
};

}  // namespace

TEST_CASE("A leaping game follows the rules, and knows where everyone stood after any move") {
  const int seed = GENERATE(range(0, 80));
  Random random(seed);
  const Leapt leapt(random, seed < 24 ? NumberingId::spiral : numberingFor(seed));
  const Leaping& game = leapt.run.game();
  const bool allAreTrapped = std::ranges::count(leapt.plain.trappedAt, std::optional<std::int64_t>()) == 0;
  CHECK(game.state() == (allAreTrapped ? RunState::trapped : RunState::outOfMoves));
  REQUIRE(game.moves() == leapt.plain.moves.back().move);
  std::vector<std::optional<std::int64_t>> trappedAt;
  for (std::size_t player = 0; player < game.playerCount(); ++player) trappedAt.push_back(game.trappedAt(player));
  CHECK(trappedAt == leapt.plain.trappedAt);

  const std::vector<GameMilestone> milestones = leapt.trails().milestones();
  for (const GameMilestone& milestone :
       {milestones.front(), milestones[milestones.size() * 3 / 4], milestones.back()}) {
    Squares places(leapt.leaps.size());
    Rect bounds;
    std::optional<PlainMove> next;
    for (const PlainMove& move : leapt.plain.moves) {
      if (move.move == milestone.move + 1) next = move;
      if (move.move > milestone.move) break;
      places[move.player] = move.square;
      bounds = bounds | move.square;
    }
    const Positions positions = leapt.trails().positions(milestone.move);
    CHECK(milestone.bounds == bounds);
    CHECK(positions.squares == places);
    REQUIRE(positions.next.has_value() == next.has_value());
    if (next) CHECK(PlainMove{positions.next->to, positions.next->player, positions.next->move} == *next);
  }
}

TEST_CASE("Short leapers follow the rules far from the diagonals, on every side of the spiral") {
  Random random(GENERATE(range(0, 8)));
  const std::vector<Squares> leaps{gnu, random.leaps(3), random.leaps(3)};
  PlaneRules rules = rulesOf(leaps, Opening::together);
  rules.list = List::all;
  PlaneLeapingRun run(rules, {Keeping::terms});
  run.aimAt(20'000);
  finish(run);
  std::vector<double> expected{1};
  for (const PlainMove& move : plainLeaping(leaps, false, 20'000).moves) {
    if (move.move > 0) expected.push_back(static_cast<double>(plainSpiral().numberAt(move.square)));
  }
  CHECK((run.takeTerms().labels == expected));
}

TEST_CASE("A leaping player's terms are its squares, the start included") {
  Random random(GENERATE(range(0, 10)));
  const Leapt leapt(random);
  const auto player = random.between<std::size_t>(0, leapt.leaps.size() - 1);
  Terms expected;
  for (const PlainMove& move : leapt.plain.moves) {
    if (move.player == player)
      expected.add(move.square, plainSpiral().numberAt(move.square), static_cast<double>(move.move));
  }
  PlaneLeapingRun run(rulesOf(leapt.leaps, leapt.opening), {Keeping::terms, player + 1});
  run.aimAt(leapt.limit);
  finish(run);
  CHECK(run.takeTerms() == expected);
}

TEST_CASE("A list of all the leaping players has their squares in order of play, and a shared start once") {
  const int seed = GENERATE(range(0, 16));
  Random random(seed);
  const Leapt leapt(random, numberingFor(seed));
  Terms expected;
  for (const PlainMove& move : leapt.plain.moves) {
    if (leapt.plain.at(move.square) != move) continue;
    expected.add(move.square, Numbering::of(leapt.numbering).numberAt(move.square), static_cast<double>(move.move));
  }
  PlaneRules rules = rulesOf(leapt.leaps, leapt.opening, leapt.numbering);
  rules.list = List::all;
  PlaneLeapingRun run(rules, {Keeping::terms});
  run.aimAt(leapt.limit);
  finish(run);
  CHECK(run.takeTerms() == expected);
}

TEST_CASE("A leaping game shows an area as squares and as lines") {
  Random random(GENERATE(range(0, 20)));
  const Leapt leapt(random);
  const auto& moves = leapt.plain.moves;
  const Grid area{Rect::around(moves[random.between<std::size_t>(0, moves.size() - 1)].square, 9)};

  LeapingCloseUp closeUp(leapt.trails(), area.cells);
  finish(closeUp);
  for (std::size_t i = 0; i < area.size(); ++i) {
    const std::optional<PlainMove> visit = leapt.plain.at(area.cellAt(i));
    CHECK(closeUp.owners()[i] == (visit ? visit->player + 1 : 0));
    CHECK(closeUp.moves()[i] == (visit ? static_cast<double>(visit->move) : never));
  }

  const auto mostLines = random.between<std::size_t>(0, 600);
  std::vector<std::tuple<Square, PlainMove>> expected;
  std::int64_t until = moves.back().move;
  Squares places(leapt.leaps.size());
  for (const PlainMove& move : moves) {
    const Square from = std::exchange(places[move.player], move.square);
    if (move.move == 0 || ((Rect{from, from} | move.square) & area.cells).empty()) continue;
    if (expected.size() == mostLines) until = std::min(until, move.move - 1);
    if (expected.size() < mostLines) expected.emplace_back(from, move);
  }
  TrailLines lines(leapt.trails(), area.cells, mostLines);
  finish(lines);
  std::vector<std::tuple<Square, PlainMove>> found;
  for (const Leap& leap : lines.lines()) found.emplace_back(leap.from, PlainMove{leap.to, leap.player, leap.move});
  CHECK(found == expected);
  CHECK(lines.until() == until);
}

TEST_CASE("A pixel of a leaping game is the average of its squares, whatever was drawn before") {
  Random random(GENERATE(range(0, 12)));
  const Leapt leapt(random);
  std::vector<double> colours{0xFF1008, 0x00FF80, 0x2030FF};
  std::optional<TrailSums> spare;
  for (const int shift : {0, 1, 3, 13, 30}) {
    for (int frame = 0; frame < 8; ++frame) {
      if (random.oneIn(6)) std::swap(colours[0], colours[1]);
      const Rect cells = shift == 30 ? Rect{{-1, -1}, {}} : Rect::around(random.in(Rect::around({}, 2)), 24);
      const PictureRequest request{{cells, shift}, random.between<std::int64_t>(0, leapt.limit + 9), 0, colours};
      LeapingPicture picture(leapt.trails(), request, spare);
      finish(picture);
      CHECK(errorOf(picture.pixels(), leapt.plain.picture(request.grid, request.move, INT32_MAX, colours)) < 0.501);
    }
  }
}

TEST_CASE("Out of memory, a leaping game keeps the moves that it made") {
  const std::vector<Squares> leaps = GENERATE(std::vector{gnu, gnu}, std::vector<Squares>{{{1, 1000}}, knight});
  const std::size_t cap = GENERATE(50'000U, 120'000U);
  PlaneLeapingRun run(rulesOf(leaps, Opening::together), {.keeping = Keeping::everything, .memoryCap = cap});
  run.aimAt(1'000'000);
  finish(run);
  REQUIRE(run.game().state() == RunState::outOfMemory);
  const PlainMove last = plainLeaping(leaps, false, run.game().moves()).moves.back();
  CHECK(run.trails().positions(last.move).squares[last.player] == last.square);
}

}  // namespace knightwalk::test
