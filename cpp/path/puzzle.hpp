#pragma once

#include <cstdint>
#include <optional>

#include "path/terrain.hpp"

namespace knightwalk {

struct Puzzle {
  Square from;
  Square to;
};

/// Two free squares that a route joins, close enough to click and, where the board allows, three moves apart or
/// more. Nothing if many tries find no square that the piece can leave.
std::optional<Puzzle> dealPuzzle(const Terrain& terrain, std::uint32_t seed);

}  // namespace knightwalk
