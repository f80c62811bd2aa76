#pragma once

#include <cstdint>

namespace knightwalk {

/// Exact for 1 <= n <= 2^53.
bool isPrime(std::int64_t n);
/// Exact for 1 <= n <= 2^53, in about the cube root of n divisions.
std::int64_t divisorCount(std::int64_t n);

}  // namespace knightwalk
