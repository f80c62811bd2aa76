#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

// How players take their turns, on the plane or in a solid.
namespace knightwalk {

enum class Turn : std::uint8_t { place, leap };

/// Where the players of a leaping game start: all on square 1, or player i on square i.
enum class Opening : std::uint8_t { together, apart };

constexpr std::size_t maxPlacingPlayers = 16;
constexpr std::size_t maxLeapingPlayers = 1000;

/// Whether a game can have so many players. If they place, each needs its `fears`: a bit for each player that it fears.
inline bool seats(Turn turn, std::size_t players, std::span<const double> fears) {
  if (turn == Turn::leap) return players >= 1 && players <= maxLeapingPlayers;
  return players >= 1 && players <= maxPlacingPlayers && fears.size() == players &&
         std::ranges::all_of(fears, [&](double bits) { return bits >= 0 && bits < (1 << players); });
}

}  // namespace knightwalk
