#include "walk/stepper.hpp"

#include <utility>

#include "walk/crowd_stepper.hpp"
#include "walk/opening_stepper.hpp"
#include "walk/ranking_stepper.hpp"
#include "walk/spiral_stepper.hpp"

namespace knightwalk {

PlainStepper::Pick PlainStepper::pick(Square at, SquareSet& taken) const {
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

Stepper::Steps PlainStepper::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  Steps made{0, from, 0};
  for (std::uint8_t& code : codes) {
    const Pick next = pick(made.end, taken);
    if (!next.code || next.meetsEdge || taken.exhausted()) break;
    code = *next.code;
    made = {made.moves + 1, made.end + rules_.piece.moves()[code], std::max(made.largest, next.number)};
    taken.insert(made.end >> cellShift_);
  }
  return made;
}

std::unique_ptr<Stepper> tunedStepperFor(const Rules& rules, int cellShift, MemoryBudget& budget) {
  if (rules.customRule) return CrowdStepper::of(rules);
  if (rules.piece.moves().size() > RankingStepper::maxMoves) return nullptr;
  const bool isLowestOnSpiral = rules.numbering.id == NumberingId::spiral && rules.choice == ChoiceId::lowest;
  if (!isLowestOnSpiral || cellShift > 0) return std::make_unique<RankingStepper>(rules, cellShift, budget);
  if (rules.piece.reach() > SpiralStepper::widestReach)
    return std::make_unique<SpiralSearch>(rules.piece, rules.board.bounds);
  auto stepper = std::make_unique<SpiralStepper>(rules.piece, rules.board.bounds);
  if (OpeningStepper::suits(rules)) return std::make_unique<OpeningStepper>(rules, std::move(stepper));
  return stepper;
}

}  // namespace knightwalk
