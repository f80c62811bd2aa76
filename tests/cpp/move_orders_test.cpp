#include "game/solid/move_orders.hpp"

#include "plain_space.hpp"

namespace knightwalk::test {
namespace {

/// A random cell, which often lies beside one or two of the mirror planes where the order of moves changes.
Cell awkwardCell(Random& random) {
  const int size = random.between(0, 300);
  const auto coordinate = [&] {
    const int near = random.oneIn(3) ? 0 : random.oneIn(2) ? size : random.between(0, 300);
    return (random.oneIn(2) ? near : -near) + random.between(-8, 8);
  };
  return {coordinate(), coordinate(), coordinate()};
}

TEST_CASE("the cached order of moves is the plain order at every cell that shares it") {
  const Solid solid = GENERATE(Solid::tetrahedron, Solid::cube, Solid::octahedron);
  const Cells leaps =
      GENERATE(Cells{{0, 1, 2}}, Cells{{1, 2, 3}}, Cells{{0, 0, 1}, {0, 1, 1}, {1, 1, 1}}, Cells{{0, 0, 3}, {2, 2, 2}});
  const SolidPiece piece = SolidPiece::of(leaps, solid).value();
  REQUIRE(MoveOrders::suits(solid, piece));
  MoveOrders orders(solid, piece);

  Random random(1);
  Cells cells = cellsAround(12);
  for (int trial = 0; trial < 20'000; ++trial) cells.push_back(awkwardCell(random));
  const auto isMisordered = [&](Cell cell) {
    std::vector<PlainRank> ranks;
    for (const std::uint8_t move : orders.from(cell, plainShell(solid, cell))) {
      ranks.push_back(plainRank(solid, cell + piece.moves[move]));
    }
    return ranks.size() != piece.moves.size() || std::ranges::adjacent_find(ranks, std::greater_equal()) != ranks.end();
  };
  Cells misordered;
  std::ranges::copy_if(cells, std::back_inserter(misordered), isMisordered);
  CAPTURE(solid, leaps, misordered);
  REQUIRE(misordered.empty());
}

}  // namespace
}  // namespace knightwalk::test
