#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "support/stencil.hpp"
#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// A stepper for formulas whose only variable is `crowd`, as in Warnsdorff's rule. A square's crowd is the number of
/// visited squares one leap from it. That has few values, so all are ranked beforehand and no formula runs on the way.
class CrowdStepper final : public Stepper {
 public:
  /// Gives null unless the rules suit this stepper. They must outlive it.
  static std::unique_ptr<CrowdStepper> of(const Rules& rules);
  explicit CrowdStepper(const Rules& rules);

  /// Stops early in a dead end, and near the edge of a tile or of the board.
  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  /// Fills `keys_`. Gives false if a formula has no value for some crowd, or takes too long.
  bool rankCrowds();

  const Rules& rules_;
  Stencil stencil_;
  /// A candidate's rank, by how many squares are free one leap from it. The candidate's number is added to break a tie.
  std::array<std::int64_t, Piece::maxMoves + 1> keys_{};
};

}  // namespace knightwalk
