#include "rule/custom_rule.hpp"

#include <utility>

namespace knightwalk {

std::optional<CustomRule> CustomRule::of(ChoiceId named, const RuleBytecode& bytecode, std::int32_t base,
                                         Lattice lattice) {
  std::optional<std::vector<Formula>> choose = Formula::parseAll(bytecode.choose);
  std::optional<std::vector<Formula>> only = Formula::parseAll(bytecode.only);
  if (!choose || !only || choose->size() > Score::maxValues || only->size() > 1) return std::nullopt;

  const auto uses = [&](Variable variable) {
    const auto hasIt = [&](const Formula& formula) { return formula.uses(variable); };
    return std::ranges::any_of(*choose, hasIt) || std::ranges::any_of(*only, hasIt);
  };
  CustomRule rule;
  rule.named_ = named;
  rule.lattice_ = lattice;
  rule.base_ = base;
  rule.usesNumbers_ = uses(&Variables::n) || uses(&Variables::from) || knightwalk::factorises(named);
  rule.usesCrowd_ = uses(&Variables::crowd);
  rule.choose_ = std::move(*choose);
  rule.only_ = std::move(*only);
  return rule;
}

bool CustomRule::usesOnlyCrowd() const {
  const auto usesMore = [](const Formula& formula) { return formula.usesAnyBut(&Variables::crowd); };
  return !ranksByName() && std::ranges::none_of(choose_, usesMore) && std::ranges::none_of(only_, usesMore);
}

bool CustomRule::factorises() const {
  return knightwalk::factorises(named_) || std::ranges::any_of(choose_, &Formula::factorises) ||
         std::ranges::any_of(only_, &Formula::factorises);
}

void CustomRule::scoreByName(const Variables& variables, WorkMeter& meter, Score& score) const {
  if (knightwalk::factorises(named_)) meter.addFactorising(variables.n + 1 - base_);
  const Cell place{static_cast<std::int32_t>(variables.x), static_cast<std::int32_t>(variables.y),
                   static_cast<std::int32_t>(variables.z)};
  const Rank rank = rankOf(place, variables.n);
  score.values[score.count++] = rank.measure;
  score.values[score.count++] = rank.tieBreak;
}

}  // namespace knightwalk
