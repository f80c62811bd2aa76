#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/numbering.hpp"
#include "game/leaping.hpp"
#include "game/placing.hpp"

namespace knightwalk {

/// A game as it is asked for.
struct GameRequest {
  Turn turn = Turn::place;
  /// Those of each player in turn.
  std::vector<Square> leaps;
  /// How many of the leaps are each player's.
  std::vector<double> leapCounts;
  /// For a placing game: each player's `PlacingPlayer::fears`.
  std::vector<double> fears;
  Opening opening = Opening::together;
  std::int32_t base = 1;
  /// For a leaping game.
  ChoiceId choose = ChoiceId::lowest;
  RuleBytecode bytecode{};
};

/// A request that has been checked.
struct GameRules {
  Turn turn;
  std::vector<Piece> pieces;
  /// Empty in a leaping game.
  std::vector<PlacingPlayer> placingPlayers;
  Opening opening;
  Labels labels;
  /// Nothing where leaping players take the lowest square.
  std::optional<CustomRule> customRule{};

  /// Nothing if a value is out of range.
  static std::optional<GameRules> of(const GameRequest& request);
};

}  // namespace knightwalk
