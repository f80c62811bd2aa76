#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "support.hpp"
#include "walk/walk.hpp"

// The oracle for walks: the rules as the manual words them, with a hash set and a stack.

namespace knightwalk::test {

constexpr int numberingCount = 8;

/// A piece's moves on the lattice of a numbering, in row order.
Squares plainMovesOn(NumberingId layout, const Squares& leaps);
std::int32_t plainRingOf(NumberingId layout, Square square);
/// 0 where the square has no number.
std::int64_t plainNumberAt(NumberingId layout, Square square);
std::int64_t plainDivisorCount(std::int64_t n);

struct WalkCase {
  Squares leaps = knight;
  NumberingId layout = NumberingId::spiral;
  ChoiceId choose = ChoiceId::lowest;
  bool stepsBack = false;
  /// Zero for the endless board.
  std::int32_t side = 0;
  Square start{};
  Squares blocked{};

  static WalkCase random(Random& random);
  Rules rules(std::int32_t base = 1) const;
  bool isOnBoard(Square square) const;
  std::array<std::int64_t, 3> rankOf(Square square) const;
};

struct Track {
  /// Where the piece stood after each move, and first the start.
  Squares squares;
  WalkTotals totals;
};

struct PlainWalk : Track {
  /// The moves after which the piece stood in a new dead end.
  std::vector<std::int64_t> deadEnds;

  PlainWalk(const WalkCase& question, std::int64_t limit);
};

/// Runs the engine's walk as far as it is allowed, and adds its moves to the track.
void follow(Walk& walk, Track& track);
Track engineWalk(const WalkCase& question, std::int64_t limit, Stepping stepping = Stepping::fastest);
/// The totals alone, for long walks.
WalkTotals engineTotals(const WalkCase& question, std::int64_t limit = 10'000'000);
void requireSame(const Track& actual, const Track& expected);

}  // namespace knightwalk::test
