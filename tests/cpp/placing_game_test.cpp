#include <algorithm>

#include "game/plane/placing_lookup.hpp"
#include "game/plane/placing_picture.hpp"
#include "game/plane/placing_run.hpp"
#include "plain_game.hpp"
#include "support.hpp"

namespace knightwalk::test {
namespace {

struct Table {
  std::vector<Squares> leaps;
  std::vector<std::uint32_t> fears;

  PlaneRules rules(std::int32_t rings = 0) const {
    PlaneRules rules{{}, fears, rings};
    for (const Squares& piece : leaps) rules.pieces.emplace_back(Piece::of(piece).value());
    return rules;
  }
  bool isAfraid(std::size_t player, std::size_t of) const { return (fears[player] >> of & 1U) != 0; }
};

const Table redAndBlack{{knight, knight}, {2, 1}};
/// The king must leave three squares in four, so it runs far ahead.
const Table uneven{{{{0, 1}, {1, 1}}, knight}, {3, 0}};

Table randomTable(Random& random) {
  const int count = random.oneIn(6) ? 16 : random.between(1, 5);
  const std::int32_t longest = random.oneIn(8) ? 1000 : random.oneIn(4) ? 70 : 4;
  const int style = random.between(0, 3);
  const bool alike = random.oneIn(4);
  const std::uint32_t all = (1U << count) - 1;
  Table table;
  for (int player = 0; player < count; ++player) {
    table.leaps.push_back(alike && player > 0 ? table.leaps[0] : random.leaps(longest));
    const std::array styles{all & ~(1U << player), all, 1U << (player + count - 1) % count, random.between(0U, all)};
    table.fears.push_back(styles[static_cast<std::size_t>(style)]);
  }
  return table;
}

void checkTotals(const PlacingTotals& totals, const PlainGame& plain, std::int32_t rings) {
  REQUIRE(totals.rings == rings);
  std::vector<Tally> tallies(totals.players.size());
  std::int64_t moves = 0;
  std::int64_t empty = (2 * rings + 1) * (2 * rings + 1);
  for (const PlainMove& piece : plain.moves) {
    if (chebyshevLength(piece.square) > rings) continue;
    tallies[piece.player] = {tallies[piece.player].squares + 1, plainSpiral().numberAt(piece.square)};
    moves = piece.move;
    --empty;
  }
  CHECK(totals.moves == moves);
  CHECK(totals.empty == empty);
  for (std::size_t player = 0; player < tallies.size(); ++player) {
    CHECK(totals.players[player].squares == tallies[player].squares);
    CHECK(totals.players[player].last == tallies[player].last);
  }
}

void checkBoard(const PlacingRun& run, const PlainGame& plain, std::int32_t rings) {
  const Grid board{Rect::around({}, rings)};
  std::vector<std::uint8_t> owners(board.size());
  for (const PlainMove& piece : plain.moves) {
    if (board.cells.contains(piece.square))
      owners[board.indexOf(piece.square)] = static_cast<std::uint8_t>(piece.player + 1);
  }
  CHECK((run.ownersIn(board.cells) == owners));
}

PlainMove plainOf(const Placement& piece) { return {piece.square, piece.player, piece.move}; }

/// A game that keeps its squares, taken to `rings`, beside the plain one.
struct Played {
  Played(const Table& table, std::int32_t rings)
      : run(table.rules(), {Keeping::everything}), plain(plainPlacing(table.leaps, table.fears, rings)) {
    run.aimAt(rings);
    finish(run);
  }

  PlacingRun run;
  PlainGame plain;
};

/// The plain game's pieces that attack a square and that `player` fears, earliest first.
std::vector<PlainMove> threatsTo(const Table& table, const PlainGame& plain, std::size_t player, Square square) {
  std::vector<PlainMove> threats;
  for (std::size_t feared = 0; feared < table.leaps.size(); ++feared) {
    for (const Square move : table.isAfraid(player, feared) ? plainMovesOf(table.leaps[feared]) : Squares{}) {
      const std::optional<PlainMove> piece = plain.at(square - move);
      if (piece && piece->player == feared) threats.push_back(*piece);
    }
  }
  std::ranges::sort(threats, {}, &PlainMove::move);
  return threats;
}

}  // namespace

TEST_CASE("A placing game is the same whatever its rings, and as they are raised") {
  Random random(GENERATE(range(0, 120)));
  const Table table = randomTable(random);
  const std::int32_t rings = random.oneIn(10) ? random.between(64, 90) : random.between(0, 24);
  const PlainGame plain = plainPlacing(table.leaps, table.fears, rings);

  PlacingRun live(table.rules(), {Keeping::everything});
  for (const std::int32_t goal : {std::min(rings, 1), rings / 2, rings, rings / 3}) {
    live.aimAt(goal);
    finish(live);
    REQUIRE(live.state() == RunState::settled);
    checkTotals(live.totals(), plain, goal);
    checkBoard(live, plain, goal);

    PlacingRun counted(table.rules(goal), {Keeping::totals});
    counted.aimAt(goal);
    finish(counted);
    checkTotals(counted.totals(), plain, goal);
  }
}

TEST_CASE("A placing game's terms are one owner's squares in order") {
  Random random(GENERATE(range(0, 30)));
  const Table table = randomTable(random);
  const std::int32_t rings = random.between(0, 40);
  const auto owner = random.between<std::size_t>(0, table.leaps.size());
  const PlainGame plain = plainPlacing(table.leaps, table.fears, rings);
  Terms expected;
  for (std::int64_t number = 1; number <= (2 * rings + 1) * (2 * rings + 1); ++number) {
    const std::optional<PlainMove> piece = plain.at(plainSpiral().squareOf(number));
    if ((piece ? piece->player + 1 : 0) != owner) continue;
    expected.add(plainSpiral().squareOf(number), number, piece ? static_cast<double>(piece->move) : never);
  }

  PlacingRun run(table.rules(rings), {Keeping::terms, owner});
  run.aimAt(rings);
  finish(run);
  CHECK(run.state() == RunState::settled);
  CHECK(run.takeTerms() == expected);
}

TEST_CASE("Out of memory, a placing game keeps what it settled") {
  const bool keepsSquares = GENERATE(false, true);
  const std::size_t cap = GENERATE(40'000U, 70'000U, 100'000U);
  PlacingRun run(uneven.rules(5000),
                 {.keeping = keepsSquares ? Keeping::everything : Keeping::totals, .memoryCap = cap});
  run.aimAt(5000);
  finish(run);
  REQUIRE(run.state() == RunState::outOfMemory);
  const std::int32_t rings = run.totals().rings;
  REQUIRE(rings > 10);
  const PlainGame plain = plainPlacing(uneven.leaps, uneven.fears, rings);
  checkTotals(run.totals(), plain, rings);
  if (keepsSquares) checkBoard(run, plain, rings);
  run.aimAt(rings);
  CHECK(run.state() == RunState::settled);
}

TEST_CASE("Red and black is kept in far less than two bits a square, and counted in less still") {
  const bool keepsSquares = GENERATE(false, true);
  const std::size_t cap = keepsSquares ? 6'000'000 : 1'500'000;
  PlacingRun run(redAndBlack.rules(5000),
                 {.keeping = keepsSquares ? Keeping::everything : Keeping::totals, .memoryCap = cap});
  run.aimAt(4000);
  finish(run);
  CHECK(run.state() == RunState::settled);
  CHECK(run.totals().empty == 434'449);
}

TEST_CASE("A placing game says where each move landed, and how far the players had come") {
  Random random(GENERATE(range(0, 20)));
  const Table table = randomTable(random);
  const Played played(table, random.between(0, 70));
  const auto spreadAt = [&](std::int64_t move) {
    std::vector<std::int32_t> rings(table.leaps.size());
    for (const PlainMove& piece : std::span(played.plain.moves).first(static_cast<std::size_t>(move))) {
      rings[piece.player] = chebyshevLength(piece.square);
    }
    return std::ranges::max(rings);
  };
  CHECK_FALSE(played.run.latestPiece(0));
  for (int trial = 0; trial < 20; ++trial) {
    const auto move = random.between<std::int64_t>(1, played.run.totals().moves);
    CHECK(plainOf(played.run.latestPiece(move).value()) == played.plain.moves[static_cast<std::size_t>(move - 1)]);
  }
  const std::vector<GameMilestone> milestones = played.run.milestones();
  CHECK(milestones.back().move == played.run.totals().moves);
  const GameMilestone& middle = milestones[milestones.size() / 2];
  CHECK(middle.bounds == Rect::around({}, spreadAt(middle.move)));
}

TEST_CASE("A placing game explains its squares") {
  Random random(GENERATE(range(0, 24)));
  const Table table = randomTable(random);
  const std::int32_t rings = random.between(0, 70);
  const Played played(table, rings);
  const PlainGame& plain = played.plain;
  const Grid area{Rect::around(random.in(Rect::around({}, rings)), 3) & Rect::around({}, rings)};
  PlacingCloseUp closeUp(played.run, area.cells);
  finish(closeUp);
  PlacingLookup lookup(played.run);
  const auto lastMove = static_cast<double>(plain.moves.size());

  for (std::size_t i = 0; i < area.size(); ++i) {
    const Square square = area.cellAt(i);
    const std::int64_t number = plainSpiral().numberAt(square);
    const std::optional<PlainMove> piece = plain.at(square);
    CHECK(closeUp.owners()[i] == (piece ? piece->player + 1 : 0));
    CHECK(closeUp.moves()[i] == (piece ? static_cast<double>(piece->move) : never));

    const auto player = random.between<std::size_t>(0, table.leaps.size() - 1);
    std::vector<PlainMove> threats = threatsTo(table, plain, player, square);
    // The engine may have played on further than the plain game.
    const double keptOff = closeUp.keptOff()[player * area.size() + i];
    CHECK((keptOff > lastMove ? never : keptOff) == (threats.empty() ? never : static_cast<double>(threats[0].move)));

    const auto passing = std::ranges::find_if(plain.moves, [&](const PlainMove& move) {
      return move.player == player && chebyshevLength(move.square) >= chebyshevLength(square) &&
             plainSpiral().numberAt(move.square) >= number;
    });
    std::erase_if(threats, [&](const PlainMove& threat) { return threat.move >= passing->move; });
    std::vector<PlainMove> keepers;
    for (const Placement& keeper : lookup.attackersOf(player, square)) keepers.push_back(plainOf(keeper));
    CHECK(keepers == threats);
    if (!piece) CHECK_FALSE(keepers.empty());
  }
}

TEST_CASE("A pixel of a placing game is the average of its squares, at any move and shift") {
  const int seed = GENERATE(range(0, 8));
  Random random(seed);
  // Players who fear nobody fill the board with equal tiles.
  const Table table = seed == 0 ? redAndBlack : seed == 1 ? Table{{knight, knight}, {0, 0}} : randomTable(random);
  const std::int32_t rings = seed < 2 ? 200 : seed < 4 ? 130 : random.between(0, 70);
  const Played played(table, rings);
  checkBoard(played.run, played.plain, rings);
  const std::vector<double> colours{0xFF1008, 0x00FF80, 0x2030FF};
  for (const int shift : {0, 1, 2, 3, 4, 5, 6, 7, 9, 30}) {
    for (const bool isWhole : {true, false}) {
      const Rect view = Rect::around(isWhole ? Square{} : random.in(Rect::around({}, rings)), rings + 3);
      const PictureRequest request{{view >> shift, shift},
                                   isWhole ? INT64_MAX : random.between<std::int64_t>(0, played.run.totals().moves),
                                   isWhole || random.oneIn(2) ? rings : random.between(0, rings),
                                   colours};
      PlacingPicture picture(played.run, request);
      finish(picture);
      CAPTURE(seed, shift, request.move, request.rings);
      CHECK(errorOf(picture.pixels(), played.plain.picture(request.grid, request.move, request.rings, colours)) <
            0.501);
    }
  }
}

TEST_CASE("A picture shows what was settled when it was asked for, though the game goes on") {
  PlacingRun run(redAndBlack.rules(), {Keeping::everything});
  run.aimAt(1500);
  while (run.settled() < 600) run.advance();
  const std::vector<double> colours{0xFF0000, 0x0000FF};
  PictureRequest request{{Rect::around({}, 400), 1}, INT64_MAX, 1500, colours};
  PlacingPicture during(run, request);
  request.rings = run.settled();
  REQUIRE(request.rings < 1500);
  while (during.advance()) run.advance();
  finish(run);
  PlacingPicture after(run, request);
  finish(after);
  CHECK(std::ranges::equal(during.pixels(), after.pixels()));
}

}  // namespace knightwalk::test
