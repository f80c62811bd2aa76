#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "support.hpp"
#include "walk/walk.hpp"

// The oracle for walks: the rules as the manual words them, with a hash set and a stack.

namespace knightwalk::test {

enum class Layout : std::uint8_t { spiral, diamond, halfPlane, diagonal, zigzag, shells };
enum class Choose : std::uint8_t { lowest, euclidean, taxicab, chebyshev, primes, divisors };

/// 0 where the square has no number.
std::int64_t plainNumberAt(Layout layout, Square square);
std::int64_t plainDivisorCount(std::int64_t n);

struct WalkCase {
  Squares leaps = knight;
  Layout layout = Layout::spiral;
  Choose choose = Choose::lowest;
  bool stepsBack = false;
  /// Zero for the endless board.
  std::int32_t side = 0;
  Square start{};
  Squares blocked{};

  static WalkCase random(Random& random);
  Rules rules() const;
  bool isOnBoard(Square square) const;
  std::array<std::int64_t, 3> rankOf(Square square) const;
};

struct Trail {
  /// Where the piece stood after each move, and first the start.
  Squares squares;
  WalkTotals totals;
};

struct PlainWalk : Trail {
  /// The moves after which the piece stood in a new dead end.
  std::vector<std::int64_t> deadEnds;

  PlainWalk(const WalkCase& question, std::int64_t limit);
};

/// Runs the engine's walk as far as it is allowed, and adds its moves to the trail.
void follow(Walk& walk, Trail& trail);
Trail engineWalk(const WalkCase& question, std::int64_t limit);
/// The totals alone, for long walks.
WalkTotals engineTotals(const WalkCase& question, std::int64_t limit = 10'000'000);
void requireSame(const Trail& actual, const Trail& expected);

}  // namespace knightwalk::test
