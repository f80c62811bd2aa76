#include "rule/formula.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace knightwalk {
namespace {

struct Word {
  std::string_view text;
  Operation operation;
  int operands = 0;
  Fact fact = nullptr;
};

constexpr Word name(std::string_view text, Fact fact) { return {text, Operation::fact, 0, fact}; }

constexpr std::array words{
    name("n", &Facts::n),
    name("x", &Facts::x),
    name("y", &Facts::y),
    name("z", &Facts::z),
    name("from", &Facts::from),
    name("dx", &Facts::dx),
    name("dy", &Facts::dy),
    name("dz", &Facts::dz),
    name("move", &Facts::move),
    name("crowd", &Facts::crowd),
    name("straight", &Facts::straight),
    name("k", &Facts::k),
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
    Word{"not", Operation::deny, 1},
    Word{"and", Operation::both, 2},
    Word{"or", Operation::either, 2},
    Word{"abs", Operation::abs, 1},
    Word{"min", Operation::min, 2},
    Word{"max", Operation::max, 2},
    Word{"gcd", Operation::gcd, 2},
    Word{"digitsum", Operation::digitsum, 1},
    Word{"prime", Operation::prime, 1},
    Word{"divisors", Operation::divisors, 1},
};

std::string_view takeWord(std::string_view& program) {
  const std::string_view word(program.begin(), std::ranges::find(program, ' '));
  program.remove_prefix(std::min(program.size(), word.size() + 1));
  return word;
}

}  // namespace

bool Formula::read(std::string_view& program) {
  const std::size_t index = nodes_.size();
  if (index == maxWords) return false;
  const std::string_view text = takeWord(program);
  const std::span<const Word> all = words;
  const auto word = std::ranges::find(all, text, &Word::text);
  if (word == all.end()) {
    std::uint64_t constant = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), constant);
    nodes_.push_back({.operation = Operation::constant, .constant = static_cast<std::int64_t>(constant)});
    return error == std::errc() && end == text.data() + text.size() && constant <= largest;
  }
  nodes_.push_back({.operation = word->operation, .fact = word->fact});
  if (word->operands >= 1 && !read(program)) return false;
  if (word->operands < 2) return true;
  nodes_[index].second = static_cast<std::uint16_t>(nodes_.size() - index);
  return read(program);
}

std::optional<std::vector<Formula>> Formula::allOf(std::string_view program) {
  std::vector<Formula> formulas;
  while (!program.empty()) {
    if (!formulas.emplace_back().read(program)) return std::nullopt;
  }
  return formulas;
}

bool Formula::uses(Fact fact) const { return std::ranges::find(nodes_, fact, &Node::fact) != nodes_.end(); }

bool Formula::usesAnyBut(Fact fact) const {
  return std::ranges::any_of(nodes_, [&](const Node& node) { return node.fact != nullptr && node.fact != fact; });
}

}  // namespace knightwalk
