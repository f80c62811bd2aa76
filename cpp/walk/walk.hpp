#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "history/move_codes.hpp"
#include "history/packed_codes.hpp"
#include "rule/move_chooser.hpp"
#include "run/run.hpp"
#include "support/memory_budget.hpp"
#include "support/square_set.hpp"
#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

struct WalkTotals {
  RunState state = RunState::running;
  std::int64_t moves = 0;
  std::int64_t squares = 1;
  /// The highest number that the piece has stood on, counting from 1.
  std::int64_t largest = 0;
  std::int64_t traps = 0;
  Square at;
  /// No square in reach is free.
  bool stuck = false;
};

/// Whether a walk may use a stepper that is tuned to its rules. The moves are the same either way.
enum class Stepping : std::uint8_t { fastest, plain };

/// A piece that always takes the best free square in reach. A stepper makes the forward moves; this class deals with
/// dead ends and limits. It keeps no history but the way back, and reports its moves as `MoveCodes`.
class Walk {
 public:
  /// The budget must outlive the walk.
  Walk(Rules rules, MemoryBudget& budget, Stepping stepping = Stepping::fastest);
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;

  /// Lets the walk go on to `moves` moves, or until it stands in its `traps`th dead end or a later one.
  void aimAt(std::int64_t moves, std::int64_t traps = unbounded);
  /// Makes up to a batch of moves, and perhaps none if its formulas are slow. Their codes are valid until the next
  /// call.
  std::span<const std::uint8_t> advance();
  /// A walk that has just ended for another reason keeps that reason.
  void stopForMemory() {
    if (totals_.state == RunState::running) totals_.state = RunState::outOfMemory;
  }

  const Rules& rules() const { return rules_; }
  const WalkTotals& totals() const { return totals_; }
  /// Why the walk has `faulted`.
  const Fault& fault() const { return fault_; }
  bool hasVisited(Square square) const;
  const MoveCodes& moveCodes() const { return moveCodes_; }

 private:
  std::span<const std::uint8_t> advanceByCustomRule();
  /// Lets a stepper make as many moves as it can within the limit, and gives their number.
  std::size_t run(Stepper& stepper, std::span<std::uint8_t> codes);
  /// Makes the move that was picked, or steps back, or ends the walk.
  std::optional<std::uint8_t> step(const PlainStepper::Pick& pick);
  void recordAdvance(std::span<const std::uint8_t> codes, Square end, std::int64_t largest);

  Rules rules_;
  /// On a very sparse lattice every few moves would need a tile, so `taken_` holds cells 2^shift squares wide, with at
  /// most one of the piece's squares in each.
  int shift_;
  SquareList blockedCells_;
  SquareSet taken_;
  PlainStepper plain_;
  /// This is null where no stepper is tuned to the rules.
  std::unique_ptr<Stepper> tuned_;
  /// Under a custom rule, this takes the place of `plain_`.
  std::optional<PlaneMoveChooser> chooser_;
  Square lastLeap_;
  Fault fault_;
  MoveCodes moveCodes_;
  /// The forward moves that have not been stepped back along.
  PackedCodes wayBack_;
  WalkTotals totals_;
  std::int64_t moveLimit_ = 0;
  std::int64_t trapLimit_ = unbounded;
  /// The piece has met a dead end, and has made no forward move since.
  bool retreating_ = false;
  std::array<std::uint8_t, MoveCodes::batchSize> codes_{};
};

}  // namespace knightwalk
