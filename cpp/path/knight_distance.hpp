#pragma once

#include <algorithm>
#include <cstdint>

#include "board/square.hpp"

namespace knightwalk {

/// The fewest knight moves that add up to `offset`, on the open, endless board.
inline std::int32_t knightDistance(Square offset) {
  const std::int64_t longer = chebyshevLength(offset);
  const std::int64_t both = std::int64_t{std::abs(offset.x)} + std::abs(offset.y);
  if (both == 1) return 3;
  if (longer == 2 && both == 4) return 4;
  // A move gains at most 2 along an axis and 3 along both, and always changes colour. Nothing else holds it back.
  const std::int64_t bound = std::max((longer + 1) / 2, (both + 2) / 3);
  return static_cast<std::int32_t>(bound + ((bound + both) & 1));
}

}  // namespace knightwalk
