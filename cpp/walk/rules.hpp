#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/labels.hpp"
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

enum class ChoiceId : std::uint8_t { lowest, euclidean, taxicab, chebyshev, primes, divisors };

struct Choice {
  Rank (*rank)(Square square, std::int64_t number);
  /// Ranking factorises numbers, so a slice of time holds far fewer moves.
  bool slow = false;

  static Choice of(ChoiceId id);
};

/// What the piece does when no square in reach is free.
enum class TrapRule : std::uint8_t { stop, back };

/// A walk as it is asked for.
struct WalkRequest {
  std::vector<Square> leaps;
  NumberingId numbering = NumberingId::spiral;
  ChoiceId choose = ChoiceId::lowest;
  TrapRule trap = TrapRule::stop;
  /// Zero for the endless board.
  std::int32_t side = 0;
  /// The first square's label. `start` and `blocked` count from it.
  std::int32_t base = 1;
  std::int64_t start = 1;
  std::vector<double> blocked{};
};

/// A request that has been checked.
struct Rules {
  Piece piece;
  Numbering numbering;
  Labels labels;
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
    return endless && (numbering.hasNegativeX() || square.x >= 0) && (numbering.hasNegativeY() || square.y >= 0);
  }
};

}  // namespace knightwalk
