#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "path/open_board.hpp"

namespace knightwalk {

enum class Chessman : std::uint8_t { king, queen, rook, bishop, knight, pawn };

/// A chess piece that stands still.
struct Enemy {
  Chessman man = Chessman::king;
  Square square;
};

/// What a chess position has besides its enemies.
struct Position {
  /// The squares of the mover's other pieces. They cannot be landed on, and they stop lines of attack.
  std::vector<Square> friends;
  /// Whether the enemies' pawns attack upwards, as White's do.
  bool pawnsAttackUp = false;
  /// The square on which an enemy may be captured, unless another defends it.
  std::optional<Square> capture;
};

/// A line of squares that one enemy stands on or attacks: `length` of them, from `first` on, a `step` apart.
struct Threat {
  /// The enemy's index in the list that was given.
  std::int32_t enemy;
  Square first;
  Square step;
  std::int32_t length;

  template <typename Visit>
  void forEachSquare(Visit visit) const {
    for (std::int32_t i = 0; i < length; ++i) visit(first + Square{i * step.x, i * step.y});
  }
};

/// Lists every square of the board that an enemy stands on or attacks, perhaps more than once. A line of attack passes
/// over blocked squares and stops short of another piece. The square of a capture is listed only where it is attacked.
std::vector<Threat> threatsOf(std::span<const Enemy> enemies, const Rect& board, const Position& position = {});

/// For each cell of a grid, the index of the first enemy that threatens one of its squares, or -1.
std::vector<std::int32_t> threatsIn(std::span<const Threat> threats, const Grid& grid);

/// A piece and the board that it moves on. Enemies become blocked squares here, so no search knows of them.
struct Terrain {
  static constexpr std::int32_t maxSide = 4096;
  /// The limit on a start's or a target's coordinates on the endless board. It leaves room for a route to stray
  /// further, with the difference of any two squares still in 32 bits.
  static constexpr std::int32_t maxCoordinate = 1'000'000'000;
  static constexpr std::size_t maxEnemies = 64;

  Piece piece;
  bool endless;
  Rect board;
  /// The blocked squares include those that pieces stand on, and those that enemies attack.
  SquareList blocked;
  std::vector<Threat> threats;
  /// The piece's distances with nothing blocked. All searches of this terrain share it, and advance it as they need.
  std::unique_ptr<OpenBoard> open;

  /// Gives nothing if a value is out of range. A `size` of 0 by 0 means the endless board, which takes no enemies.
  static std::optional<Terrain> of(std::span<const Square> leaps, Square size, std::vector<Square> blocked,
                                   std::span<const Enemy> enemies = {}, const Position& position = {});

  /// The same piece and board, with these walls and enemies in place of its own. They must all lie on the board.
  Terrain withObstacles(std::vector<Square> walls, std::span<const Enemy> enemies) const;

  /// Whether a route may start or finish on a square, blocked or not.
  bool canBeEnd(Square square) const { return (board & Rect::around({}, maxCoordinate)).contains(square); }
  bool isFree(Square square) const { return board.contains(square) && !blocked.contains(square); }
  /// Whether the board is endless with nothing blocked, so that `open` gives the true distances.
  bool isOpen() const { return endless && blocked.empty(); }
  /// The squares that the piece may land on from `square`.
  std::vector<Square> reachFrom(Square square) const;
};

}  // namespace knightwalk
