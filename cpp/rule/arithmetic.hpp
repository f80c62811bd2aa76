#pragma once

#include <cstdint>

namespace knightwalk {

/// The test is exact for 1 <= n <= 2^53.
bool isPrime(std::int64_t n);
/// Counts the divisors of n exactly, for 1 <= n <= 2^53. It takes about as many divisions as the cube root of n.
std::int64_t divisorCount(std::int64_t n);

}  // namespace knightwalk
