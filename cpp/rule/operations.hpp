#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <numeric>

#include "rule/arithmetic.hpp"
#include "rule/formula.hpp"

// What each operation of a formula means. Operands are within ±2^53, and a result beyond that stands for a problem.
namespace knightwalk::operations {

constexpr std::int64_t dividedByZero = INT64_MAX;
constexpr std::int64_t raisedToNegative = INT64_MAX - 1;
constexpr std::int64_t overflowed = INT64_MAX - 2;

constexpr bool isValue(std::int64_t result) { return result >= -Formula::largest && result <= Formula::largest; }
/// The problem that a result stands for, if it is no value.
constexpr Problem problemOf(std::int64_t result) {
  if (result == dividedByZero) return Problem::divisionByZero;
  return result == raisedToNegative ? Problem::negativeExponent : Problem::tooLarge;
}

inline std::int64_t product(std::int64_t a, std::int64_t b) {
  // A rounded product tells whether the exact one fits in 64 bits.
  return std::abs(static_cast<double>(a) * static_cast<double>(b)) < 0x1p60 ? a * b : overflowed;
}

/// Division rounds down.
inline std::int64_t quotient(std::int64_t a, std::int64_t b) {
  if (b == 0) return dividedByZero;
  const std::int64_t towardsZero = a / b;
  return towardsZero - static_cast<int>(towardsZero * b != a && (a < 0) != (b < 0));
}

/// A remainder has the sign of its divisor.
inline std::int64_t modulo(std::int64_t a, std::int64_t b) { return b == 0 ? dividedByZero : a - b * quotient(a, b); }

inline std::int64_t power(std::int64_t base, std::int64_t exponent) {
  if (exponent < 0) return raisedToNegative;
  std::int64_t result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = product(result, base);
    if (exponent > 1) base = product(base, base);
    if (!isValue(result) || !isValue(base)) return overflowed;
  }
  return result;
}

inline std::int64_t digitSum(std::int64_t number) {
  std::int64_t sum = 0;
  for (number = std::abs(number); number > 0; number /= 10) sum += number % 10;
  return sum;
}

/// Calls `use` with an operation's function, which takes two operands even if it needs one. Each function has a type of
/// its own, so a loop in `use` is compiled for that operation alone.
template <typename Use>
[[gnu::always_inline]] inline auto withFunctionOf(Operation operation, Use use) {
  using enum Operation;
  using Whole = std::int64_t;
  switch (operation) {
    case variable:
    case constant:
      break;
    case add:
      return use(std::plus<Whole>());
    case subtract:
      return use(std::minus<Whole>());
    case multiply:
      return use([](Whole a, Whole b) { return product(a, b); });
    case divide:
      return use([](Whole a, Whole b) { return quotient(a, b); });
    case remainder:
      return use([](Whole a, Whole b) { return modulo(a, b); });
    case raise:
      return use([](Whole a, Whole b) { return power(a, b); });
    case negate:
      return use([](Whole a, Whole) { return -a; });
    case less:
      return use(std::less<Whole>());
    case atMost:
      return use(std::less_equal<Whole>());
    case equal:
      return use(std::equal_to<Whole>());
    case unequal:
      return use(std::not_equal_to<Whole>());
    case atLeast:
      return use(std::greater_equal<Whole>());
    case greater:
      return use(std::greater<Whole>());
    case logicalNot:
      return use([](Whole a, Whole) { return a == 0; });
    case logicalAnd:
      return use([](Whole a, Whole b) { return a != 0 && b != 0; });
    case logicalOr:
      return use([](Whole a, Whole b) { return a != 0 || b != 0; });
    case abs:
      return use([](Whole a, Whole) { return std::abs(a); });
    case min:
      return use([](Whole a, Whole b) { return std::min(a, b); });
    case max:
      return use([](Whole a, Whole b) { return std::max(a, b); });
    case gcd:
      return use([](Whole a, Whole b) { return std::gcd(a, b); });
    case digitsum:
      return use([](Whole a, Whole) { return digitSum(a); });
    case prime:
      return use([](Whole a, Whole) { return a >= 1 && isPrime(a); });
    case divisors:
      return use([](Whole a, Whole) { return a >= 1 ? divisorCount(a) : 0; });
  }
  return use([](Whole a, Whole) { return a; });
}

/// Whether an operation's first operand decides it, so that a problem in the second does not count.
constexpr bool isDecidedBy(Operation operation, std::int64_t first) {
  return first == 0 ? operation == Operation::logicalAnd : operation == Operation::logicalOr;
}

/// Whether an operation tests or factorises its operand, which can take milliseconds.
constexpr bool factorises(Operation operation) {
  return operation == Operation::prime || operation == Operation::divisors;
}

}  // namespace knightwalk::operations
