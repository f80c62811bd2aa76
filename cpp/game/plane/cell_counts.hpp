#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "game/plane/strip.hpp"

namespace knightwalk {

/// A set of squares in a tile of 64 by 64, a word to a line.
using TileBits = std::array<StripBits, 64>;

/// Counts the squares in each cell of 2^shift by 2^shift, for a shift from 1 to 6. `counts` gets 4096 / 4^shift of
/// them: first the cells of the lowest lines, from the lowest bits up.
void countCells(const TileBits& lines, int shift, std::span<std::uint16_t> counts);

}  // namespace knightwalk
