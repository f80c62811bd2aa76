#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/square.hpp"

namespace knightwalk {

enum class Chessman : std::uint8_t { king, queen, rook, bishop, knight, pawn };

/// A chess piece that stands still. Pawns attack downwards.
struct Enemy {
  Chessman man = Chessman::king;
  Square square;
};

/// Squares in a row that one enemy holds: `length` of them, from `first` on, each a `step` from the last.
struct Threat {
  std::int32_t enemy;
  Square first;
  Square step;
  std::int32_t length;

  template <typename Visit>
  void forEachSquare(Visit visit) const {
    for (std::int32_t i = 0; i < length; ++i) visit(first + Square{i * step.x, i * step.y});
  }
};

/// Every square of the board that an enemy stands on or attacks, perhaps more than once. Only enemies stop each
/// other's lines, and an enemy's square is listed as its own alone.
std::vector<Threat> threatsOf(std::span<const Enemy> enemies, const Rect& board);

/// For each cell, the index of the first enemy that holds one of its squares, or -1.
std::vector<std::int32_t> threatsIn(std::span<const Threat> threats, const Grid& grid);

}  // namespace knightwalk
