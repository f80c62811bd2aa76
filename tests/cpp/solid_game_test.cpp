#include "game/solid/solid_leaping_run.hpp"
#include "game/solid/solid_placing_run.hpp"
#include "plain_space.hpp"

namespace knightwalk::test {
namespace {

const Cells spaceKnight{{0, 1, 2}};
const Cells spaceKing{{0, 0, 1}, {0, 1, 1}, {1, 1, 1}};

struct Table {
  Solid solid = Solid::cube;
  std::vector<Cells> pieces;
  /// None if the players leap.
  std::vector<double> fears{};
  int shells = 0;
  bool isApart = false;
  int base = 1;

  GameRequest<Cell> request() const {
    GameRequest<Cell> request{.turn = fears.empty() ? Turn::leap : Turn::place,
                              .fears = fears,
                              .rings = shells,
                              .opening = isApart ? Opening::apart : Opening::together,
                              .base = base};
    for (const Cells& leaps : pieces) {
      request.leaps.insert(request.leaps.end(), leaps.begin(), leaps.end());
      request.leapCounts.push_back(static_cast<double>(leaps.size()));
    }
    return request;
  }
  SolidRules rules() const { return SolidRules::of(request(), solid).value(); }
};

Table randomTable(Random& random, int players, int longest) {
  Table table{allSolids[random.between<std::size_t>(0, 4)], {}};
  table.base = random.between(0, 1);
  // Pieces whose parts have a common factor keep to a coarser lattice.
  const int factor = longest <= 5 && random.oneIn(4) ? random.between(2, 3) : 1;
  for (int player = 0; player < players; ++player) {
    Cells leaps(random.oneIn(4) ? 2 : 1);
    for (Cell& leap : leaps) {
      leap = {factor * random.between(0, longest), factor * random.between(1, longest), factor * random.between(0, 1)};
    }
    table.pieces.push_back(factor == 1 && random.oneIn(4) ? spaceKnight : leaps);
  }
  return table;
}

Table randomPlacing(Random& random) {
  const int players = random.oneIn(10) ? 16 : random.between(1, 4);
  Table table = randomTable(random, players, random.oneIn(6) ? 16 : 2);
  table.shells = random.between(0, players == 16 || table.solid == Solid::cube ? 4 : 7);
  const int all = (1 << players) - 1;
  const bool isRandom = !random.oneIn(3);
  for (int player = 0; player < players; ++player) {
    table.fears.push_back(isRandom ? random.between(0, all) : all - (1 << player));
  }
  return table;
}

using Taken = std::map<Cell, Landing, ByCoordinates>;

template <typename Job>
std::unique_ptr<Job> played(const Table& table, std::int64_t goal, Keeping keeping = Keeping::everything) {
  auto job = std::make_unique<Job>(table.rules(), RunOptions{keeping});
  job->aimAt(goal);
  finish(*job);
  return job;
}

std::unique_ptr<Volume> scanned(const SolidRun& job, const Box& blocks, int shift, std::int64_t until = unbounded) {
  std::unique_ptr<Volume> volume = job.volume(blocks, shift, until);
  finish(*volume);
  return volume;
}

/// The numbering has tests of its own.
template <typename Listed>
void checkList(const Table& table, std::int64_t goal, int owner, const std::vector<Landing>& landings) {
  CellNumbering numbering(table.solid);
  Terms expected;
  for (const auto& [cell, player, move] : landings) {
    if (player != owner) continue;
    expected.add(cell, numbering.numberAt(cell).value() - 1 + table.base,
                 owner == 0 ? never : static_cast<double>(move));
  }
  Listed run(table.rules(), {Keeping::terms, static_cast<std::size_t>(owner)});
  run.aimAt(goal);
  finish(run);
  REQUIRE(run.takeTerms() == expected);
}

void checkArrivals(const SolidRun& job, Solid solid, const std::vector<Landing>& landings, int shells) {
  std::vector<double> arrivals;
  for (const Landing& landing : landings) {
    const int shell = std::min(shells, plainShell(solid, landing.cell));
    while (std::ssize(arrivals) <= shell) arrivals.push_back(static_cast<double>(landing.move));
  }
  REQUIRE(job.arrivals() == arrivals);
}

/// Small volumes and their visits agree with `taken`, and each block of a coarse one has the stamp of one of its cells.
void checkVolumes(SolidRun& job, const Table& table, const Taken& taken, int radius, Random& random) {
  const std::unique_ptr<Volume> whole = scanned(job, Box::around({}, radius), 0);
  for (int trial = 0; trial < 4; ++trial) {
    const Box box = Box::around(randomCell(random, radius - 1), trial % 2);
    const std::unique_ptr<Volume> part = scanned(job, box, 0);
    CellNumbering numbering(table.solid);
    for (const Cell cell : cellsBetween(box.low, box.high)) {
      CAPTURE(cell);
      REQUIRE(part->at(cell) == whole->at(cell));
      const CellVisit visit = job.visit(*part, cell).value();
      const Landing landing = taken.contains(cell) ? taken.at(cell) : Landing{cell, 0, unbounded};
      REQUIRE(visit.label == numbering.numberAt(cell).value() - 1 + table.base);
      REQUIRE(visit.player == landing.player);
      REQUIRE(visit.move == landing.move);
    }
  }

  const int shift = random.between(1, 2);
  const int side = 1 << shift;
  const int half = radius / side;
  const Box blocks{{-half, -half, -half}, {half - 1, half - 1, half - 1}};
  if (half == 0) return;
  const std::unique_ptr<Volume> coarse = scanned(job, blocks, shift);
  std::size_t index = 0;
  for (const Cell block : cellsBetween(blocks.low, blocks.high)) {
    const Cell low{block.x * side, block.y * side, block.z * side};
    std::set<Stamp> stamps;
    for (const Cell cell : cellsBetween(low, low + Cell{side - 1, side - 1, side - 1})) stamps.insert(whole->at(cell));
    if (stamps.size() > 1) stamps.erase(0);
    CAPTURE(block, shift);
    REQUIRE(stamps.contains(coarse->stamps()[index++]));
  }
}

std::vector<std::uint8_t> boardOf(const SolidPlacingRun& job) {
  const std::unique_ptr<SolidBoard> board = job.board();
  finish(*board);
  return listOf(board->owners());
}

TEST_CASE("a placing game in a solid is the plain one, in which nobody stops at a horizon") {
  const int seed = GENERATE(range(0, 60));
  CAPTURE(seed);
  Random random(seed);
  const Table table = randomPlacing(random);
  const auto players = std::ssize(table.pieces);
  const std::vector<Landing> landings = plainPlacing(table.solid, table.pieces, table.fears, table.shells);
  Taken taken;
  for (const Landing& landing : landings) {
    if (plainShell(table.solid, landing.cell) <= table.shells) taken[landing.cell] = landing;
  }

  const auto job = played<SolidPlacingRun>(table, table.shells);
  const std::unique_ptr<Volume> volume = scanned(*job, Box::around({}, table.shells + 1), 0);
  std::vector<Landing> inOrder;
  std::vector<PlayerStatus> tallies(table.pieces.size() + 1);
  std::int64_t lastMove = 0;
  for (std::size_t index = 0; plainShell(table.solid, plainCell(table.solid, index)) <= table.shells; ++index) {
    const Cell cell = plainCell(table.solid, index);
    const Landing landing = inOrder.emplace_back(taken.contains(cell) ? taken[cell] : Landing{cell});
    PlayerStatus& tally = tallies[static_cast<std::size_t>(landing.player)];
    tally = {tally.squares + 1, static_cast<std::int64_t>(index) + table.base};
    lastMove = std::max(lastMove, landing.move);
    // An empty cell shows once the slowest player has had a turn that passed it.
    const std::int64_t most = std::ranges::max(std::span(tallies).subspan(1), {}, &PlayerStatus::squares).squares;
    const std::int64_t round = landing.player == 0 ? most + 1 : (landing.move - 1) / players;
    REQUIRE(volume->at(cell) == (round + 1) * 32 + landing.player);
  }
  REQUIRE(std::ranges::count_if(volume->stamps(), [](Stamp stamp) { return stamp != 0; }) == std::ssize(inOrder));

  const auto counted = played<SolidPlacingRun>(table, table.shells, Keeping::totals);
  for (const SolidPlacingRun* const each : {job.get(), counted.get()}) {
    const RunStatus status = each->status();
    REQUIRE(status.state == RunState::settled);
    REQUIRE(std::tuple(each->standings().rings, status.moves, status.squares, each->standings().empty) ==
            std::tuple(table.shells, lastMove, std::ssize(inOrder), tallies[0].squares));
    std::size_t player = 0;
    for (const PlayerStatus& tally : each->standings().players) {
      REQUIRE(tally.squares == tallies[++player].squares);
      if (tally.squares > 0) REQUIRE(tally.last == tallies[player].last);
    }
  }
  checkArrivals(*job, table.solid, landings, table.shells);
  checkVolumes(*job, table, taken, table.shells + 1, random);

  std::vector<std::uint8_t> board;
  for (const Cell cell : cellsAround(table.shells)) {
    const int owner = taken.contains(cell) ? taken[cell].player : 0;
    board.push_back(static_cast<std::uint8_t>(plainShell(table.solid, cell) > table.shells ? 255 : owner));
  }
  REQUIRE(boardOf(*job) == board);

  checkList<SolidPlacingRun>(table, table.shells, random.between(0, static_cast<int>(players)), inOrder);
}

TEST_CASE("an empty cell of a solid names the first piece that kept each player off it") {
  const int seed = GENERATE(range(0, 30));
  CAPTURE(seed);
  Random random(seed);
  const Table table = randomPlacing(random);
  const auto job = played<SolidPlacingRun>(table, table.shells);
  const auto isSettled = [&](Cell cell) { return plainShell(table.solid, cell) <= table.shells; };
  const std::vector<Landing> landings = plainPlacing(table.solid, table.pieces, table.fears, table.shells);
  Taken taken;
  for (const Landing& landing : landings) taken[landing.cell] = landing;

  for (std::size_t player = 1; player <= table.pieces.size(); ++player) {
    // The game is replayed, and each cell that the player passes is asked about with the attacks made by then.
    Taken firstAttacks;
    std::size_t next = 0;
    for (const Landing& landing : landings) {
      const auto mover = static_cast<std::size_t>(landing.player);
      for (; mover == player && plainCell(table.solid, next) != landing.cell; ++next) {
        const Cell cell = plainCell(table.solid, next);
        if (taken.contains(cell) || !isSettled(cell)) continue;
        const Landing expected = firstAttacks[cell];
        const CellVisit found = job->firstAttackerOf(player, cell).value_or(CellVisit{.cell = {}, .move = 0});
        REQUIRE(std::tuple(found.cell, found.player, found.move) ==
                std::tuple(expected.cell, expected.player, expected.move));
      }
      const bool isFeared = (static_cast<unsigned>(table.fears[player - 1]) >> (mover - 1) & 1U) != 0;
      if (!isFeared || !isSettled(landing.cell)) continue;
      for (const Cell move : plainMoves(table.pieces[mover - 1])) firstAttacks.emplace(landing.cell + move, landing);
    }
  }
}

TEST_CASE("the shells asked for do not change a placing game in a solid") {
  const int seed = GENERATE(range(0, 12));
  CAPTURE(seed);
  Random random(seed);
  // Each fears the one before, and the first itself, so it runs ahead and its pieces matter through all the others.
  Table table = randomTable(random, 3, 3);
  table.fears = {1, 1, 2};
  table.shells = 30;
  const int shells = random.between(8, 18);
  const std::vector<std::uint8_t> board = boardOf(*played<SolidPlacingRun>(table, shells));
  table.shells = shells;
  REQUIRE(boardOf(*played<SolidPlacingRun>(table, shells)) == board);
}

TEST_CASE("a piece more than one leap past the shells can change them, through another player") {
  Table table{Solid::cube, {spaceKing, spaceKnight, spaceKing}, {7, 5, 2}, 12};
  const std::vector<std::uint8_t> board = boardOf(*played<SolidPlacingRun>(table, 12));
  table.shells = 18;
  CHECK(boardOf(*played<SolidPlacingRun>(table, 12)) == board);
}

TEST_CASE("a coarse volume keeps both colours of a pattern that alternates") {
  // A wazir that fears itself takes every other cell.
  const auto job = played<SolidPlacingRun>({Solid::cube, {{{0, 0, 1}}}, {1}, 16}, 16);
  const std::unique_ptr<Volume> volume = scanned(*job, {{-8, -8, -8}, {7, 7, 7}}, 1);
  const auto owned = std::ranges::count(volume->stamps(), 1U, ownerOf);
  CHECK(std::abs(owned - 2048) < 200);
}

void checkLeaping(const Table& table, std::int64_t limit, Random& random) {
  const PlainLeaping plain(table.solid, table.pieces, table.isApart, limit);
  const std::size_t players = table.pieces.size();
  const std::int64_t moves = plain.landings.back().move;
  const auto job = played<SolidLeapingRun>(table, random.between<std::int64_t>(0, limit));
  job->aimAt(limit);
  finish(*job);

  const std::vector<SolidLeapingRun::Hop> hops = job->hops(1, unbounded);
  Taken taken;
  Cells starts;
  Cells ends(players);
  std::vector<std::int64_t> counts(players);
  for (const Landing& landing : plain.landings) {
    taken.emplace(landing.cell, landing);
    ends[static_cast<std::size_t>(landing.player - 1)] = landing.cell;
    ++counts[static_cast<std::size_t>(landing.player - 1)];
    if (landing.move == 0) {
      starts.push_back(landing.cell);
      continue;
    }
    const SolidLeapingRun::Hop hop = hops.at(static_cast<std::size_t>(landing.move - 1));
    if (hop.cell() != landing.cell || hop.player != landing.player) FAIL("Move " << landing.move << " differs");
  }
  const RunState ended = plain.trappedAt.size() == players ? RunState::trapped : RunState::outOfMoves;
  REQUIRE(job->status().state == (plain.isAtEdge ? RunState::atEdge : ended));
  REQUIRE(job->status().moves == moves);
  REQUIRE(job->status().squares == std::ssize(taken));
  REQUIRE(job->starts() == starts);
  REQUIRE(job->ends() == ends);
  checkArrivals(*job, table.solid, plain.landings, lastShell);

  // Numbers far out are slow to count under the sanitizers.
  if (job->arrivals().size() > 150) return;
  CellNumbering numbering(table.solid);
  std::size_t index = 0;
  for (const PlayerStatus& player : job->standings().players) {
    REQUIRE(player.squares == counts[index]);
    REQUIRE(player.last == numbering.numberAt(ends[index]).value() - 1 + table.base);
    const auto trap = plain.trappedAt.find(static_cast<int>(++index));
    REQUIRE(player.trappedAt == (trap == plain.trappedAt.end() ? unbounded : trap->second));
  }

  const std::int64_t until = random.between<std::int64_t>(0, moves);
  const std::unique_ptr<Volume> volume = scanned(*job, Box::around({}, 6), 0, until);
  std::vector<Stamp> stamps;
  for (const Cell cell : cellsAround(6)) {
    const bool isShown = taken.contains(cell) && taken[cell].move <= until;
    stamps.push_back(isShown ? static_cast<Stamp>((taken[cell].move + 1) * 32 + (taken[cell].player - 1) % 16 + 1) : 0);
  }
  REQUIRE(listOf(volume->stamps()) == stamps);
  checkVolumes(*job, table, taken, 4, random);

  checkList<SolidLeapingRun>(table, limit, random.between(1, static_cast<int>(players)), plain.landings);
}

TEST_CASE("a leaping game in a solid is the plain one") {
  const int seed = GENERATE(range(0, 60));
  CAPTURE(seed);
  Random random(seed);
  Table table = randomTable(random, random.oneIn(8) ? 40 : random.between(1, 3), random.oneIn(6) ? 16 : 3);
  table.isApart = random.oneIn(2);
  checkLeaping(table, random.oneIn(10) ? random.between(0, 3) : 800, random);
}

TEST_CASE("the knight's long walk in each solid is the plain one") {
  Random random(1);
  const Solid solid = GENERATE(from_range(allSolids));
  // One goes past the first page of hops.
  checkLeaping({solid, {spaceKnight}}, solid == Solid::cube ? 34'000 : 6000, random);
}

TEST_CASE("a leaping game ends where a cell in reach is past the last shell") {
  const Table table{Solid::octahedron, {{{16, 16, 16}}}};
  REQUIRE(played<SolidLeapingRun>(table, unbounded)->status().state == RunState::atEdge);
  Random random(1);
  checkLeaping(table, 1'000'000, random);
}

TEST_CASE("players who start together leave that cell to the first, in a coarse volume too") {
  const auto job = played<SolidLeapingRun>({Solid::cube, {spaceKnight, spaceKing}}, 0);
  // The cell that a block stands for depends on its index.
  for (int before = 0; before < 64; ++before) {
    REQUIRE(ownerOf(scanned(*job, {{-before, 0, 0}, {}}, 1)->at({})) == 1);
  }
}

TEST_CASE("a cell far past the last shell has no stamp and no visit") {
  const Solid solid = GENERATE(from_range(allSolids));
  const auto placing = played<SolidPlacingRun>({solid, {spaceKnight}, {1}, 3}, 3);
  const auto leaping = played<SolidLeapingRun>({solid, {spaceKnight}}, 3);
  for (const SolidRun* const job : std::array<const SolidRun*, 2>{placing.get(), leaping.get()}) {
    for (const Cell cell : Cells{{1100, -1100, 1100}, {0, 2'000'000'000, -2'000'000'000}}) {
      const std::unique_ptr<Volume> volume = scanned(*job, {cell, cell}, 0);
      CHECK(volume->at(cell) == 0);
      CHECK_FALSE(job->visit(*volume, cell));
    }
  }
}

TEST_CASE("out of memory, what a game in a solid has done is still right") {
  SECTION("placing") {
    const Table table{Solid::octahedron, {spaceKing, spaceKnight}, {3, 0}, 100};
    MemoryBudget budget(GENERATE(0U, 4'500'000U));
    SolidPlacing game(table.rules(), budget, false);
    while (!game.isOutOfMemory() && game.settled() < table.shells) game.advance();
    REQUIRE(game.isOutOfMemory());
    REQUIRE((game.settled() > 5) == (budget.used() > 0));
    if (game.settled() < 0) return;
    const std::vector<PlayerStatus> players = played<SolidPlacingRun>(table, game.settled())->standings().players;
    for (const std::size_t player : {0U, 1U}) {
      CHECK(game.tallyBefore(player, game.settled() + 1).squares == players[player].squares);
    }
  }
  SECTION("leaping") {
    const Table table{Solid::octahedron, {spaceKnight}};
    const SolidRules rules = table.rules();
    MemoryBudget budget(GENERATE(0U, 1'200'000U));
    SolidLeaping game(rules, budget);
    game.aimAt(unbounded);
    while (game.step()) {
    }
    REQUIRE(game.state() == RunState::outOfMemory);
    REQUIRE((game.moves() > 0) == (budget.used() > 0));
    CHECK(played<SolidLeapingRun>(table, game.moves())->ends() == Cells{game.players()[0].at});
  }
}

TEST_CASE("a request for a game in a solid is checked") {
  const auto isRefused = [](const Table& table) { return !SolidRules::of(table.request(), table.solid); };
  CHECK_FALSE(isRefused({Solid::cube, {Cells(8, {16, 16, 16})}, {1}, 200}));
  for (const Cells& leaps : {Cells{}, Cells{{}}, Cells{{0, 1, 17}}, Cells{{0, -1, 2}}, Cells(9, {0, 1, 2})}) {
    CHECK(isRefused({Solid::cube, {leaps}}));
  }
  CHECK(isRefused({Solid::cube, {}}));
  CHECK(isRefused({Solid::cube, std::vector(1001, spaceKnight)}));
  CHECK(isRefused({Solid::cube, std::vector(17, spaceKnight), std::vector(17, 0.0)}));
  CHECK(isRefused({Solid::cube, {spaceKnight}, {2}}));
  CHECK(isRefused({Solid::cube, {spaceKnight}, {0, 0}}));
  CHECK(isRefused({Solid::cube, {spaceKnight}, {0}, 201}));
  CHECK(isRefused({Solid::cube, {spaceKnight}, {0}, -1}));
}

}  // namespace
}  // namespace knightwalk::test
