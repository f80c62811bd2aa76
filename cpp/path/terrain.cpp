#include "path/terrain.hpp"

#include <algorithm>
#include <utility>

namespace knightwalk {
namespace {

/// Whether a piece attacks along `step`, which is at most two squares each way.
bool attacksAlong(Chessman man, Square step, bool pawnsAttackUp) {
  const std::int64_t length = squaredLength(step);
  switch (man) {
    case Chessman::king:
    case Chessman::queen:
      return length == 1 || length == 2;
    case Chessman::rook:
      return length == 1;
    case Chessman::bishop:
      return length == 2;
    case Chessman::knight:
      return length == 5;
    case Chessman::pawn:
      return length == 2 && (step.y > 0) == pawnsAttackUp;
  }
  return false;
}

/// How many steps lead from `from` over empty squares of the board, up to `most`. The last may be onto `capture`.
std::int32_t freeSteps(Square from, Square step, std::int32_t most, std::span<const Square> occupied,
                       std::optional<Square> capture, const Rect& board) {
  for (const Square other : occupied) {
    const Square offset = other - from;
    const std::int32_t steps = chebyshevLength(offset) / chebyshevLength(step);
    if (steps > 0 && offset == Square{steps * step.x, steps * step.y}) {
      most = std::min(most, other == capture ? steps : steps - 1);
    }
  }
  std::int32_t steps = 0;
  for (Square square = from + step; steps < most && board.contains(square); square = square + step) ++steps;
  return steps;
}

Terrain terrainOf(const Piece& piece, bool endless, const Rect& board, std::vector<Square> blocked,
                  std::span<const Enemy> enemies, const Position& position = {}) {
  std::vector<Threat> threats = threatsOf(enemies, board, position);
  blocked.insert(blocked.end(), position.friends.begin(), position.friends.end());
  for (const Threat& threat : threats) threat.forEachSquare([&](Square square) { blocked.push_back(square); });
  return Terrain{
      piece, endless, board, SquareList(std::move(blocked)), std::move(threats), std::make_unique<OpenBoard>(piece)};
}

}  // namespace

std::vector<Threat> threatsOf(std::span<const Enemy> enemies, const Rect& board, const Position& position) {
  constexpr Grid steps{Rect::around({}, 2)};
  std::vector<Square> occupied = position.friends;
  for (const Enemy& enemy : enemies) occupied.push_back(enemy.square);
  std::vector<Threat> threats;
  std::int32_t index = 0;
  for (const auto [man, square] : enemies) {
    const bool slides = man == Chessman::queen || man == Chessman::rook || man == Chessman::bishop;
    if (square != position.capture) threats.push_back({index, square, {}, 1});
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Square step = steps.cellAt(i);
      if (!attacksAlong(man, step, position.pawnsAttackUp)) continue;
      const std::int32_t length = freeSteps(square, step, slides ? INT32_MAX : 1, occupied, position.capture, board);
      threats.push_back({index, square + step, step, length});
    }
    ++index;
  }
  return threats;
}

std::vector<std::int32_t> threatsIn(std::span<const Threat> threats, const Grid& grid) {
  std::vector<std::int32_t> cells(grid.size(), -1);
  for (const Threat& threat : threats) {
    threat.forEachSquare([&](Square square) {
      const Square cell = square >> grid.shift;
      if (grid.cells.contains(cell) && cells[grid.indexOf(cell)] < 0) cells[grid.indexOf(cell)] = threat.enemy;
    });
  }
  return cells;
}

std::optional<Terrain> Terrain::of(std::span<const Square> leaps, Square size, std::vector<Square> blocked,
                                   std::span<const Enemy> enemies, const Position& position) {
  const std::optional<Piece> piece = Piece::of(leaps);
  const bool endless = size == Square{};
  if (!piece || !(endless || Rect{{1, 1}, {maxSide, maxSide}}.contains(size))) return std::nullopt;
  // No search or listed route gets further than a few million squares from its start or target.
  const Rect board = endless ? Rect::around({}, maxCoordinate + 50'000'000) : Rect{{0, 0}, size - Square{1, 1}};
  std::erase_if(blocked, [&](Square square) { return !board.contains(square); });
  const auto isOnBoard = [&](const Enemy& enemy) { return !endless && board.contains(enemy.square); };
  if (enemies.size() > maxEnemies || !std::ranges::all_of(enemies, isOnBoard)) return std::nullopt;
  if (!std::ranges::all_of(position.friends, [&](Square square) { return board.contains(square); }))
    return std::nullopt;
  return terrainOf(*piece, endless, board, std::move(blocked), enemies, position);
}

Terrain Terrain::withObstacles(std::vector<Square> walls, std::span<const Enemy> enemies) const {
  return terrainOf(piece, endless, board, std::move(walls), enemies);
}

std::vector<Square> Terrain::reachFrom(Square square) const {
  std::vector<Square> squares;
  for (const Square move : piece.moves()) {
    if (isFree(square + move)) squares.push_back(square + move);
  }
  return squares;
}

}  // namespace knightwalk
