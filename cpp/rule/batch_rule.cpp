#include "rule/batch_rule.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

#include "rule/operations.hpp"

namespace knightwalk {
namespace {

using Bits = BatchRule::Bits;

/// With its variable known, the compiler leaves out the work for all the others.
template <Variable variable>
void fill(const Mover& mover, std::span<const Candidate> candidates, std::int64_t* values) {
#pragma clang loop vectorize(disable) unroll(disable)
  for (const Candidate& candidate : candidates) *values++ = variablesOf(mover, candidate).*variable;
}

template <std::size_t... index>
constexpr auto fillersOf(std::index_sequence<index...>) {
  return std::array{fill<variableNames[index].variable>...};
}
constexpr auto fillers = fillersOf(std::make_index_sequence<variableNames.size()>());

template <typename Holds>
Bits candidatesWhere(std::span<const std::int64_t> values, Holds holds) {
  Bits bits = 0;
  for (std::size_t i = 0; i < values.size(); ++i) bits |= Bits{holds(values[i])} << i;
  return bits;
}

/// Those of some candidates that have the least value.
Bits leastAmong(Bits candidates, const std::int64_t* values) {
  std::int64_t least = INT64_MAX;
  Bits tied = 0;
  for (; candidates != 0; candidates &= candidates - 1) {
    const int index = std::countr_zero(candidates);
    const std::int64_t value = values[index];
    tied = (value < least ? 0 : tied) | Bits{value <= least} << index;
    least = std::min(least, value);
  }
  return tied;
}

}  // namespace

BatchRule::BatchRule(const CustomRule& rule, std::size_t mostCandidates)
    : rule_(rule), mostCandidates_(mostCandidates) {
  assert(!rule.factorises() && mostCandidates <= maxCandidates);
  // Besides those of the words, there may be a column of labels and two for a named rule.
  std::size_t words = 3;
  for (const Formula& formula : rule.only()) words += formula.nodes_.size();
  for (const Formula& formula : rule.choose()) words += formula.nodes_.size();
  columns_.reserve(words);
  for (const Formula& formula : rule.only()) only_ = translate(formula.nodes_.data());
  for (const Formula& formula : rule.choose()) ranks_.push_back(translate(formula.nodes_.data()));
  if (rule.ranksByName()) ranks_ = {addColumn(), addColumn()};
  ranks_.push_back(columnOf(&Variables::n));
}

BatchRule::Column* BatchRule::addColumn(std::int64_t value) {
  assert(columns_.size() < columns_.capacity());
  return &columns_.emplace_back(Column{std::vector(mostCandidates_, value)});
}

BatchRule::Column* BatchRule::columnOf(Variable variable) {
  const auto name = std::ranges::find(variableNames, variable, &VariableName::variable);
  const auto filler = fillers[static_cast<std::size_t>(name - variableNames.begin())];
  const auto input = std::ranges::find(inputs_, filler, &Input::fill);
  return input != inputs_.end() ? input->column : inputs_.emplace_back(Input{filler, addColumn()}).column;
}

BatchRule::Column* BatchRule::translate(const Formula::Node* node) {
  if (node->operation == Operation::variable) return columnOf(node->variable);
  if (node->operation == Operation::constant) return addColumn(node->constant);
  const Column* const first = translate(node + 1);
  const Column* const second = node->second != 0 ? translate(node + node->second) : first;
  return instructions_.emplace_back(Instruction{node->operation, first, second, addColumn()}).result;
}

void BatchRule::rankByName(const Mover& mover, std::span<const Candidate> candidates) {
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Rank rank = rule_.rankOf(mover.at + candidates[i].leap, candidates[i].label);
    ranks_[0]->values[i] = rank.measure;
    ranks_[1]->values[i] = rank.tieBreak;
  }
}

inline void BatchRule::carryOut(const Instruction& instruction, std::size_t count) {
  const Operation operation = instruction.operation;
  const std::span first(instruction.first->values.data(), count);
  const std::span second(instruction.second->values.data(), count);
  const std::span results(instruction.result->values.data(), count);
  const bool allAreValues = operations::withFunctionOf(operation, [&](auto function) {
    bool areValues = true;
#pragma clang loop vectorize(disable) unroll(disable)
    for (std::size_t i = 0; i < count; ++i) {
      const auto result = static_cast<std::int64_t>(function(first[i], second[i]));
      results[i] = result;
      areValues &= operations::isValue(result);
    }
    return areValues;
  });

  Bits faults = instruction.second->faults;
  if (faults != 0) faults &= ~candidatesWhere(first, [&](auto a) { return operations::isDecidedBy(operation, a); });
  if (!allAreValues) {
    faults |= candidatesWhere(results, std::not_fn(operations::isValue));
    std::ranges::replace_if(results, std::not_fn(operations::isValue), 0);
  }
  instruction.result->faults = faults | instruction.first->faults;
}

BatchRule::Result BatchRule::choose(const Mover& mover, std::span<const Candidate> candidates) {
  const std::size_t count = candidates.size();
  assert(count >= 1 && count <= mostCandidates_);
  for (const Input& input : inputs_) input.fill(mover, candidates, input.column->values.data());
  for (const Instruction& instruction : instructions_) carryOut(instruction, count);
  if (rule_.ranksByName()) rankByName(mover, candidates);

  Bits allowed = ~Bits{0} >> (maxCandidates - count);
  if (only_ != nullptr) {
    if (only_->faults != 0) return {.hasFault = true};
    allowed = candidatesWhere({only_->values.data(), count}, [](std::int64_t value) { return value != 0; });
  }
  Bits best = allowed;
  for (const Column* const rank : ranks_) {
    if ((rank->faults & allowed) != 0) return {.hasFault = true};
    if (std::popcount(best) > 1) best = leastAmong(best, rank->values.data());
  }
  return {.winner = best};
}

}  // namespace knightwalk
