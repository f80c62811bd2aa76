#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "path/terrain.hpp"

namespace knightwalk {

/// How hard a puzzle is to be.
struct Difficulty {
  /// The length of the shortest route.
  std::int32_t moves = 3;
  /// How many walls and enemies to scatter. The counts are for a chessboard, and are scaled to fit other boards.
  std::int32_t walls = 0;
  std::int32_t enemies = 0;
  /// The puzzle is set among the terrain's own walls and enemies, and none are scattered. Otherwise they are left out.
  bool keepsObstacles = true;
};

struct Puzzle {
  Square from;
  Square to;
  /// The obstacles that were scattered for this puzzle.
  std::vector<Square> walls;
  std::vector<Enemy> enemies;
};

/// Picks two free squares that a route joins. They are `difficulty.moves` apart, or as near to that as a few
/// milliseconds of trying can find. Gives nothing if no try finds a square that the piece can leave.
///
/// The daily puzzle is dealt from its date, so a seed must give the same puzzle on every machine and in every release.
std::optional<Puzzle> dealPuzzle(const Terrain& terrain, std::uint32_t seed, const Difficulty& difficulty);

}  // namespace knightwalk
