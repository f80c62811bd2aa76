#include "rule/own_rule.hpp"

#include <utility>

namespace knightwalk {

std::optional<OwnRule> OwnRule::of(ChoiceId named, const RulePrograms& programs, std::int32_t base) {
  std::optional<std::vector<Formula>> choose = Formula::allOf(programs.choose);
  std::optional<std::vector<Formula>> only = Formula::allOf(programs.only);
  if (!choose || !only || choose->size() > Score::maxValues || only->size() > 1) return std::nullopt;

  const auto uses = [&](Fact fact) {
    const auto hasIt = [&](const Formula& formula) { return formula.uses(fact); };
    return std::ranges::any_of(*choose, hasIt) || std::ranges::any_of(*only, hasIt);
  };
  OwnRule rule;
  rule.named_ = named;
  rule.base_ = base;
  rule.usesNumbers_ = uses(&Facts::n) || uses(&Facts::from) || factorises(named);
  rule.usesCrowd_ = uses(&Facts::crowd);
  rule.choose_ = std::move(*choose);
  rule.only_ = std::move(*only);
  return rule;
}

bool OwnRule::usesOnlyCrowd() const {
  const auto usesMore = [](const Formula& formula) { return formula.usesAnyBut(&Facts::crowd); };
  const bool isByName = choose_.empty() && named_ != ChoiceId::lowest;
  return !isByName && std::ranges::none_of(choose_, usesMore) && std::ranges::none_of(only_, usesMore);
}

void OwnRule::scoreByName(const Facts& facts, Meter& meter, Score& score) const {
  const std::int64_t number = facts.n + 1 - base_;
  if (factorises(named_)) meter.addFactorising(number);
  const Cell place{static_cast<std::int32_t>(facts.x), static_cast<std::int32_t>(facts.y),
                   static_cast<std::int32_t>(facts.z)};
  const Rank rank = rankUnder(named_, place, number);
  score.values[score.count++] = rank.measure;
  score.values[score.count++] = rank.tieBreak;
}

}  // namespace knightwalk
