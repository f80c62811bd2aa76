#pragma once

#include <optional>

#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The rules as they are written: ranks every free square in reach, and takes the least. It serves any rules.
class PlainStepper final : public Stepper {
 public:
  struct Pick {
    /// Nothing if no square in reach is free.
    std::optional<std::uint8_t> code;
    std::int64_t number = 0;
    /// A square in reach is too far out to number, so the best cannot be known.
    bool meetsEdge = false;
  };

  /// The sets given to it hold cells 2^`cellShift` squares wide. The rules must outlive it.
  PlainStepper(const Rules& rules, int cellShift) : rules_(rules), cellShift_(cellShift) {}

  /// The next move from `at`, not yet made. It means nothing if `taken` is exhausted afterwards.
  Pick pick(Square at, SquareSet& taken) const;
  /// Stops early only in a dead end, at the edge, or when `taken` is exhausted.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  const Rules& rules_;
  int cellShift_;
};

}  // namespace knightwalk
