#include "walk/tuned_steppers.hpp"

#include "walk/crowd_stepper.hpp"
#include "walk/long_leap_stepper.hpp"
#include "walk/ranking_stepper.hpp"
#include "walk/spiral_stepper.hpp"

namespace knightwalk {

std::unique_ptr<Stepper> tunedStepperFor(const Rules& rules, int cellShift, MemoryBudget& budget) {
  if (rules.customRule) return CrowdStepper::of(rules);
  const bool isLowestOnSpiral = rules.numberingId == NumberingId::spiral && rules.choice == ChoiceId::lowest;
  if (!isLowestOnSpiral || cellShift > 0) return std::make_unique<RankingStepper>(rules, cellShift, budget);
  if (rules.piece.reach() > SpiralStepper::widestReach)
    return std::make_unique<LongLeapStepper>(rules.piece, rules.board);
  return std::make_unique<SpiralStepper>(rules.piece, rules.board);
}

}  // namespace knightwalk
