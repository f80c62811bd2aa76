#pragma once

#include <cstdint>
#include <limits>

#include "board/square.hpp"

namespace knightwalk {

enum class GameState : std::uint8_t { running, settled, trapped, outOfMoves, outOfMemory, atEdge };

/// In place of a move that has not been made.
constexpr double never = std::numeric_limits<double>::infinity();

/// The most memory that one game may use.
constexpr std::size_t gameMemoryCap = 360'000'000;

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
