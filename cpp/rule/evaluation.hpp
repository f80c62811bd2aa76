#pragma once

#include <cstdint>

#include "rule/formula.hpp"

namespace knightwalk {

/// Why a formula has no value.
enum class Problem : std::uint8_t { none, divisionByZero, negativeExponent, tooLarge };

/// Counts work in steps of about one division, so that no formula can make a slice of time long.
class Meter {
 public:
  void add(std::int64_t steps) { steps_ += steps; }
  /// For finding the divisors of `number`, which takes about its cube root.
  void addFactorising(std::int64_t number);
  /// True once for each slice's worth.
  bool endsSlice() {
    if (steps_ < stepsPerSlice) return false;
    steps_ = 0;
    return true;
  }

 private:
  static constexpr std::int64_t stepsPerSlice = 100'000;

  std::int64_t steps_ = 0;
};

/// Works formulas out. Both arguments must outlive it.
class Evaluation {
 public:
  Evaluation(const Facts& facts, Meter& meter) : facts_(facts), meter_(meter) {}

  /// Means nothing once there is a problem, but is still in range.
  std::int64_t of(const Formula& formula) {
    meter_.add(std::ssize(formula.nodes_));
    return valueOf(formula.nodes_.data());
  }
  /// The first that it met.
  Problem problem() const { return problem_; }

 private:
  /// Half of all nodes are names and numbers, which are not worth a call.
  [[gnu::always_inline]] std::int64_t valueOf(const Formula::Node* node) {
    if (node->operation == Operation::fact) return facts_.*node->fact;
    return node->operation == Operation::constant ? node->constant : resultOf(node);
  }
  std::int64_t resultOf(const Formula::Node* node);
  std::int64_t fail(Problem problem);
  std::int64_t checked(std::int64_t value);
  std::int64_t product(std::int64_t a, std::int64_t b);
  std::int64_t quotient(std::int64_t a, std::int64_t b);
  std::int64_t power(std::int64_t base, std::int64_t exponent);

  const Facts& facts_;
  Meter& meter_;
  Problem problem_ = Problem::none;
};

}  // namespace knightwalk
