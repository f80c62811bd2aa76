#include "rule/own_rule.hpp"

#include <utility>

namespace knightwalk {

std::optional<OwnRule> OwnRule::of(ChoiceId named, const RulePrograms& programs, std::int32_t base) {
  std::optional<std::vector<Formula>> choose = Formula::allOf(programs.choose);
  std::optional<std::vector<Formula>> only = Formula::allOf(programs.only);
  if (!choose || !only || choose->size() > Score::maxValues || only->size() > 1) return std::nullopt;

  const auto countsCrowd = [](const Formula& formula) { return formula.uses(&Facts::crowd); };
  OwnRule rule;
  rule.named_ = named;
  rule.base_ = base;
  rule.usesCrowd_ = std::ranges::any_of(*choose, countsCrowd) || std::ranges::any_of(*only, countsCrowd);
  rule.choose_ = std::move(*choose);
  rule.only_ = std::move(*only);
  return rule;
}

}  // namespace knightwalk
