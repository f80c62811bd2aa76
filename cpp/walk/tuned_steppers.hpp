#pragma once

#include <memory>

#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fastest stepper for these rules, which must outlive it. Null where none is tuned to them. The sets given to it
/// hold cells 2^`cellShift` squares wide.
std::unique_ptr<Stepper> tunedStepperFor(const Rules& rules, int cellShift);

}  // namespace knightwalk
