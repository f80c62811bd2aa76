#include "walk/plain_stepper.hpp"

namespace knightwalk {

// Inlined because `run` calls it for every move.
[[gnu::always_inline]] PlainStepper::Pick PlainStepper::pick(Square at, SquareSet& taken) const {
  Pick found;
  Rank best;
  const std::span<const Square> moves = rules_.piece.moves();
  for (std::size_t code = 0; code < moves.size(); ++code) {
    const Square square = at + moves[code];
    if (!rules_.board.contains(square)) {
      found.meetsEdge = found.meetsEdge || rules_.isPastEdge(square);
    } else if (!taken.contains(square >> cellShift_)) {
      const Rank rank = rules_.rankOf(square);
      if (found.code && best < rank) continue;
      best = rank;
      found.code = static_cast<std::uint8_t>(code);
    }
  }
  found.number = best.number;
  return found;
}

Stepper::Run PlainStepper::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  Run made{0, from, 0};
  for (std::uint8_t& code : codes) {
    const Pick next = pick(made.end, taken);
    if (!next.code || next.meetsEdge || taken.exhausted()) break;
    code = *next.code;
    made = {made.moves + 1, made.end + rules_.piece.moves()[code], std::max(made.largest, next.number)};
    taken.insert(made.end >> cellShift_);
  }
  return made;
}

}  // namespace knightwalk
