#include "rule/arithmetic.hpp"

#include <array>
#include <bit>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

using Unsigned = std::uint64_t;

/// Computes a * b mod n without 128-bit numbers. A double estimates the quotient to within a few units, so the two
/// products, though they wrap round, differ by only a few multiples of n.
Unsigned multiplyMod(Unsigned a, Unsigned b, Unsigned n) {
  if (n >> 32 == 0) return a * b % n;
  const auto quotient = static_cast<Unsigned>(static_cast<double>(a) * static_cast<double>(b) / static_cast<double>(n));
  return (a * b - quotient * n + 8 * n) % n;
}

/// One round of the Miller-Rabin test.
bool looksPrimeTo(Unsigned base, Unsigned n) {
  const int twos = std::countr_zero(n - 1);
  Unsigned power = 1;
  for (Unsigned exponent = (n - 1) >> twos; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) power = multiplyMod(power, base, n);
    base = multiplyMod(base, base, n);
  }
  if (power == 1) return true;
  for (int i = 0; i < twos; ++i) {
    if (power == n - 1) return true;
    power = multiplyMod(power, power, n);
  }
  return false;
}

}  // namespace

bool isPrime(std::int64_t n) {
  // The first four bases decide every n below 3,215,031,751, and all nine every n below 3.8e18 (OEIS A014233).
  constexpr std::array<std::int64_t, 9> bases{2, 3, 5, 7, 11, 13, 17, 19, 23};
  for (const std::int64_t base : bases) {
    if (n % base == 0) return n == base;
  }
  if (n == 1) return false;
  const std::size_t rounds = n < 3'215'031'751 ? 4 : bases.size();
  for (std::size_t i = 0; i < rounds; ++i) {
    if (!looksPrimeTo(static_cast<Unsigned>(bases[i]), static_cast<Unsigned>(n))) return false;
  }
  return true;
}

std::int64_t divisorCount(std::int64_t n) {
  std::int64_t count = 1;
  std::int64_t factor = 2;
  while (factor * factor * factor <= n) {
    std::int64_t choices = 1;
    for (; n % factor == 0; n /= factor) ++choices;
    count *= choices;
    factor += factor == 2 ? 1 : 2;
    if (factor > 3 && factor % 3 == 0) factor += 2;
  }
  // What is left of n has no factor up to its cube root, so it has at most two prime factors.
  if (n == 1) return count;
  if (isPrime(n)) return 2 * count;
  const std::int64_t root = wholeRoot(n);
  return (root * root == n ? 3 : 4) * count;
}

}  // namespace knightwalk
