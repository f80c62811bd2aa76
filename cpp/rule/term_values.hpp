#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rule/custom_rule.hpp"

namespace knightwalk {

/// Squares that a piece stood on, one after another.
struct TermSquares {
  std::vector<double> labels;
  /// Two or three to a square.
  std::vector<double> coordinates;
  /// The piece's count of its moves, at the first square.
  std::int64_t firstMove = 0;
};

/// Works out a `terms` formula for each square of a run, a slice at a time.
class TermValues {
 public:
  TermValues(Formula formula, TermSquares run);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Those before the fault, if there is one.
  std::span<const double> values() const { return {run_.labels.data(), done_}; }
  const Fault& fault() const { return fault_; }

 private:
  Formula formula_;
  /// Each value takes the place of its label.
  TermSquares run_;
  std::size_t done_ = 0;
  WorkMeter meter_;
  Fault fault_;
};

/// The formula's value for each k, or NaN where it has none.
std::vector<double> valuesOverK(const Formula& formula, std::vector<double> ks);

}  // namespace knightwalk
