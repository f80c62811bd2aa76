#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "support/stencil.hpp"
#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fast way for formulas whose only name is `crowd`, as in Warnsdorff's rule and its kin. A crowd has few values,
/// so they are all ranked beforehand, and no formula is worked out on the way.
class CrowdStepper final : public Stepper {
 public:
  /// Null unless the rules suit it. They must outlive it.
  static std::unique_ptr<CrowdStepper> of(const Rules& rules);
  explicit CrowdStepper(const Rules& rules);

  /// Stops early in a dead end, and near the edge of a tile or of the board.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  /// False if a formula faults or is slow.
  bool rankCrowds();

  const Rules& rules_;
  Stencil stencil_;
  std::array<std::uint8_t, 64> codeByBit_{};
  /// By how many squares are free a leap from a candidate. Its number is added to break a tie.
  std::array<std::int64_t, Piece::maxMoves + 1> keys_{};
};

}  // namespace knightwalk
