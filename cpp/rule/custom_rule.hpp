#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rule/choice.hpp"
#include "rule/formula.hpp"

namespace knightwalk {

/// The bytecode of a rule's formulas. Either may be empty.
struct RuleBytecode {
  /// Takes the place of the named choice.
  std::string choose;
  std::string only;

  bool empty() const { return choose.empty() && only.empty(); }
};

/// The setting that a formula comes from.
enum class Clause : std::uint8_t { choose, only, terms };

/// A formula that had no value, and where.
struct Fault {
  Problem problem = Problem::none;
  Clause clause = Clause::choose;
  std::int64_t move = 0;
  std::int64_t label = 0;

  explicit operator bool() const { return problem != Problem::none; }
};

/// What a rule makes of one free square.
struct Score {
  static constexpr std::size_t maxValues = 12;

  /// False if `only` rules the square out. It then has no values.
  bool isAllowed = false;
  std::size_t count = 0;
  std::array<std::int64_t, maxValues> values{};
  std::int64_t label = 0;

  /// Both must be allowed, and by one rule.
  bool beats(const Score& other) const {
    for (std::size_t i = 0; i < count; ++i) {
      if (values[i] != other.values[i]) return values[i] < other.values[i];
    }
    return label < other.label;
  }
};

/// Any way of choosing squares, by formulas or by name, on the plane or in a solid.
class CustomRule {
 public:
  /// `base` is the first square's label. Nothing if a bytecode is not well formed, or has too many formulas.
  static std::optional<CustomRule> of(ChoiceId named, const RuleBytecode& bytecode, std::int32_t base);

  std::int32_t base() const { return base_; }
  /// If not, labels need only be in the order of the numbers, though a fault then names the wrong one.
  bool usesNumbers() const { return usesNumbers_; }
  /// If not, `crowd` need not be counted.
  bool usesCrowd() const { return usesCrowd_; }
  /// If so, squares with equal crowds have equal values.
  bool usesOnlyCrowd() const;
  /// Every formula of `choose` is worked out, so whether one faults does not depend on the other squares in reach.
  Fault score(const Variables& variables, WorkMeter& meter, Score& score) const;

 private:
  void scoreByName(const Variables& variables, WorkMeter& meter, Score& score) const;

  ChoiceId named_ = ChoiceId::lowest;
  std::int32_t base_ = 1;
  std::vector<Formula> choose_;
  /// One or none.
  std::vector<Formula> only_;
  bool usesNumbers_ = false;
  bool usesCrowd_ = false;
};

// Inlined because it runs for every free square in reach.
[[gnu::always_inline]] inline Fault CustomRule::score(const Variables& variables, WorkMeter& meter,
                                                      Score& score) const {
  Evaluation evaluation(variables, meter);
  score.isAllowed = only_.empty() || evaluation.of(only_.front()) != 0;
  score.count = 0;
  score.label = variables.n;
  if (evaluation.problem() != Problem::none) return {evaluation.problem(), Clause::only, variables.move, variables.n};
  if (!score.isAllowed) return {};
  for (const Formula& formula : choose_) score.values[score.count++] = evaluation.of(formula);
  if (evaluation.problem() != Problem::none) return {evaluation.problem(), Clause::choose, variables.move, variables.n};
  if (choose_.empty() && named_ != ChoiceId::lowest) scoreByName(variables, meter, score);
  return {};
}

}  // namespace knightwalk
