#pragma once

#include <memory>

#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fastest stepper for these rules, or null for most custom rules. The rules and the budget must outlive it. The
/// sets given to it hold cells 2^`cellShift` squares wide.
std::unique_ptr<Stepper> tunedStepperFor(const Rules& rules, int cellShift, MemoryBudget& budget);

}  // namespace knightwalk
