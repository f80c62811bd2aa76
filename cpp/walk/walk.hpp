#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "board/allowance.hpp"
#include "board/square_set.hpp"
#include "walk/packed_codes.hpp"
#include "walk/rules.hpp"
#include "walk/spiral_sides.hpp"

namespace knightwalk {

/// The order of `walkStates` in web/engine/host/walk-session.ts.
enum class WalkState : std::uint8_t { running, trapped, outOfMoves, outOfMemory, atEdge };

struct WalkTotals {
  WalkState state = WalkState::running;
  std::int64_t moves = 0;
  std::int64_t squares = 1;
  std::int64_t largest = 0;
  std::int64_t traps = 0;
  Square at;
  /// No square in reach is free.
  bool stuck = false;
};

/// A piece that always takes the best free square in reach. It keeps no history but the way back.
///
/// Each move is reported as a code: its index in the piece's moves, plus their count if it is a step back.
class Walk {
 public:
  static constexpr std::size_t batchSize = 1024;
  static constexpr std::size_t memoryCap = 360'000'000;

  /// The allowance must outlive the walk.
  Walk(Rules rules, Allowance& allowance);
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;

  /// Lets the walk go on to `moves` moves, or until it stands in its `traps`th dead end or a later one.
  void allow(std::int64_t moves, std::int64_t traps = INT64_MAX);
  /// Makes up to `batchSize` moves. Their codes are valid until the next call.
  std::span<const std::uint8_t> advance();
  /// A walk that has just ended for another reason keeps that reason.
  void stopForMemory() {
    if (totals_.state == WalkState::running) totals_.state = WalkState::outOfMemory;
  }

  const Rules& rules() const { return rules_; }
  const WalkTotals& totals() const { return totals_; }
  bool hasVisited(Square square) const;

  std::size_t codeRange() const { return rules_.piece.moves().size() * (rules_.stepsBack ? 2 : 1); }
  bool isStepBack(std::uint8_t code) const { return code >= rules_.piece.moves().size(); }
  Square moveOf(std::uint8_t code) const { return moveOfCode_[code]; }

 private:
  struct Pick {
    std::optional<std::uint8_t> code;
    std::int64_t number = 0;
    bool meetsEdge = false;
  };

  Pick pickByRank();
  /// Makes one move by the rules as they are written, or ends the walk.
  std::optional<std::uint8_t> step();
  void recordAdvance(std::span<const std::uint8_t> codes, Square end, std::int64_t largest);

  Rules rules_;
  /// On a very sparse lattice every few moves would need a tile, so `taken_` holds cells 2^shift squares wide, with at
  /// most one of the piece's squares in each.
  int shift_;
  SquareList blockedCells_;
  SquareSet taken_;
  SpiralSides sides_;
  PackedCodes wayBack_;
  WalkTotals totals_;
  std::int64_t moveLimit_ = 0;
  std::int64_t trapLimit_ = INT64_MAX;
  bool retreating_ = false;
  std::array<Square, 2 * Piece::maxMoves> moveOfCode_{};
  std::array<std::uint8_t, batchSize> codes_{};
};

}  // namespace knightwalk
