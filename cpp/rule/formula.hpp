#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rule/operation.hpp"

namespace knightwalk {

/// What a formula's names stand for.
struct Facts {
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
using Fact = std::int64_t Facts::*;

/// Whole-number arithmetic within ±2^53.
///
/// It is read from a program: words parted by spaces, each operator before its operands, so that `abs(n - from) > 2` is
/// `> abs - n from 2`. A minus sign with one operand is `negative`, and `min`, `max` and `gcd` take two.
class Formula {
 public:
  static constexpr std::int64_t largest = std::int64_t{1} << 53;
  static constexpr std::size_t maxWords = 1000;

  /// The formulas of a program, which simply follow one another. Nothing unless it is well formed.
  static std::optional<std::vector<Formula>> allOf(std::string_view program);

  bool uses(Fact fact) const;
  bool usesAnyBut(Fact fact) const;

 private:
  friend class Evaluation;

  /// Its first operand is the next node.
  struct Node {
    Operation operation;
    /// How far on its second operand is, if it has one.
    std::uint16_t second = 0;
    Fact fact = nullptr;
    std::int64_t constant = 0;
  };

  /// Takes one operand from the front of `program`.
  bool read(std::string_view& program);

  std::vector<Node> nodes_;
};

}  // namespace knightwalk
