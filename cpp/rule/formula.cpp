#include "rule/formula.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <numeric>
#include <span>

#include "rule/arithmetic.hpp"

namespace knightwalk {
namespace {

struct Word {
  std::string_view text;
  Operation operation;
  int operands = 0;
  Variable variable = nullptr;
};

constexpr Word name(std::string_view text, Variable variable) { return {text, Operation::variable, 0, variable}; }

constexpr std::array words{
    name("n", &Variables::n),
    name("x", &Variables::x),
    name("y", &Variables::y),
    name("z", &Variables::z),
    name("from", &Variables::from),
    name("dx", &Variables::dx),
    name("dy", &Variables::dy),
    name("dz", &Variables::dz),
    name("move", &Variables::move),
    name("crowd", &Variables::crowd),
    name("straight", &Variables::straight),
    name("k", &Variables::k),
    Word{"+", Operation::add, 2},
    Word{"-", Operation::subtract, 2},
    Word{"*", Operation::multiply, 2},
    Word{"/", Operation::divide, 2},
    Word{"%", Operation::remainder, 2},
    Word{"^", Operation::raise, 2},
    Word{"negative", Operation::negate, 1},
    Word{"<", Operation::less, 2},
    Word{"<=", Operation::atMost, 2},
    Word{"=", Operation::equal, 2},
    Word{"!=", Operation::unequal, 2},
    Word{">=", Operation::atLeast, 2},
    Word{">", Operation::greater, 2},
    Word{"not", Operation::logicalNot, 1},
    Word{"and", Operation::logicalAnd, 2},
    Word{"or", Operation::logicalOr, 2},
    Word{"abs", Operation::abs, 1},
    Word{"min", Operation::min, 2},
    Word{"max", Operation::max, 2},
    Word{"gcd", Operation::gcd, 2},
    Word{"digitsum", Operation::digitsum, 1},
    Word{"prime", Operation::prime, 1},
    Word{"divisors", Operation::divisors, 1},
};

std::string_view takeWord(std::string_view& bytecode) {
  const std::string_view word(bytecode.begin(), std::ranges::find(bytecode, ' '));
  bytecode.remove_prefix(std::min(bytecode.size(), word.size() + 1));
  return word;
}

std::int64_t digitSum(std::int64_t number) {
  std::int64_t sum = 0;
  for (; number > 0; number /= 10) sum += number % 10;
  return sum;
}

}  // namespace

bool Formula::read(std::string_view& bytecode) {
  const std::size_t index = nodes_.size();
  if (index == maxWords) return false;
  const std::string_view text = takeWord(bytecode);
  const std::span<const Word> all = words;
  const auto word = std::ranges::find(all, text, &Word::text);
  if (word == all.end()) {
    std::uint64_t constant = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), constant);
    nodes_.push_back({.operation = Operation::constant, .constant = static_cast<std::int64_t>(constant)});
    return error == std::errc() && end == text.data() + text.size() && constant <= largest;
  }
  nodes_.push_back({.operation = word->operation, .variable = word->variable});
  if (word->operands >= 1 && !read(bytecode)) return false;
  if (word->operands < 2) return true;
  nodes_[index].second = static_cast<std::uint16_t>(nodes_.size() - index);
  return read(bytecode);
}

std::optional<std::vector<Formula>> Formula::parseAll(std::string_view bytecode) {
  std::vector<Formula> formulas;
  while (!bytecode.empty()) {
    if (!formulas.emplace_back().read(bytecode)) return std::nullopt;
  }
  return formulas;
}

bool Formula::uses(Variable variable) const {
  return std::ranges::find(nodes_, variable, &Node::variable) != nodes_.end();
}

bool Formula::usesAnyBut(Variable variable) const {
  return std::ranges::any_of(nodes_,
                             [&](const Node& node) { return node.variable != nullptr && node.variable != variable; });
}

void WorkMeter::addFactorising(std::int64_t number) {
  constexpr std::int64_t primeTest = 200;
  add(primeTest + (std::int64_t{1} << std::bit_width(static_cast<std::uint64_t>(number)) / 3));
}

std::int64_t Evaluation::fail(Problem problem) {
  if (problem_ == Problem::none) problem_ = problem;
  return 0;
}

std::int64_t Evaluation::checked(std::int64_t value) {
  return std::abs(value) <= Formula::largest ? value : fail(Problem::tooLarge);
}

std::int64_t Evaluation::product(std::int64_t a, std::int64_t b) {
  // A rounded product tells whether the exact one fits in 64 bits.
  const bool fits = std::abs(static_cast<double>(a) * static_cast<double>(b)) < 0x1p60;
  return fits ? checked(a * b) : fail(Problem::tooLarge);
}

std::int64_t Evaluation::quotient(std::int64_t a, std::int64_t b) {
  if (b == 0) return fail(Problem::divisionByZero);
  const std::int64_t towardsZero = a / b;
  return towardsZero - static_cast<int>(towardsZero * b != a && (a < 0) != (b < 0));
}

std::int64_t Evaluation::power(std::int64_t base, std::int64_t exponent) {
  if (exponent < 0) return fail(Problem::negativeExponent);
  std::int64_t result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = product(result, base);
    if (exponent > 1) base = product(base, base);
  }
  return result;
}

std::int64_t Evaluation::resultOf(const Formula::Node* node) {
  using enum Operation;
  const std::int64_t a = valueOf(node + 1);
  if (node->operation == logicalAnd && a == 0) return 0;
  if (node->operation == logicalOr && a != 0) return 1;
  const std::int64_t b = node->second != 0 ? valueOf(node + node->second) : 0;
  const auto truth = [](bool holds) -> std::int64_t { return holds ? 1 : 0; };
  switch (node->operation) {
    case variable:
    case constant:
      break;
    case add:
      return checked(a + b);
    case subtract:
      return checked(a - b);
    case multiply:
      return product(a, b);
    case divide:
      return quotient(a, b);
    case remainder:
      return a - b * quotient(a, b);
    case raise:
      return power(a, b);
    case negate:
      return -a;
    case less:
      return truth(a < b);
    case atMost:
      return truth(a <= b);
    case equal:
      return truth(a == b);
    case unequal:
      return truth(a != b);
    case atLeast:
      return truth(a >= b);
    case greater:
      return truth(a > b);
    case logicalNot:
      return truth(a == 0);
    case logicalAnd:
    case logicalOr:
      return truth(b != 0);
    case abs:
      return std::abs(a);
    case min:
      return std::min(a, b);
    case max:
      return std::max(a, b);
    case gcd:
      return std::gcd(a, b);
    case digitsum:
      return digitSum(std::abs(a));
    case prime:
    case divisors:
      if (a < 1) return 0;
      meter_.addFactorising(a);
      return node->operation == prime ? truth(isPrime(a)) : divisorCount(a);
  }
  return 0;
}

}  // namespace knightwalk
