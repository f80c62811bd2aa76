#include "rule/formula.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <span>

#include "rule/operations.hpp"

namespace knightwalk {
namespace {

struct Word {
  std::string_view text;
  Operation operation;
  int operands;
};

constexpr std::array words{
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

}  // namespace

bool Formula::read(std::string_view& bytecode) {
  const std::size_t index = nodes_.size();
  if (index == maxWords) return false;
  const std::string_view text = takeWord(bytecode);
  if (const auto name = std::ranges::find(variableNames, text, &VariableName::text); name != variableNames.end()) {
    nodes_.push_back({.operation = Operation::variable, .variable = name->variable});
    return true;
  }
  const std::span<const Word> all = words;
  const auto word = std::ranges::find(all, text, &Word::text);
  if (word == all.end()) {
    std::uint64_t constant = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), constant);
    nodes_.push_back({.operation = Operation::constant, .constant = static_cast<std::int64_t>(constant)});
    return error == std::errc() && end == text.data() + text.size() && constant <= largest;
  }
  nodes_.push_back({.operation = word->operation});
  if (!read(bytecode)) return false;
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

bool Formula::factorises() const { return std::ranges::any_of(nodes_, operations::factorises, &Node::operation); }

void WorkMeter::addFactorising(std::int64_t number) {
  constexpr std::int64_t primeTest = 200;
  add(primeTest + (std::int64_t{1} << std::bit_width(static_cast<std::uint64_t>(number)) / 3));
}

std::int64_t Evaluation::resultOf(const Formula::Node* node) {
  const Operation operation = node->operation;
  const std::int64_t a = valueOf(node + 1);
  const std::int64_t b = node->second == 0 || operations::isDecidedBy(operation, a) ? 0 : valueOf(node + node->second);
  if (operations::factorises(operation) && a >= 1) meter_.addFactorising(a);
  const std::int64_t result =
      operations::withFunctionOf(operation, [&](auto function) { return static_cast<std::int64_t>(function(a, b)); });
  if (operations::isValue(result)) return result;
  if (problem_ == Problem::none) problem_ = operations::problemOf(result);
  return 0;
}

}  // namespace knightwalk
