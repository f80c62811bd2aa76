#include "history/move_codes.hpp"

#include "history/recording.hpp"
#include "plain_walk.hpp"

namespace knightwalk::test {
namespace {

/// Moves that no rule would make. They keep a heading for a while, so they both roam and cross their own track.
struct Wander {
  Wander(Random& random, std::size_t length)
      : moveCodes(WalkCase::random(random).rules().piece, random.oneIn(2)),
        squares{random.in(Rect::around({}, 100'000))} {
    std::uint8_t heading = 0;
    const auto anyCode = [&] {
      return static_cast<std::uint8_t>(random.between<std::size_t>(0, moveCodes.range() - 1));
    };
    while (codes.size() < length) {
      if (random.oneIn(300)) heading = anyCode();
      codes.push_back(random.oneIn(4) ? heading : anyCode());
      squares.push_back(squares.back() + moveCodes.moveOf(codes.back()));
    }
  }

  /// Up to a batch of the moves that follow the first `made`.
  std::span<const std::uint8_t> batchAfter(std::size_t made, Random& random) const {
    const std::size_t size = random.oneIn(3) ? MoveCodes::batchSize : random.between<std::size_t>(0, 200);
    return std::span(codes).subspan(made, std::min(size, codes.size() - made));
  }

  Rect boundsOf(std::size_t first, std::size_t last) const {
    Rect bounds{squares[first], squares[first]};
    for (std::size_t move = first; move <= last; ++move) bounds = bounds | squares[move];
    return bounds;
  }

  /// Whether a raster has the earliest move in each of its cells, with that move's code.
  bool isShownBy(const VisitRaster& raster) const {
    const Grid& grid = raster.grid();
    std::vector<float> earliest(grid.size(), VisitRaster::unvisited);
    std::vector<std::uint8_t> earliestCodes(grid.size());
    for (std::size_t move = squares.size(); move-- > 0;) {
      const Square cell = squares[move] >> grid.shift;
      if (!grid.cells.contains(cell)) continue;
      earliest[grid.indexOf(cell)] = static_cast<float>(move);
      earliestCodes[grid.indexOf(cell)] = move > 0 ? codes[move - 1] : 0;
    }
    return std::ranges::equal(raster.moves(), earliest) && std::ranges::equal(raster.codes(), earliestCodes);
  }

  MoveCodes moveCodes;
  std::vector<std::uint8_t> codes;
  Squares squares;
};

}  // namespace

TEST_CASE("Recent moves know their end, their bounds and those of each leg") {
  const int seed = GENERATE(range(0, 30));
  Random random(seed);
  CAPTURE(seed);
  const Wander wander(random, 4000);
  RecentMoves recent(wander.moveCodes, wander.squares[0]);
  for (std::size_t made = 0; made < wander.codes.size();) {
    recent.replaceWith(wander.batchAfter(made, random));
    const std::size_t last = made + recent.codes().size();
    REQUIRE(recent.firstMove() == static_cast<std::int64_t>(made));
    REQUIRE(recent.end() == wander.squares[last]);
    REQUIRE(recent.bounds() == wander.boundsOf(made, last));
    for (const RecentMoves::Leg& leg : recent.legs()) {
      const std::size_t legEnd = std::min(made + RecentMoves::legMoves, last);
      REQUIRE(leg.start == wander.squares[made]);
      REQUIRE(leg.bounds == wander.boundsOf(made + 1, legEnd));
      made = legEnd;
    }
    REQUIRE(made == last);
  }
}

TEST_CASE("The overview, and a raster of any part, skip no move that is the first in its cell") {
  const int seed = GENERATE(range(0, 8));
  Random random(seed);
  CAPTURE(seed);
  const Wander wander(random, 30'000);
  MemoryBudget budget(runMemoryCap);
  Recording recording(wander.moveCodes, wander.squares[0], budget, {.overviewFrom = random.between(0, 15'000)});
  for (std::size_t made = 0; made < wander.codes.size();) {
    const std::span<const std::uint8_t> batch = wander.batchAfter(made, random);
    REQUIRE(recording.reserve());
    REQUIRE(recording.append(batch));
    made += batch.size();
  }
  const Grid& whole = recording.overview().grid();
  CHECK((whole.squares() & recording.bounds()) == wander.boundsOf(0, wander.codes.size()));
  CHECK(wander.isShownBy(recording.overview()));

  for (int shift = 0; shift < 8; ++shift) {
    VisitRaster part({Rect::around(random.in(Rect::around(wander.squares[5000], 9)) >> shift, 60), shift});
    for (std::int64_t chunk = 0; chunk < recording.journal().endChunk(); ++chunk)
      part.paint(recording.journal(), chunk);
    CHECK(wander.isShownBy(part));
  }
}

}  // namespace knightwalk::test
