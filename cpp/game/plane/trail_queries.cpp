#include "game/plane/trail_queries.hpp"

#include <algorithm>

namespace knightwalk {

LeapingCloseUp::LeapingCloseUp(const Trails& trails, const Rect& area)
    : CloseUp(area), scan_(trails, area, 0, unbounded) {
  const std::span<const Leaping::Player> players = trails.game().players();
  for (std::size_t player = 0; player < players.size(); ++player) take(players[player].start, player, 0);
}

bool LeapingCloseUp::advance() {
  return scan_.advance([&](const Leap& leap) { take(leap.to, leap.player, leap.move); });
}

TrailLines::TrailLines(const Trails& trails, const Rect& area, std::size_t mostLines)
    : scan_(trails, area, 0, unbounded), area_(area), mostLines_(mostLines) {}

bool TrailLines::advance() {
  const auto isEarlier = [](const Leap& a, const Leap& b) { return a.move < b.move; };
  const bool hasMore = scan_.advance([&](const Leap& leap) {
    if (((Rect{leap.from, leap.from} | leap.to) & area_).empty()) return;
    lines_.push_back(leap);
    std::push_heap(lines_.begin(), lines_.end(), isEarlier);
    if (lines_.size() <= mostLines_) return;
    std::pop_heap(lines_.begin(), lines_.end(), isEarlier);
    scan_.stopAt(lines_.back().move - 1);
    lines_.pop_back();
  });
  if (!hasMore) std::sort_heap(lines_.begin(), lines_.end(), isEarlier);
  return hasMore;
}

}  // namespace knightwalk
