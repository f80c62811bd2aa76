#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "path/enemies.hpp"
#include "path/open_board.hpp"

namespace knightwalk {

/// A piece and the board that it moves on.
struct Terrain {
  static constexpr std::int32_t maxSide = 4096;
  /// Ends on the endless board lie within this. Routes may stray past it, and every difference still fits 32 bits.
  static constexpr std::int32_t maxCoordinate = 1'000'000'000;
  static constexpr std::size_t maxEnemies = 64;

  Piece piece;
  bool endless;
  Rect board;
  /// With the squares that enemies hold.
  SquareList blocked;
  std::vector<Threat> threats;
  /// Shared by all searches here, which advance it as they need.
  std::unique_ptr<OpenBoard> open;

  /// A `size` of 0 by 0 is the endless board, which takes no enemies. Nothing if a value is out of range.
  static std::optional<Terrain> of(std::span<const Square> leaps, Square size, std::vector<Square> blocked,
                                   std::span<const Enemy> enemies = {});

  bool canBeEnd(Square square) const { return (board & Rect::around({}, maxCoordinate)).contains(square); }
  bool isFree(Square square) const { return board.contains(square) && !blocked.contains(square); }
  /// Distances here are those of `open`.
  bool isOpen() const { return endless && blocked.empty(); }
  /// The squares that the piece may land on from `square`.
  std::vector<Square> reachFrom(Square square) const;
};

}  // namespace knightwalk
