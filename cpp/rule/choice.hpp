#pragma once

#include <cstdint>

#include "board/cell.hpp"
#include "board/lattice.hpp"
#include "rule/arithmetic.hpp"

namespace knightwalk {

/// The named rules by which a piece chooses among the free squares in reach.
enum class ChoiceId : std::uint8_t { lowest, euclidean, taxicab, chebyshev, primes, divisors };

/// The key by which a named rule sorts squares. The piece takes the square with the least.
struct Rank {
  std::int64_t measure = 0;
  std::int64_t tieBreak = 0;
  std::int64_t number = 0;

  friend constexpr bool operator<(const Rank& a, const Rank& b) {
    if (a.measure != b.measure) return a.measure < b.measure;
    return a.tieBreak != b.tieBreak ? a.tieBreak < b.tieBreak : a.number < b.number;
  }
};

/// Whether a rule tests or factorises numbers, which makes its moves far slower than the others'.
constexpr bool factorises(ChoiceId choice) { return choice == ChoiceId::primes || choice == ChoiceId::divisors; }

/// Ranks the square at `place`, whose z is 0 on the plane. A solid's layers are of the square lattice. `number` counts
/// from 1, whatever the user's base.
inline Rank rankUnder(ChoiceId choice, Lattice lattice, Cell place, std::int64_t number) {
  const auto [x, y, z] = place;
  const std::int64_t squared = lattice.squaredLengthOf({x, y}) + std::int64_t{z} * z;
  switch (choice) {
    case ChoiceId::lowest:
      break;
    case ChoiceId::euclidean:
      return {squared, 0, number};
    case ChoiceId::taxicab:
      return {lattice.taxicabLengthOf({x, y}) + std::abs(z), squared, number};
    case ChoiceId::chebyshev:
      return {std::max(lattice.ringOf({x, y}), std::abs(z)), squared, number};
    case ChoiceId::primes:
      return {isPrime(number) ? 0 : 1, 0, number};
    case ChoiceId::divisors:
      return {divisorCount(number), 0, number};
  }
  return {0, 0, number};
}

}  // namespace knightwalk
