#pragma once

#include <cstdint>
#include <optional>

#include "path/terrain.hpp"

namespace knightwalk {

struct Puzzle {
  Square from;
  Square to;
};

/// Picks two free squares that a route joins. They are close enough to show together and, where the board allows, at
/// least three moves apart. Gives nothing if many tries find no square that the piece can leave.
std::optional<Puzzle> dealPuzzle(const Terrain& terrain, std::uint32_t seed);

}  // namespace knightwalk
