#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/solid/solid.hpp"

namespace knightwalk {

/// A leaper in space, or a sum of them: each leap is made with its parts in every order and with every sign.
struct SolidPiece {
  static constexpr std::size_t maxLeaps = 8;
  static constexpr std::int32_t maxPart = 16;

  /// Nothing unless there are 1 to `maxLeaps` leaps, with parts from 0 to `maxPart` and not all 0.
  static std::optional<SolidPiece> of(std::span<const Cell> leaps, Solid solid);

  std::vector<Cell> moves;
  /// The most that one move changes one coordinate, and the shell.
  std::int32_t reach = 0;
  std::int32_t shellReach = 0;
  /// Every move changes each coordinate by a multiple of this.
  std::int32_t spacing = 0;
};

}  // namespace knightwalk
