#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace knightwalk {

/// What one word of a formula does.
enum class Operation : std::uint8_t {
  variable,
  constant,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  raise,
  negate,
  less,
  atMost,
  equal,
  unequal,
  atLeast,
  greater,
  logicalNot,
  logicalAnd,
  logicalOr,
  abs,
  min,
  max,
  gcd,
  digitsum,
  prime,
  divisors,
};

/// The values of a formula's variables. Each member has the name that a formula uses for it.
struct Variables {
  std::int64_t n = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;
  std::int64_t from = 0;
  std::int64_t dx = 0;
  std::int64_t dy = 0;
  std::int64_t dz = 0;
  std::int64_t move = 0;
  std::int64_t crowd = 0;
  std::int64_t straight = 0;
  std::int64_t k = 0;
};
/// Identifies one of a formula's variables.
using Variable = std::int64_t Variables::*;

struct VariableName {
  std::string_view text;
  Variable variable;
};
inline constexpr std::array variableNames{
    VariableName{"n", &Variables::n},
    VariableName{"x", &Variables::x},
    VariableName{"y", &Variables::y},
    VariableName{"z", &Variables::z},
    VariableName{"from", &Variables::from},
    VariableName{"dx", &Variables::dx},
    VariableName{"dy", &Variables::dy},
    VariableName{"dz", &Variables::dz},
    VariableName{"move", &Variables::move},
    VariableName{"crowd", &Variables::crowd},
    VariableName{"straight", &Variables::straight},
    VariableName{"k", &Variables::k},
};

/// An expression in whole numbers, whose values must stay within ±2^53.
///
/// It is parsed from bytecode, which is words parted by spaces, with each operator before its operands. For example,
/// `abs(n - from) > 2` is `> abs - n from 2`. A minus sign with one operand is `negative`, and `min`, `max` and `gcd`
/// take two operands.
class Formula {
 public:
  static constexpr std::int64_t largest = std::int64_t{1} << 53;
  static constexpr std::size_t maxWords = 1000;

  /// Parses any number of formulas that follow one another. It returns nothing if the bytecode is malformed.
  static std::optional<std::vector<Formula>> parseAll(std::string_view bytecode);

  bool uses(Variable variable) const;
  bool usesAnyBut(Variable variable) const;
  /// Whether the formula tests or factorises numbers, which can take milliseconds.
  bool factorises() const;

 private:
  friend class BatchRule;
  friend class Evaluation;

  /// The nodes are stored in the bytecode's order, so a node's first operand is the next node.
  struct Node {
    Operation operation;
    /// The offset from this node to its second operand, or 0 if it has none.
    std::uint16_t second = 0;
    Variable variable = nullptr;
    std::int64_t constant = 0;
  };

  /// Parses one expression from the front of `bytecode`, and returns false if it is malformed.
  bool read(std::string_view& bytecode);

  std::vector<Node> nodes_;
};

/// Why a formula has no value.
enum class Problem : std::uint8_t { none, divisionByZero, negativeExponent, tooLarge };

/// Counts work in steps that cost about one division each. A job pauses when the meter says so, and so stays responsive
/// however slow its formulas are.
class WorkMeter {
 public:
  void add(std::int64_t steps) { steps_ += steps; }
  /// Adds the cost of finding the divisors of `number`, which is about its cube root.
  void addFactorising(std::int64_t number);
  /// Returns true, and starts counting afresh, once enough work has been done for the job to pause.
  bool endsSlice() {
    if (steps_ < stepsPerSlice) return false;
    steps_ = 0;
    return true;
  }

 private:
  static constexpr std::int64_t stepsPerSlice = 100'000;

  std::int64_t steps_ = 0;
};

/// Evaluates formulas for one set of variables. The variables and the meter must outlive the evaluation.
class Evaluation {
 public:
  Evaluation(const Variables& variables, WorkMeter& meter) : variables_(variables), meter_(meter) {}

  /// Returns the formula's value. After a `problem()` the value is meaningless, though still within ±2^53.
  std::int64_t of(const Formula& formula) {
    meter_.add(std::ssize(formula.nodes_));
    return valueOf(formula.nodes_.data());
  }
  /// The first problem met by any call of `of`.
  Problem problem() const { return problem_; }

 private:
  /// This is inlined because half of all nodes are variables and constants, which are not worth a call.
  [[gnu::always_inline]] std::int64_t valueOf(const Formula::Node* node) {
    if (node->operation == Operation::variable) return variables_.*node->variable;
    return node->operation == Operation::constant ? node->constant : resultOf(node);
  }
  std::int64_t resultOf(const Formula::Node* node);

  const Variables& variables_;
  WorkMeter& meter_;
  Problem problem_ = Problem::none;
};

}  // namespace knightwalk
