#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rule/custom_rule.hpp"

namespace knightwalk {

/// Squares that a piece stood on, one after another.
struct TermSquares {
  std::vector<double> labels;
  /// Each square has two coordinates on the plane, and three in a solid.
  std::vector<double> coordinates;
  /// How many moves the piece had made when it stood on the first of these squares.
  std::int64_t firstMove = 0;
};

/// Turns a piece's squares into the terms of a sequence, by evaluating the `terms` formula on each.
class TermValues {
 public:
  TermValues(Formula formula, TermSquares squares);

  /// Does a short slice of the work, and returns whether more is left.
  bool advance();
  /// The terms computed so far. They stop before the square with a fault, if there is one.
  std::span<const double> values() const { return {squares_.labels.data(), done_}; }
  const Fault& fault() const { return fault_; }

 private:
  Formula formula_;
  /// Each term overwrites its square's label here, which saves a second list.
  TermSquares squares_;
  std::size_t done_ = 0;
  WorkMeter meter_;
  Fault fault_;
};

/// Evaluates a formula for each value of its variable `k`. The result is NaN where the formula has no value.
std::vector<double> valuesOverK(const Formula& formula, std::vector<double> ks);

}  // namespace knightwalk
