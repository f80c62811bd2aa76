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

/// The programs of a rule's formulas. Either may be empty.
struct RulePrograms {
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

/// Any way of choosing squares, by formulas or by name, on the plane or in a solid. It has no fast path.
class OwnRule {
 public:
  /// `base` is the first square's label. Nothing if a program is not well formed, or has too many formulas.
  static std::optional<OwnRule> of(ChoiceId named, const RulePrograms& programs, std::int32_t base);

  std::int32_t base() const { return base_; }
  /// If not, `crowd` need not be counted.
  bool usesCrowd() const { return usesCrowd_; }
  /// Every formula of `choose` is worked out, so whether one faults does not depend on the other squares in reach.
  Fault score(const Facts& facts, Meter& meter, Score& score) const;

 private:
  ChoiceId named_ = ChoiceId::lowest;
  std::int32_t base_ = 1;
  std::vector<Formula> choose_;
  /// One or none.
  std::vector<Formula> only_;
  bool usesCrowd_ = false;
};

inline Fault OwnRule::score(const Facts& facts, Meter& meter, Score& score) const {
  score.isAllowed = false;
  score.count = 0;
  score.label = facts.n;
  for (const Formula& formula : only_) {
    const auto [number, problem] = formula.evaluate(facts, meter);
    if (problem != Problem::none || number == 0) return {problem, Clause::only, facts.move, facts.n};
  }
  score.isAllowed = true;
  for (const Formula& formula : choose_) {
    const auto [number, problem] = formula.evaluate(facts, meter);
    if (problem != Problem::none) return {problem, Clause::choose, facts.move, facts.n};
    score.values[score.count++] = number;
  }
  if (choose_.empty() && named_ != ChoiceId::lowest) {
    const std::int64_t number = facts.n + 1 - base_;
    if (factorises(named_)) meter.addFactorising(number);
    const Cell place{static_cast<std::int32_t>(facts.x), static_cast<std::int32_t>(facts.y),
                     static_cast<std::int32_t>(facts.z)};
    const Rank rank = rankUnder(named_, place, number);
    score.values[score.count++] = rank.measure;
    score.values[score.count++] = rank.tieBreak;
  }
  return {};
}

}  // namespace knightwalk
