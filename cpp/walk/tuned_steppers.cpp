#include "walk/tuned_steppers.hpp"

#include "walk/spiral_stepper.hpp"

namespace knightwalk {

std::unique_ptr<Stepper> tunedStepperFor(const Rules& rules, int cellShift) {
  if (rules.ownRule) return nullptr;
  const bool isLowestOnSpiral = rules.numberingId == NumberingId::spiral && rules.choice == ChoiceId::lowest;
  if (isLowestOnSpiral && cellShift == 0) return std::make_unique<SpiralStepper>(rules.piece, rules.board);
  return nullptr;
}

}  // namespace knightwalk
