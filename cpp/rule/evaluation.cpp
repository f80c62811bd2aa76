#include "rule/evaluation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "rule/arithmetic.hpp"

namespace knightwalk {
namespace {

std::int64_t digitSum(std::int64_t number) {
  std::int64_t sum = 0;
  for (; number > 0; number /= 10) sum += number % 10;
  return sum;
}

}  // namespace

void Meter::addFactorising(std::int64_t number) {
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
  if (node->operation == both && a == 0) return 0;
  if (node->operation == either && a != 0) return 1;
  const std::int64_t b = node->second != 0 ? valueOf(node + node->second) : 0;
  const auto truth = [](bool holds) -> std::int64_t { return holds ? 1 : 0; };
  switch (node->operation) {
    case fact:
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
    case deny:
      return truth(a == 0);
    case both:
    case either:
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
