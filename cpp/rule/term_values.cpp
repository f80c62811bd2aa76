#include "rule/term_values.hpp"

#include <limits>
#include <utility>

namespace knightwalk {

TermValues::TermValues(Formula formula, TermSquares squares)
    : formula_(std::move(formula)), squares_(std::move(squares)) {}

bool TermValues::advance() {
  for (; done_ < squares_.labels.size(); ++done_) {
    if (meter_.endsSlice()) return true;
    const std::size_t axes = squares_.coordinates.size() / squares_.labels.size();
    const auto along = [&](std::size_t axis) {
      return axis < axes ? static_cast<std::int64_t>(squares_.coordinates[done_ * axes + axis]) : 0;
    };
    const Variables variables{.n = static_cast<std::int64_t>(squares_.labels[done_]),
                              .x = along(0),
                              .y = along(1),
                              .z = along(2),
                              .move = squares_.firstMove + static_cast<std::int64_t>(done_)};
    Evaluation evaluation(variables, meter_);
    const std::int64_t number = evaluation.of(formula_);
    fault_ = {evaluation.problem(), Clause::terms, variables.move, variables.n};
    if (fault_) break;
    squares_.labels[done_] = static_cast<double>(number);
  }
  return false;
}

std::vector<double> valuesOverK(const Formula& formula, std::vector<double> ks) {
  WorkMeter meter;
  for (double& k : ks) {
    const Variables variables{.k = static_cast<std::int64_t>(k)};
    Evaluation evaluation(variables, meter);
    const std::int64_t number = evaluation.of(formula);
    k = evaluation.problem() == Problem::none ? static_cast<double>(number) : std::numeric_limits<double>::quiet_NaN();
  }
  return ks;
}

}  // namespace knightwalk
