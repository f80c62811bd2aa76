#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "support/stencil.hpp"
#include "walk/divisor_sieve.hpp"
#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// A stepper for any named rule on any numbering. It gathers the free squares in reach as the bits of a word. Each gets
/// one integer key that sorts as the rule ranks it, so the best is found without branching on comparisons.
class RankingStepper final : public Stepper {
 public:
  /// A word has a bit for this many moves. Only on hexagons can a piece have more.
  static constexpr std::size_t maxMoves = 64;

  /// The rules and the budget must outlive the stepper. `cellShift` is as for `tunedStepperFor`.
  RankingStepper(const Rules& rules, int cellShift, MemoryBudget& budget);

  /// Stops early in a dead end, near the edge of the numbered squares, or when `taken` is exhausted.
  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  /// A function that gives the bit of the best free square, of which there must be one. It takes the piece's square as
  /// two numbers, since WebAssembly would pass a `Square` through memory.
  using Pick = std::size_t (RankingStepper::*)(std::int32_t x, std::int32_t y, std::uint64_t free);

  static Pick pickFor(const Rules& rules);
  template <ChoiceId choice>
  static Pick pickNearestOn(Lattice lattice);
  /// Finds the free squares in reach one by one. It serves where `Stencil`, which reads them all at once, cannot.
  std::uint64_t freeAround(Square at, SquareSet& taken) const;
  template <std::int64_t (*numberAt)(Square)>
  std::size_t pickLowest(std::int32_t x, std::int32_t y, std::uint64_t free);
  template <ChoiceId choice, bool isHexagonal>
  std::size_t pickNearest(std::int32_t x, std::int32_t y, std::uint64_t free);
  std::size_t pickByDivisors(std::int32_t x, std::int32_t y, std::uint64_t free);

  const Rules& rules_;
  int cellShift_;
  bool usesStencil_;
  Stencil stencil_;
  Pick pick_;
  /// The bit that stands for each move in a word of free squares, by the move's code (its index among the piece's
  /// moves). It is the move's bit in the `Stencil` if that is used, and otherwise the code itself.
  std::array<std::uint8_t, maxMoves> bitByCode_{};
  std::array<std::uint8_t, maxMoves> codeByBit_{};
  std::array<Square, maxMoves> moveByBit_{};
  /// The sieve exists only if the choice needs counts of divisors.
  std::unique_ptr<DivisorSieve> sieve_;
};

}  // namespace knightwalk
