#include "path/puzzle.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "path/queue_search.hpp"

namespace knightwalk {
namespace {

/// The standard fixes this generator's output. It does not fix that of its distributions, so none is used.
using Dice = std::mt19937;

std::size_t below(Dice& dice, std::size_t count) { return static_cast<std::size_t>(dice()) % count; }

/// Scatters obstacles near a puzzle's start, no two on one square and no wall where an enemy already bars the way.
void scatter(Puzzle& puzzle, const Terrain& terrain, const Difficulty& difficulty, Dice& dice) {
  constexpr std::size_t chessboard = 64;
  // A queen leaves too little of a chessboard for a second enemy to matter.
  constexpr std::array men{Chessman::rook, Chessman::bishop, Chessman::knight, Chessman::king, Chessman::pawn};
  const Grid area{terrain.board & Rect::around(puzzle.from, 7)};
  const std::size_t room = terrain.endless ? 0 : std::min(area.size(), chessboard);
  const std::size_t enemies = static_cast<std::size_t>(difficulty.enemies) * room / chessboard;
  const std::size_t walls = static_cast<std::size_t>(difficulty.walls) * area.size() / chessboard;

  std::vector<Square> vacant;
  vacant.reserve(area.size());
  for (std::size_t i = 0; i < area.size(); ++i) vacant.push_back(area.cellAt(i));
  std::erase(vacant, puzzle.from);
  const auto takeVacant = [&] {
    const Square square = vacant[below(dice, vacant.size())];
    std::erase(vacant, square);
    return square;
  };
  while (puzzle.enemies.size() < std::min(enemies, Terrain::maxEnemies) && !vacant.empty()) {
    const Square square = takeVacant();
    puzzle.enemies.push_back({men[below(dice, men.size())], square});
  }
  const Terrain guarded = terrain.withObstacles({}, puzzle.enemies);
  std::erase_if(vacant, [&](Square square) { return !guarded.isFree(square); });
  while (puzzle.walls.size() < walls && !vacant.empty()) puzzle.walls.push_back(takeVacant());
  std::sort(puzzle.walls.begin(), puzzle.walls.end());
}

/// Picks one of the squares that a search found at a distance, whatever the order in which it found them.
Square pickAt(const QueueSearch& search, std::int32_t distance, Dice& dice) {
  std::vector<Square> squares;
  for (const QueueSearch::Entry& entry : search.entries) {
    if (entry.distance == distance) squares.push_back(entry.square);
  }
  std::sort(squares.begin(), squares.end());
  return squares[below(dice, squares.size())];
}

}  // namespace

std::optional<Puzzle> dealPuzzle(const Terrain& terrain, std::uint32_t seed, const Difficulty& difficulty) {
  // Dealing cannot pause, so each search and all of them together have a small budget.
  constexpr std::size_t squaresPerSearch = 2000;
  constexpr std::size_t squaresInAll = 40'000;
  constexpr int mostTries = 3000;
  // No search gets this far from its start, so one that aims there spreads in every direction.
  constexpr Square outOfReach{10'000'000, 0};

  Dice dice(seed);
  const Grid starts{terrain.board & Rect::around({}, terrain.endless ? 4 : Terrain::maxSide)};
  std::optional<Puzzle> best;
  std::int32_t bestMoves = 0;
  std::size_t searched = 0;
  for (int tries = 0; tries < mostTries && searched < squaresInAll && bestMoves < difficulty.moves; ++tries) {
    Puzzle puzzle;
    puzzle.from = starts.cellAt(below(dice, starts.size()));
    std::optional<Terrain> scattered;
    if (!difficulty.keepsObstacles) {
      scatter(puzzle, terrain, difficulty, dice);
      scattered = terrain.withObstacles(puzzle.walls, puzzle.enemies);
    }
    const Terrain& ground = scattered ? *scattered : terrain;
    if (!ground.isFree(puzzle.from)) continue;
    const QueueSearch search(ground, puzzle.from, puzzle.from + outOfReach, Algorithm::breadthFirst, squaresPerSearch);
    searched += search.entries.size();
    const std::int32_t moves = std::min(search.entries.back().distance, difficulty.moves);
    if (moves <= bestMoves) continue;
    puzzle.to = pickAt(search, moves, dice);
    best = std::move(puzzle);
    bestMoves = moves;
  }
  return best;
}

}  // namespace knightwalk
