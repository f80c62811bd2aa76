#pragma once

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

/// What a formula's names stand for.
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
using Variable = std::int64_t Variables::*;

/// Whole-number arithmetic within ±2^53.
///
/// It is read from a bytecode: words parted by spaces, each operator before its operands, so that `abs(n - from) > 2`
/// is
/// `> abs - n from 2`. A minus sign with one operand is `negative`, and `min`, `max` and `gcd` take two.
class Formula {
 public:
  static constexpr std::int64_t largest = std::int64_t{1} << 53;
  static constexpr std::size_t maxWords = 1000;

  /// The formulas of a bytecode, which simply follow one another. Nothing unless it is well formed.
  static std::optional<std::vector<Formula>> parseAll(std::string_view bytecode);

  bool uses(Variable variable) const;
  bool usesAnyBut(Variable variable) const;

 private:
  friend class Evaluation;

  /// Its first operand is the next node.
  struct Node {
    Operation operation;
    /// How far on its second operand is, if it has one.
    std::uint16_t second = 0;
    Variable variable = nullptr;
    std::int64_t constant = 0;
  };

  /// Takes one operand from the front of `bytecode`.
  bool read(std::string_view& bytecode);

  std::vector<Node> nodes_;
};

/// Why a formula has no value.
enum class Problem : std::uint8_t { none, divisionByZero, negativeExponent, tooLarge };

/// Counts work in steps of about one division, so that no formula can make a slice of time long.
class WorkMeter {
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
  Evaluation(const Variables& variables, WorkMeter& meter) : variables_(variables), meter_(meter) {}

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
    if (node->operation == Operation::variable) return variables_.*node->variable;
    return node->operation == Operation::constant ? node->constant : resultOf(node);
  }
  std::int64_t resultOf(const Formula::Node* node);
  std::int64_t fail(Problem problem);
  std::int64_t checked(std::int64_t value);
  std::int64_t product(std::int64_t a, std::int64_t b);
  std::int64_t quotient(std::int64_t a, std::int64_t b);
  std::int64_t power(std::int64_t base, std::int64_t exponent);

  const Variables& variables_;
  WorkMeter& meter_;
  Problem problem_ = Problem::none;
};

}  // namespace knightwalk
