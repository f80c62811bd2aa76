#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "game/plane/colouring_picture.hpp"
#include "game/plane/colouring_run.hpp"
#include "plain_game.hpp"
#include "support.hpp"

namespace knightwalk::test {
namespace {

/// Every offset that a piece attacks, out to `reach`.
std::set<Square> plainAttacks(const std::vector<PieceMove>& moves, NumberingId numbering, std::int32_t reach) {
  std::set<Square> attacks;
  for (const PieceMove& move : moves) {
    for (const Square step : move.isOneWay ? Squares{move.leap} : plainMovesOf({move.leap}, numbering)) {
      attacks.insert(step);
      for (Square far = step; move.rides && chebyshevLength(far) <= reach; far = far + step) attacks.insert(far);
    }
  }
  return attacks;
}

/// The game as its rule is written.
PlainGame plainColouring(const std::set<Square>& attacks, const Numbering& numbering, std::int32_t rings) {
  PlainGame game;
  std::map<Square, std::set<std::size_t>> attackers;
  for (std::int64_t number = 1;; ++number) {
    const Square square = numbering.uncheckedSquareOf(number);
    if (numbering.ringOf(square) > rings) return game;
    std::size_t player = 0;
    while (attackers[square].contains(player)) ++player;
    game.add({square, player, number});
    for (const Square attack : attacks) {
      if (numbering.ringOf(square + attack) <= rings) attackers[square + attack].insert(player);
    }
  }
}

std::vector<PieceMove> randomMoves(Random& random) {
  std::vector<PieceMove> moves(random.between(1U, 3U));
  for (PieceMove& move : moves) {
    move = {random.in({{0, 1}, {3, 3}}), !random.oneIn(3), random.oneIn(2)};
    if (move.isOneWay) move.leap = plainMovesOf({move.leap}).at(random.between(0U, 3U));
  }
  return moves;
}

PlaneRules rulesOf(const std::vector<PieceMove>& moves, NumberingId numbering, List list = List::squares) {
  return {
      .pieces = {Attacks::of(moves, Numbering::of(numbering).lattice()).value()}, .list = list, .numbering = numbering};
}

void playTo(ColouringRun& run, std::int32_t rings) {
  run.aimAt(rings);
  finish(run);
}

/// A game that is taken short of its rings, then past them, and then back, beside the plain one.
struct Coloured {
  Coloured(std::vector<PieceMove> given, NumberingId id, std::int32_t lastRing)
      : moves(std::move(given)),
        rings(lastRing),
        attacks(plainAttacks(moves, id, 2 * rings)),
        run(rulesOf(moves, id), {Keeping::everything}),
        plain(plainColouring(attacks, run.numbering(), rings)) {
    for (const std::int32_t goal : {rings / 2, rings + 2, rings}) playTo(run, goal);
  }
  Coloured(Random& random, NumberingId id)
      : Coloured(randomMoves(random), id, random.oneIn(4) ? random.between(0, 2) : 12) {}

  /// The game's owners, with a margin of squares that are not in it.
  std::vector<std::uint16_t> owners() const { return run.ownersIn(Rect::around({}, rings + 1)); }
  std::vector<std::uint16_t> plainOwners() const {
    const Grid grid{Rect::around({}, rings + 1)};
    std::vector<std::uint16_t> owners(grid.size(), 65535);
    for (const PlainMove& move : plain.moves) {
      owners[grid.indexOf(move.square)] = static_cast<std::uint16_t>(move.player + 1);
    }
    return owners;
  }

  std::vector<PieceMove> moves;
  std::int32_t rings;
  std::set<Square> attacks;
  ColouringRun run;
  PlainGame plain;
};

const std::vector<PieceMove> queen{{{0, 1}, true}, {{1, 1}, true}};

}  // namespace

TEST_CASE("A colouring follows its rule on every numbering, and counts each player's squares") {
  const int seed = GENERATE(range(0, 80));
  Random random(seed);
  const Coloured game(random, numberingFor(seed));
  CHECK(game.owners() == game.plainOwners());

  std::vector<std::pair<std::int64_t, std::int64_t>> expected;
  for (const PlainMove& move : game.plain.moves) {
    expected.resize(std::max(expected.size(), move.player + 1));
    expected[move.player] = {expected[move.player].first + 1, move.move};
  }
  std::vector<std::pair<std::int64_t, std::int64_t>> found;
  for (const PlayerStatus& player : game.run.standings().players) found.emplace_back(player.squares, player.last);
  CHECK(found == expected);
  CHECK(game.run.playersAround(unbounded) == expected.size());
  CHECK(game.run.status().state == RunState::settled);
  CHECK(game.run.status().moves == std::ssize(game.plain.moves));
}

TEST_CASE("A colouring follows its rule as its sets of players grow") {
  const Coloured game = GENERATE(false, true) ? Coloured(queen, NumberingId::hexagonal, 26)
                                              : Coloured({queen[0], queen[1], {{1, 2}}}, NumberingId::shells, 56);
  REQUIRE(game.run.game().playerCount() > PlayerSets().room());
  CHECK(game.owners() == game.plainOwners());
}

TEST_CASE("Sets of players give the first that none has, past several summaries") {
  Random random(GENERATE(range(0, 4)));
  constexpr std::size_t room = 9000;
  PlayerSets sets(3, room);
  // Long runs fill words of one set alone, and short ones fill them only between the two.
  std::size_t set = 0;
  for (std::size_t player = 1; player < room; ++player) {
    if (sets.firstOutside(std::array{0U, 2U}) != player) FAIL("The first is not " << player);
    if (random.oneIn(player % 1000 < 500 ? 3 : 200)) set = 2 - set;
    sets.add(set, player);
  }
  CHECK(sets.firstOutside(std::array{1U}) == 1);
}

TEST_CASE("A colouring follows its rule with rides that are too long for bit sets") {
  const Coloured game({{{0, 128}, true}, {{-129, 1}, true, true}, {{1, 0}, false, true}}, NumberingId::diagonal, 270);
  CHECK(game.owners() == game.plainOwners());
}

TEST_CASE("A colouring lists its squares, says who ruled out each player, and averages its pixels") {
  const int seed = GENERATE(range(0, 32));
  Random random(seed);
  const Coloured game(random, numberingFor(seed));
  const PlainMove taken = game.plain.moves[random.between<std::size_t>(0, game.plain.moves.size() - 1)];
  CHECK(game.run.latestPiece(taken.move).value().square == taken.square);

  const List list = random.oneIn(2) ? List::owners : List::squares;
  Terms terms;
  Squares earliest(taken.player);
  for (const PlainMove& move : game.plain.moves) {
    if (list == List::owners || move.player == taken.player) {
      terms.add(move.square, move.move, static_cast<double>(move.move));
    }
  }
  for (const PlainMove& move : game.plain.moves | std::views::reverse) {
    if (move.player < taken.player && game.attacks.contains(taken.square - move.square)) {
      earliest[move.player] = move.square;
    }
  }
  ColouringRun lister(rulesOf(game.moves, numberingFor(seed), list), {Keeping::terms, taken.player + 1});
  playTo(lister, game.rings);
  CHECK(lister.takeTerms() == terms);
  Squares found;
  for (const Landing& piece : game.run.ruledOutBy(taken.square)) found.push_back(piece.square);
  CHECK(found == earliest);

  const int shift = random.between(0, 5);
  const Grid grid{Rect::around(random.in(Rect::around({}, 8)), 10) >> shift, shift};
  const std::vector<double> colours{0xFF1008, 0x00FF80, 0x2030FF};
  ColouringPicture picture(game.run, {grid, taken.move, game.rings, colours});
  finish(picture);
  CHECK(errorOf(picture.pixels(), game.plain.picture(grid, taken.move, INT32_MAX, colours)) < 0.51);
}

TEST_CASE("A colouring that runs out of memory keeps its settled rings right") {
  ColouringRun cramped(rulesOf(queen, NumberingId::spiral),
                       {.keeping = Keeping::board, .memoryCap = GENERATE(0U, 60'000U, 250'000U, 300'000U)});
  playTo(cramped, 200);
  CHECK(cramped.status().state == RunState::outOfMemory);
  ColouringRun roomy(rulesOf(queen, NumberingId::spiral), {Keeping::board});
  playTo(roomy, cramped.rings());
  CHECK(cramped.ownersIn(Rect::around({}, 200)) == roomy.ownersIn(Rect::around({}, 200)));
  CHECK(cramped.standings().players.size() == roomy.standings().players.size());
}

}  // namespace knightwalk::test
