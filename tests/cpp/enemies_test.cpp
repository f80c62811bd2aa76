#include <algorithm>

#include "path/terrain.hpp"
#include "support.hpp"

namespace knightwalk::test {
namespace {

using Enemies = std::vector<Enemy>;

bool isHeld(const Enemies& enemies, Square square) {
  return std::ranges::any_of(enemies, [&](const Enemy& enemy) { return enemy.square == square; });
}

/// The rules of chess, for one piece and one empty square.
bool attacks(const Enemy& enemy, Square square, const Enemies& enemies) {
  const auto [x, y] = square - enemy.square;
  const bool straight = x == 0 || y == 0;
  const bool diagonal = std::abs(x) == std::abs(y);
  if (enemy.man == Chessman::king) return std::abs(x) <= 1 && std::abs(y) <= 1;
  if (enemy.man == Chessman::knight) return std::abs(x * y) == 2;
  if (enemy.man == Chessman::pawn) return diagonal && y == -1;
  const bool isInLine = straight ? enemy.man != Chessman::bishop : diagonal && enemy.man != Chessman::rook;
  if (!isInLine) return false;
  const Square step{std::clamp(x, -1, 1), std::clamp(y, -1, 1)};
  for (Square between = enemy.square + step; between != square; between = between + step) {
    if (isHeld(enemies, between)) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("enemies hold the squares that the rules of chess say, whatever else is blocked") {
  Random random(GENERATE(range(0, 200)));
  const Square size = random.in({{1, 1}, {12, 12}});
  const Grid board{{{0, 0}, size - Square{1, 1}}};
  Enemies enemies;
  for (const Square square : random.several(random.between(1, 9), board.cells)) {
    if (!isHeld(enemies, square)) enemies.push_back({static_cast<Chessman>(random.between(0, 5)), square});
  }
  const Squares blocked = random.several(4, board.cells);
  const Terrain terrain = Terrain::of(knight, size, blocked, enemies).value();
  const std::vector<std::int32_t> threats = threatsIn(terrain.threats, board);

  for (std::size_t i = 0; i < board.size(); ++i) {
    const Square square = board.cellAt(i);
    const auto holder = std::ranges::find_if(enemies, [&](const Enemy& enemy) {
      return isHeld(enemies, square) ? enemy.square == square : attacks(enemy, square, enemies);
    });
    CAPTURE(square);
    REQUIRE(threats[i] == (holder == enemies.end() ? -1 : holder - enemies.begin()));
    REQUIRE(terrain.isFree(square) == (holder == enemies.end() && std::ranges::count(blocked, square) == 0));
  }
}

TEST_CASE("a coarse cell is threatened if any of its squares is") {
  const Enemies rook{{Chessman::rook, {5, 1}}};
  CHECK(threatsIn(threatsOf(rook, {{0, 0}, {7, 7}}), {{{0, 0}, {1, 1}}, 2}) == std::vector{0, 0, -1, 0});
}

TEST_CASE("enemies must be few, and on a finite board") {
  const Enemy queen{Chessman::queen, {3, 4}};
  CHECK_FALSE(Terrain::of(knight, {}, {}, Enemies{queen}));
  CHECK_FALSE(Terrain::of(knight, {4, 4}, {}, Enemies{queen}));
  CHECK_FALSE(Terrain::of(knight, {8, 8}, {}, Enemies(Terrain::maxEnemies + 1, queen)));
}

}  // namespace knightwalk::test
