#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "board/square_list.hpp"

namespace knightwalk {

/// Where a square stands under a way of choosing. The least is taken.
struct Rank {
  std::int64_t measure = 0;
  std::int64_t tieBreak = 0;
  std::int64_t number = 0;

  friend constexpr bool operator<(const Rank& a, const Rank& b) {
    if (a.measure != b.measure) return a.measure < b.measure;
    return a.tieBreak != b.tieBreak ? a.tieBreak < b.tieBreak : a.number < b.number;
  }
};

struct Choice {
  Rank (*rank)(Square square, std::int64_t number);
  /// Ranking factorises numbers, so a slice of time holds far fewer moves.
  bool slow = false;
};

/// Lowest, euclidean, taxicab, chebyshev, primes, divisors: the order of `choices` in web/kinds/walk/schema.ts.
std::span<const Choice> choices();

/// A walk as it is asked for. Numbers count from 1.
struct WalkRequest {
  std::span<const Square> leaps;
  std::size_t numbering = 0;
  std::size_t choice = 0;
  bool stepsBack = false;
  /// Zero for the endless board.
  std::int32_t side = 0;
  std::int64_t start = 1;
  std::span<const double> blocked;
};

/// A request that has been checked.
struct Rules {
  Piece piece;
  Numbering numbering;
  Choice choice;
  bool stepsBack;
  bool endless;
  bool isLowestOnSpiral;
  Rect board;
  Square start;
  SquareList blocked;

  /// Nothing if a value is out of range, or the start is off the board.
  static std::optional<Rules> of(const WalkRequest& request);

  Rank rankOf(Square square) const { return choice.rank(square, numbering.numberAt(square)); }
  /// Whether a square off `board` exists all the same, and is only too far out to number.
  bool isPastEdge(Square square) const {
    return endless && (numbering.hasNegativeX || square.x >= 0) && (numbering.hasNegativeY || square.y >= 0);
  }
};

}  // namespace knightwalk
