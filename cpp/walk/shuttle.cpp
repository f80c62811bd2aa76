#include "walk/shuttle.hpp"

#include <algorithm>

#include "board/numbering.hpp"
#include "walk/spiral_sides.hpp"

namespace knightwalk {

Stepper::Run Shuttle::run(std::array<std::uint8_t, 2> pair, Square from, SquareSet& taken,
                          std::span<std::uint8_t> codes) const {
  std::array<Leg, 2> legs;
  for (std::size_t i = 0; i < legs.size(); ++i) {
    legs[i].code = pair[i];
    legs[i].move = moves_[pair[i]];
  }
  const Square gain = legs[0].move + legs[1].move;
  const auto holdsFor = [&](std::int32_t rounds) {
    const Square last = from + Square{gain.x * (rounds - 1), gain.y * (rounds - 1)};
    return plan(legs[0], from, last) && plan(legs[1], from + legs[0].move, last + legs[0].move);
  };
  constexpr std::size_t mostRounds = 128;
  auto rounds = static_cast<std::int32_t>(std::min(codes.size() / 2, mostRounds));
  while (rounds > 0 && !holdsFor(rounds)) rounds /= 4;

  Square at = from;
  std::size_t made = 0;
  for (; made < 2 * static_cast<std::size_t>(rounds) && isBest(legs[made % 2], at, taken); ++made) {
    at = at + legs[made % 2].move;
    taken.insertAtHand(at);
    codes[made] = legs[made % 2].code;
  }
  if (made == 0) return {};
  // Along a straight line on one side, numbers only rise or only fall. So the largest is at an end of one of the two.
  std::int64_t largest = std::max(spiralNumberAt(from + legs[0].move), spiralNumberAt(at));
  if (made > 1)
    largest = std::max({largest, spiralNumberAt(from + gain), spiralNumberAt(at - legs[(made - 1) % 2].move)});
  return {made, at, largest};
}

/// While two squares move alike in a straight line and each keeps to its side, their order changes at most once.
bool Shuttle::plan(Leg& leg, Square first, Square last) const {
  if (!interior_.contains(first) || !interior_.contains(last)) return false;
  leg.lowerCount = 0;
  for (const Square move : moves_) {
    if (spiralNumberAt(first + move) < spiralNumberAt(first + leg.move)) {
      leg.lower[leg.lowerCount++] = move;
    } else if (sideOf(first + move) != sideOf(last + move) ||
               spiralNumberAt(last + move) < spiralNumberAt(last + leg.move)) {
      return false;
    }
  }
  return true;
}

inline bool Shuttle::isBest(const Leg& leg, Square from, SquareSet& taken) {
  for (const Square move : std::span(leg.lower).first(leg.lowerCount)) {
    if (!taken.isAtHand(from + move) || !taken.containsAtHand(from + move)) return false;
  }
  return taken.isAtHand(from + leg.move) && !taken.containsAtHand(from + leg.move);
}

}  // namespace knightwalk
