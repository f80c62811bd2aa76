#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "support/square_set.hpp"

namespace knightwalk {

/// Makes a walk's forward moves. Steppers differ only in speed and in where they stop: every move that one makes is
/// the move that the rules ask for. Dead ends, steps back and limits are left to the walk.
class Stepper {
 public:
  struct Run {
    std::size_t moves = 0;
    Square end;
    /// The largest number that the run landed on. That of the square it left from may be counted too.
    std::int64_t largest = 0;

    Run then(const Run& next) const { return {moves + next.moves, next.end, std::max(largest, next.largest)}; }
  };

  virtual ~Stepper() = default;

  /// Walks on from `from`, marking `taken` and writing each move's index to `codes`. It may stop before `codes` is
  /// full, even at once.
  virtual Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) = 0;
};

}  // namespace knightwalk
