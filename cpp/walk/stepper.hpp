#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "support/square_set.hpp"
#include "walk/rules.hpp"

namespace knightwalk {

/// Makes a walk's forward moves. Steppers differ only in speed and in where they stop: every move that one makes is
/// the move that the rules ask for. Dead ends, steps back and limits are left to the walk.
class Stepper {
 public:
  /// What one call of `makeMoves` did.
  struct Steps {
    std::size_t moves = 0;
    Square end;
    /// The largest number that a move landed on. That of the square from which the first move left may count too.
    std::int64_t largest = 0;

    Steps then(const Steps& next) const { return {moves + next.moves, next.end, std::max(largest, next.largest)}; }
  };

  virtual ~Stepper() = default;

  /// Walks on from `from`, adding each square to `taken`. Each move's *code*, its index among the piece's moves, is
  /// written to `codes`. A stepper may stop before `codes` is full, even at once.
  virtual Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) = 0;
};

/// Follows any named rule as it is written: it ranks every free square in reach, and takes the least. The walk falls
/// back on it for one move wherever a tuned stepper stops.
class PlainStepper final : public Stepper {
 public:
  struct Pick {
    /// The best move's code, or nothing if no square in reach is free.
    std::optional<std::uint8_t> code;
    std::int64_t number = 0;
    /// Whether a square in reach is too far out to number, so that the best cannot be known.
    bool meetsEdge = false;
  };

  /// The rules must outlive the stepper. `cellShift` is as for `tunedStepperFor`.
  PlainStepper(const Rules& rules, int cellShift) : rules_(rules), cellShift_(cellShift) {}

  /// Chooses the next move from `at` without making it. The choice means nothing if `taken` is exhausted afterwards.
  Pick pick(Square at, SquareSet& taken) const;
  /// Stops early only in a dead end, at the edge of the numbered squares, or when `taken` is exhausted.
  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  const Rules& rules_;
  int cellShift_;
};

/// The fastest stepper for these rules, or null if none is tuned to them. The rules and the budget must outlive it.
///
/// A piece whose squares lie far apart keeps `square >> cellShift` in its set of taken squares, to save memory.
std::unique_ptr<Stepper> tunedStepperFor(const Rules& rules, int cellShift, MemoryBudget& budget);

}  // namespace knightwalk
