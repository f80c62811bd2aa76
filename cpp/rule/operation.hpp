#pragma once

#include <cstdint>

namespace knightwalk {

/// What one word of a formula does.
enum class Operation : std::uint8_t {
  fact,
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
  deny,
  both,
  either,
  abs,
  min,
  max,
  gcd,
  digitsum,
  prime,
  divisors,
};

}  // namespace knightwalk
