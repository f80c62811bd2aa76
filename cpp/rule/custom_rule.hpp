#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rule/choice.hpp"
#include "rule/formula.hpp"

namespace knightwalk {

/// The bytecode of a rule's formulas. Either string may be empty.
struct RuleBytecode {
  /// Formulas that rank the free squares, in place of a named rule. Each later one breaks the ties of those before it.
  std::string choose;
  /// A formula that rules out the squares for which it is 0.
  std::string only;

  bool empty() const { return choose.empty() && only.empty(); }
};

/// The setting that a formula comes from.
enum class Clause : std::uint8_t { choose, only, terms, marked };

/// Says which formula had no value, and at which move and square. It converts to false if there was no problem.
struct Fault {
  Problem problem = Problem::none;
  Clause clause = Clause::choose;
  /// This is `unbounded` if the formula is evaluated before any move, as a wave's are.
  std::int64_t move = 0;
  std::int64_t label = 0;

  explicit operator bool() const { return problem != Problem::none; }
};

/// The result of applying a rule to one free square. The piece takes the allowed square with the least values.
struct Score {
  static constexpr std::size_t maxValues = 12;

  /// This is false if the `only` formula rules the square out, and the score then has no values.
  bool isAllowed = false;
  std::size_t count = 0;
  std::array<std::int64_t, maxValues> values{};
  std::int64_t label = 0;

  /// Compares the values in order, and then the labels. Both scores must be allowed, and must come from the same rule.
  bool beats(const Score& other) const {
    for (std::size_t i = 0; i < count; ++i) {
      if (values[i] != other.values[i]) return values[i] < other.values[i];
    }
    return label < other.label;
  }
};

/// A rule that scores each free square in turn, on the plane or in a solid. It is slower than the code that is tuned
/// for particular rules, but can follow any formulas or any named rule.
class CustomRule {
 public:
  /// `base` is the first square's label. It returns nothing if the bytecode is malformed, or has too many formulas.
  static std::optional<CustomRule> of(ChoiceId named, const RuleBytecode& bytecode, std::int32_t base,
                                      Lattice lattice = Lattice::square());

  std::int32_t base() const { return base_; }
  std::span<const Formula> choose() const { return choose_; }
  /// There is at most one such formula.
  std::span<const Formula> only() const { return only_; }
  /// Whether a named rule other than `lowest` ranks the squares.
  bool ranksByName() const { return choose_.empty() && named_ != ChoiceId::lowest; }
  /// How the named rule ranks a square.
  Rank rankOf(Cell place, std::int64_t label) const { return rankUnder(named_, lattice_, place, label + 1 - base_); }
  /// Whether the rule tests or factorises numbers, which can take milliseconds for one square.
  bool factorises() const;
  /// Whether the rule reads the squares' numbers. If it does not, a caller may pass any labels that sort in the same
  /// order, though a `Fault` then reports such a label too.
  bool usesNumbers() const { return usesNumbers_; }
  /// Whether a formula reads `crowd`. If none does, the caller need not count it.
  bool usesCrowd() const { return usesCrowd_; }
  /// Whether the rule reads no variable but `crowd`, so that squares with equal crowds have equal values.
  bool usesOnlyCrowd() const;
  /// Scores one square. Every `choose` formula is evaluated, even if no tie needs it, so whether one has a fault does
  /// not depend on the other squares in reach.
  Fault score(const Variables& variables, WorkMeter& meter, Score& score) const;

 private:
  void scoreByName(const Variables& variables, WorkMeter& meter, Score& score) const;

  ChoiceId named_ = ChoiceId::lowest;
  Lattice lattice_ = Lattice::square();
  std::int32_t base_ = 1;
  std::vector<Formula> choose_;
  std::vector<Formula> only_;
  bool usesNumbers_ = false;
  bool usesCrowd_ = false;
};

// This is inlined because it runs for every free square in reach.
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
  if (ranksByName()) scoreByName(variables, meter, score);
  return {};
}

}  // namespace knightwalk
