#pragma once

#include <cstdint>
#include <limits>

#include "board/square.hpp"
#include "rule/custom_rule.hpp"

namespace knightwalk {

enum class GameState : std::uint8_t { running, settled, trapped, outOfMoves, outOfMemory, atEdge, faulted };

/// In place of a move that has not been made.
constexpr double never = std::numeric_limits<double>::infinity();

/// The most memory that one game may use.
constexpr std::size_t gameMemoryCap = 360'000'000;

/// How much of a game is kept.
enum class Keeping : std::uint8_t {
  totals,
  /// Of a placing game, the squares within its first goal.
  board,
  /// What it takes to draw it at any move, and to take it further.
  everything
};

struct GameStatus {
  GameState state = GameState::running;
  std::int64_t moves = 0;
  /// Settled or visited.
  std::int64_t squares = 0;
  /// For a placing game.
  std::int32_t rings = 0;
  std::int64_t empty = 0;
  /// Why it has `faulted`.
  Fault fault{};
};

struct PlayerStatus {
  std::int64_t squares = 0;
  /// Means nothing if it has no squares.
  std::int64_t last = 0;
  std::int64_t trappedAt = unbounded;
};

/// Some of one player's pieces.
struct Tally {
  std::int64_t squares = 0;
  /// The highest of their numbers, or 0.
  std::int64_t last = 0;
};

/// How far a game had spread at a move.
struct GameMilestone {
  std::int64_t move = 0;
  /// Round every piece placed, or every square visited. In a placing game, whole rings.
  Rect bounds;
  /// In a placing game, the ring of the slowest player's latest piece.
  std::int32_t slowest = 0;

  /// Milestones are at every early move, and later ones ever further apart.
  static constexpr std::int64_t after(std::int64_t move) { return move + 1 + move / 32; }
};

}  // namespace knightwalk
