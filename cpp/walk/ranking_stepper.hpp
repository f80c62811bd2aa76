#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "support/stencil.hpp"
#include "walk/divisor_sieve.hpp"
#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fast way for any named choice on any numbering. It gathers the free squares in reach as the bits of a word, and
/// gives each one key that orders it as its rank does, so that the least is found with no branch on the comparison.
class RankingStepper final : public Stepper {
 public:
  /// The sets given to it hold cells 2^`cellShift` squares wide. The rules and the budget must outlive it.
  RankingStepper(const Rules& rules, int cellShift, MemoryBudget& budget);

  /// Stops early in a dead end, near the edge of the numbered squares, or when `taken` is exhausted.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  /// Gives the bit of the best of the free squares. There must be one. A `Square` would be passed through memory.
  using Pick = std::size_t (RankingStepper::*)(std::int32_t x, std::int32_t y, std::uint64_t free);

  static Pick pickFor(const Rules& rules);
  /// One by one, which holds for any piece anywhere.
  std::uint64_t freeAround(Square at, SquareSet& taken) const;
  template <std::int64_t (*numberAt)(Square)>
  std::size_t pickLowest(std::int32_t x, std::int32_t y, std::uint64_t free);
  template <ChoiceId choice>
  std::size_t pickNearest(std::int32_t x, std::int32_t y, std::uint64_t free);
  std::size_t pickByDivisors(std::int32_t x, std::int32_t y, std::uint64_t free);

  const Rules& rules_;
  int cellShift_;
  bool usesStencil_;
  Stencil stencil_;
  Pick pick_;
  /// A move's bit is its bit in the stencil, if that is used, and otherwise its code.
  std::array<std::uint8_t, Piece::maxMoves> bitByCode_{};
  std::array<std::uint8_t, 64> codeByBit_{};
  std::array<Square, 64> moveByBit_{};
  /// Null unless the choice factorises.
  std::unique_ptr<DivisorSieve> sieve_;
};

}  // namespace knightwalk
