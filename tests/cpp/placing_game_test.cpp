#include <algorithm>

#include "game/plane/placing_lookup.hpp"
#include "game/plane/placing_picture.hpp"
#include "game/plane/placing_run.hpp"
#include "plain_placing.hpp"
#include "support.hpp"

namespace knightwalk::test {
namespace {

PlaneRules rulesOf(const Table& table, std::int32_t rings = 0) {
  PlaneRules rules{.pieces = {}, .fears = table.fears, .rings = rings, .numbering = table.numbering};
  const Lattice lattice = Numbering::of(table.numbering).lattice();
  for (const std::vector<PieceMove>& piece : table.pieces) rules.pieces.push_back(Attacks::of(piece, lattice).value());
  return rules;
}

const std::vector<PieceMove> knightMoves{{{1, 2}}};
const std::vector<PieceMove> queenMoves{{{0, 1}, true}, {{1, 1}, true}};
const Table redAndBlack{{knightMoves, knightMoves}, {2, 1}};
/// The king must leave three squares in four, so it runs far ahead.
const Table uneven{{{{{0, 1}}, {{1, 1}}}, knightMoves}, {3, 0}};

std::vector<PieceMove> randomPiece(Random& random, std::int32_t longest, bool hasOneWay, bool hasRiders) {
  if (hasRiders && random.oneIn(4)) return queenMoves;
  std::vector<PieceMove> piece;
  for (const Square leap : random.leaps(longest)) {
    const bool rides = hasRiders && piece.size() < 2 && random.oneIn(2);
    if (!hasOneWay || random.oneIn(3)) {
      piece.push_back({leap, rides});
    } else {
      const Square upper = random.oneIn(2) ? leap : Square{leap.y, -leap.x};
      piece.push_back({random.oneIn(2) ? upper : Square{} - upper, rides, true});
    }
  }
  return piece;
}

/// A third of the tables are for the tuned engine. The rest have any numbering, and may have any moves.
Table randomTable(Random& random) {
  const bool isTuned = random.oneIn(3);
  const bool hasOneWay = !isTuned && random.oneIn(2);
  const bool hasRiders = !isTuned && random.oneIn(2);
  const int count = random.oneIn(6) && !hasRiders ? 16 : random.between(1, 5);
  const std::int32_t longest = random.oneIn(8) ? 1000 : random.oneIn(4) ? 70 : 4;
  const int style = random.between(0, 3);
  const bool alike = random.oneIn(4);
  const std::uint32_t all = (1U << count) - 1;
  Table table;
  if (!isTuned) table.numbering = static_cast<NumberingId>(random.between(0, static_cast<int>(NumberingId::hexagonal)));
  for (int player = 0; player < count; ++player) {
    table.pieces.push_back(alike && player > 0 ? table.pieces[0] : randomPiece(random, longest, hasOneWay, hasRiders));
    const std::array styles{all & ~(1U << player), all, 1U << (player + count - 1) % count, random.between(0U, all)};
    table.fears.push_back(styles[static_cast<std::size_t>(style)]);
  }
  return table;
}

void checkTotals(const PlacingTotals& totals, const PlainGame& plain, std::int32_t rings) {
  REQUIRE(totals.rings == rings);
  std::vector<Tally> tallies(totals.players.size());
  std::int64_t moves = 0;
  const Numbering numbering = Numbering::of(plain.numbering);
  std::int64_t empty = numbering.countWithin(rings);
  for (const PlainMove& piece : plain.moves) {
    if (numbering.ringOf(piece.square) > rings) continue;
    tallies[piece.player] = {tallies[piece.player].squares + 1, numbering.numberAt(piece.square)};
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
  const Numbering numbering = Numbering::of(plain.numbering);
  for (std::size_t i = 0; i < owners.size(); ++i) {
    const Square square = board.cellAt(i);
    const std::optional<PlainMove> piece = plain.at(square);
    const bool exists = numbering.has(square) && numbering.ringOf(square) <= rings;
    owners[i] = static_cast<std::uint8_t>(!exists ? 255 : piece ? piece->player + 1 : 0);
  }
  CHECK((run.ownersIn(board.cells) == owners));
}

PlainMove plainOf(const Placement& piece) { return {piece.square, piece.player, piece.move}; }

/// A game that keeps its squares, beside the plain one. Both are taken to `rings`, or as near as the plain one gets.
struct Played {
  Played(const Table& table, std::int32_t goal)
      : rings(goal), run(rulesOf(table, 5000), {Keeping::everything}), plain(plainPlacing(table, rings)) {
    run.aimAt(rings);
    finish(run);
  }

  std::int32_t rings;
  PlacingRun run;
  PlainGame plain;
};

/// The plain game's pieces that attack a square and that `player` fears, earliest first.
std::vector<PlainMove> threatsTo(const Table& table, const PlainGame& plain, std::size_t player, Square square) {
  std::vector<std::vector<PieceMove>> feared(table.pieces.size());
  for (std::size_t other = 0; other < feared.size(); ++other) {
    if (table.isAfraid(player, other)) feared[other] = table.directionsOf(other);
  }
  std::vector<PlainMove> threats = plain.moves;
  std::erase_if(threats, [&](const PlainMove& piece) { return !reaches(feared[piece.player], square - piece.square); });
  return threats;
}

}  // namespace

TEST_CASE("A placing game is the same whatever its rings, and as they are raised") {
  Random random(GENERATE(range(0, 240)));
  const Table table = randomTable(random);
  std::int32_t rings = random.oneIn(10) ? random.between(64, 90) : random.between(0, 24);
  const PlainGame plain = plainPlacing(table, rings);

  PlacingRun live(rulesOf(table, rings), {Keeping::everything});
  for (const std::int32_t goal : {std::min(rings, 1), rings / 2, rings, rings / 3}) {
    live.aimAt(goal);
    finish(live);
    REQUIRE(live.state() == RunState::settled);
    checkTotals(live.totals(), plain, goal);
    checkBoard(live, plain, goal);

    PlacingRun counted(rulesOf(table, goal), {Keeping::totals});
    counted.aimAt(goal);
    finish(counted);
    checkTotals(counted.totals(), plain, goal);
  }
}

TEST_CASE("A placing game's terms are one owner's squares in order, or all the squares") {
  Random random(GENERATE(range(0, 30)));
  const Table table = randomTable(random);
  std::int32_t rings = random.between(0, 40);
  const List list = random.oneIn(3) ? List::moves : List::squares;
  const Numbering numbering = Numbering::of(table.numbering);
  const auto owner = random.between<std::size_t>(0, table.pieces.size());
  const PlainGame plain = plainPlacing(table, rings);
  Terms expected;
  for (std::int64_t number = 1; number <= numbering.countWithin(rings); ++number) {
    const std::optional<PlainMove> piece = plain.at(numbering.uncheckedSquareOf(number));
    if (list == List::squares && (piece ? piece->player + 1 : 0) != owner) continue;
    expected.add(numbering.uncheckedSquareOf(number), number, piece ? static_cast<double>(piece->move) : never);
  }

  PlaneRules rules = rulesOf(table, rings);
  rules.list = list;
  PlacingRun run(rules, {Keeping::terms, owner});
  run.aimAt(rings);
  finish(run);
  CHECK(run.state() == RunState::settled);
  CHECK(run.takeTerms() == expected);
}

TEST_CASE("Out of memory, a placing game keeps what it settled") {
  const bool keepsSquares = GENERATE(false, true);
  const std::size_t cap = GENERATE(40'000U, 70'000U, 100'000U);
  Table table = uneven;
  table.numbering = GENERATE(NumberingId::spiral, NumberingId::hexagonal);
  PlacingRun run(rulesOf(table, 5000),
                 {.keeping = keepsSquares ? Keeping::everything : Keeping::totals, .memoryCap = cap});
  run.aimAt(5000);
  finish(run);
  REQUIRE(run.state() == RunState::outOfMemory);
  std::int32_t rings = run.totals().rings;
  REQUIRE(rings > 10);
  const PlainGame plain = plainPlacing(table, rings);
  checkTotals(run.totals(), plain, rings);
  if (keepsSquares) checkBoard(run, plain, rings);
  run.aimAt(rings);
  CHECK(run.state() == RunState::settled);
}

TEST_CASE("A rider that runs far ahead retires if it can, and otherwise ends the game at its budget") {
  // The rider takes one square of each diagonal, while the knight fills the rest far behind it.
  const Table table{{knightMoves, {{{-1, 1}, true, true}}}, {0, 2}, NumberingId::diagonal};
  PlacingRun retiring(rulesOf(table, 400), {Keeping::everything});
  retiring.aimAt(400);
  finish(retiring);
  CHECK(retiring.state() == RunState::settled);
  const std::int64_t last = retiring.totals().moves;
  CHECK(retiring.latestPiece(last).value().move == last);
  CHECK_FALSE(retiring.latestPiece(last - 1));

  // With a last ring so far out, the rider uses up its lead before it can retire.
  PlacingRun live(rulesOf(table, 32'000), {Keeping::everything});
  live.aimAt(400);
  finish(live);
  REQUIRE(live.state() == RunState::outOfBudget);
  CHECK(live.totals().rings > 200);
  std::int32_t rings = 10;
  const PlainGame plain = plainPlacing(table, rings);
  live.aimAt(rings);
  CHECK(live.state() == RunState::settled);
  checkBoard(live, plain, rings);
}

TEST_CASE("Red and black is kept in far less than two bits a square, and counted in less still") {
  const bool keepsSquares = GENERATE(false, true);
  const std::size_t cap = keepsSquares ? 6'000'000 : 1'500'000;
  PlacingRun run(rulesOf(redAndBlack, 5000),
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
  const Numbering numbering = Numbering::of(table.numbering);
  const auto spreadAt = [&](std::int64_t move) {
    std::vector<std::int32_t> rings(table.pieces.size());
    for (const PlainMove& piece : std::span(played.plain.moves).first(static_cast<std::size_t>(move))) {
      rings[piece.player] = numbering.ringOf(piece.square);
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
  CHECK(middle.bounds == numbering.boundsWithin(spreadAt(middle.move)));
}

TEST_CASE("A placing game explains its squares") {
  Random random(GENERATE(range(0, 60)));
  const Table table = randomTable(random);
  const Played played(table, random.between(0, random.oneIn(4) ? 70 : 20));
  const std::int32_t rings = played.rings;
  const Numbering numbering = Numbering::of(table.numbering);
  const bool hasRiders = std::ranges::any_of(played.run.game().rules().pieces,
                                             [](const Attacks& piece) { return !piece.rides().empty(); });
  const PlainGame& plain = played.plain;
  const Grid area{
      Rect::around(numbering.uncheckedSquareOf(random.between<std::int64_t>(1, numbering.countWithin(rings))), 3)};
  PlacingCloseUp closeUp(played.run, area.cells);
  finish(closeUp);
  PlacingLookup lookup(played.run);
  const auto lastMove = static_cast<double>(plain.moves.size());

  for (std::size_t i = 0; i < area.size(); ++i) {
    const Square square = area.cellAt(i);
    if (!numbering.has(square) || numbering.ringOf(square) > rings) continue;
    const std::int64_t number = numbering.numberAt(square);
    const std::optional<PlainMove> piece = plain.at(square);
    CHECK(closeUp.owners()[i] == (piece ? piece->player + 1 : 0));
    CHECK(closeUp.moves()[i] == (piece ? static_cast<double>(piece->move) : never));

    // A line keeps only its first rider, so it cannot say who attacks that rider's own square.
    if (piece && hasRiders) continue;
    const auto player = random.between<std::size_t>(0, table.pieces.size() - 1);
    std::vector<PlainMove> threats = threatsTo(table, plain, player, square);
    // The engine may have played on further than the plain game.
    const double keptOff = closeUp.keptOff()[player * area.size() + i];
    CHECK((keptOff > lastMove ? never : keptOff) == (threats.empty() ? never : static_cast<double>(threats[0].move)));

    const auto passing = std::ranges::find_if(plain.moves, [&](const PlainMove& move) {
      return move.player == player && numbering.numberAt(move.square) >= number;
    });
    std::erase_if(threats, [&](const PlainMove& threat) { return threat.move >= passing->move; });
    std::vector<PlainMove> keepers;
    for (const Placement& keeper : lookup.attackersOf(player, square)) keepers.push_back(plainOf(keeper));
    if (hasRiders) {
      CHECK(std::ranges::includes(threats, keepers, {}, &PlainMove::move, &PlainMove::move));
      CHECK((keepers.empty() || keepers.front() == threats.front()));
    } else {
      CHECK(keepers == threats);
    }
    if (!piece) CHECK_FALSE(keepers.empty());
  }
}

TEST_CASE("A pixel of a placing game is the average of its squares, at any move and shift") {
  const int seed = GENERATE(range(0, 18));
  Random random(seed);
  // Players who fear nobody fill the board with equal tiles.
  Table table = seed == 1 ? Table{{knightMoves, knightMoves}, {0, 0}} : seed < 9 ? redAndBlack : randomTable(random);
  if (seed > 1 && seed < 9) table.numbering = static_cast<NumberingId>(seed - 1);
  const Played played(table, seed < 2 ? 200 : seed < 11 ? 130 : random.between(0, 70));
  const std::int32_t rings = played.rings;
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
  PlacingRun run(rulesOf(redAndBlack), {Keeping::everything});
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
