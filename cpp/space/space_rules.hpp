#pragma once

#include <optional>
#include <vector>

#include "game/progress.hpp"
#include "game/turns.hpp"
#include "space/space_piece.hpp"

namespace knightwalk {

/// The most shells that a placing game counts.
constexpr std::int32_t maxPlacingShells = 200;

/// A game in a solid as it is asked for.
struct SpaceRequest {
  Solid solid = Solid::cube;
  Turn turn = Turn::place;
  /// Those of each player in turn.
  std::vector<Cell> leaps;
  /// How many of the leaps are each player's.
  std::vector<double> leapCounts;
  /// For a placing game: bit i of a player's is set if it keeps off the cells that player i attacks.
  std::vector<double> fears;
  /// For a placing game: no goal will lie beyond this shell.
  std::int32_t shells = 0;
  Opening opening = Opening::together;
  /// The first cell's label.
  std::int32_t base = 1;
  /// For a leaping game.
  ChoiceId choose = ChoiceId::lowest;
  RuleBytecode bytecode{};
};

/// A request that has been checked.
struct SpaceRules {
  Solid solid;
  Turn turn;
  std::vector<SpacePiece> pieces;
  std::vector<std::uint32_t> fears;
  std::int32_t shells;
  Opening opening;
  std::int32_t base;
  /// Nothing where leaping players take the lowest square.
  std::optional<CustomRule> customRule{};

  /// Nothing if a value is out of range.
  static std::optional<SpaceRules> of(const SpaceRequest& request);

  std::int64_t labelOf(std::int64_t number) const { return number - 1 + base; }
};

}  // namespace knightwalk
