#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rule/candidate.hpp"
#include "rule/custom_rule.hpp"

namespace knightwalk {

/// Follows a custom rule for all of a move's candidates at once, so that each word of a formula is interpreted once a
/// move. Every word has a *column* of values, one for each candidate.
///
/// Both operands of `and` and `or` are always evaluated, and so is `choose` where `only` is 0. A column therefore
/// records which of its candidates have no value, and those count only where one square's `Evaluation` would have come
/// to them.
class BatchRule {
 public:
  /// A set of candidates, with a bit for each.
  using Bits = std::uint64_t;
  static constexpr std::size_t maxCandidates = 64;

  struct Result {
    /// Whether a formula has no value for some candidate. `CustomRule::score` then says which, and why.
    bool hasFault = false;
    /// The bit of the best candidate, or 0 if all are ruled out or there is a fault.
    Bits winner = 0;
  };

  /// The rule must outlive this, and must not factorise, since a batch cannot pause.
  BatchRule(const CustomRule& rule, std::size_t mostCandidates);

  /// There must be at least one candidate.
  Result choose(const Mover& mover, std::span<const Candidate> candidates);
  /// The work of scoring one candidate, as a `WorkMeter` counts it.
  std::int64_t cost() const { return std::ssize(columns_); }

 private:
  struct Column {
    std::vector<std::int64_t> values;
    /// The candidates that have no value. Their entries in `values` mean nothing, but are within ±2^53.
    Bits faults = 0;
  };
  /// Fills a column with the values of one variable.
  struct Input {
    void (*fill)(const Mover&, std::span<const Candidate>, std::int64_t*);
    Column* column;
  };
  struct Instruction {
    Operation operation;
    const Column* first;
    /// This is `first` again if the operation has one operand.
    const Column* second;
    Column* result;
  };

  Column* addColumn(std::int64_t value = 0);
  Column* columnOf(Variable variable);
  /// Adds the instructions for the expression that begins at a node, and gives the column of its values.
  Column* translate(const Formula::Node* node);
  void rankByName(const Mover& mover, std::span<const Candidate> candidates);
  static void carryOut(const Instruction& instruction, std::size_t count);

  const CustomRule& rule_;
  std::size_t mostCandidates_;
  /// Room is reserved for every column at the start, so that none moves.
  std::vector<Column> columns_;
  std::vector<Input> inputs_;
  /// Each instruction comes after those for its operands.
  std::vector<Instruction> instructions_;
  /// This is null if the rule has no `only` formula.
  const Column* only_ = nullptr;
  /// The columns that rank the candidates, in order. The last holds their labels.
  std::vector<Column*> ranks_;
};

}  // namespace knightwalk
