#include "path/terrain.hpp"

#include <algorithm>
#include <utility>

namespace knightwalk {

std::optional<Terrain> Terrain::of(std::span<const Square> leaps, Square size, std::vector<Square> blocked,
                                   std::span<const Enemy> enemies) {
  const std::optional<Piece> piece = Piece::of(leaps);
  const bool endless = size == Square{};
  if (!piece || !(endless || Rect{{1, 1}, {maxSide, maxSide}}.contains(size))) return std::nullopt;
  // No search or listed route gets further than a few million squares from an end.
  const Rect board = endless ? Rect::around({}, maxCoordinate + 50'000'000) : Rect{{0, 0}, size - Square{1, 1}};
  std::erase_if(blocked, [&](Square square) { return !board.contains(square); });
  const auto isOnBoard = [&](const Enemy& enemy) { return !endless && board.contains(enemy.square); };
  if (enemies.size() > maxEnemies || !std::ranges::all_of(enemies, isOnBoard)) return std::nullopt;
  std::vector<Threat> threats = threatsOf(enemies, board);
  for (const Threat& threat : threats) threat.forEachSquare([&](Square square) { blocked.push_back(square); });
  return Terrain{
      *piece, endless, board, SquareList(std::move(blocked)), std::move(threats), std::make_unique<OpenBoard>(*piece)};
}

std::vector<Square> Terrain::reachFrom(Square square) const {
  std::vector<Square> squares;
  for (const Square move : piece.moves()) {
    if (isFree(square + move)) squares.push_back(square + move);
  }
  return squares;
}

}  // namespace knightwalk
