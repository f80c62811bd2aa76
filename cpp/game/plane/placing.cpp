#include "game/plane/placing.hpp"

#include <algorithm>
#include <cassert>

namespace knightwalk {

std::int32_t RingTallies::ringOfPiece(std::int64_t earlier) const {
  assert(earlier < total.squares);
  const auto beyond = std::ranges::upper_bound(onEntering, earlier, {}, &Tally::squares);
  return static_cast<std::int32_t>(beyond - onEntering.begin()) - 1;
}

PlacingTotals Placing::totals(std::int32_t rings) const {
  assert(rings <= settled());
  PlacingTotals totals{
      .rings = rings, .empty = numbering_.countWithin(rings), .players = std::vector<Tally>(playerCount())};
  for (std::size_t player = 0; player < playerCount(); ++player) {
    const Tally within = talliesOf(player).before(rings + 1);
    totals.players[player] = within;
    totals.empty -= within.squares;
    totals.moves = std::max(totals.moves, moveOf(player, within.squares - 1));
  }
  return totals;
}

bool Placing::isFeared(std::size_t player) const {
  return std::ranges::any_of(rules_.fears, [&](std::uint32_t fears) { return (fears >> player & 1U) != 0; });
}

std::int32_t Placing::fearedReach() const {
  std::int32_t reach = 0;
  for (std::size_t player = 0; player < playerCount(); ++player) {
    if (!isFeared(player)) continue;
    for (const Square leap : rules_.pieces[player].leaps()) reach = std::max(reach, numbering_.ringOf(leap));
  }
  return reach;
}

std::int32_t Placing::horizonFor(std::optional<std::int32_t> lastRing) const {
  return lastRing.value_or(numberedEdge) + static_cast<std::int32_t>(playerCount() - 1) * fearedReach();
}

}  // namespace knightwalk
