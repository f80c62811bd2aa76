#pragma once

#include <cstdint>

#include "board/cell.hpp"
#include "rule/formula.hpp"

namespace knightwalk {

/// A piece that is about to move.
struct Mover {
  Cell at;
  std::int64_t label = 0;
  /// The number of the move that it is about to make, counting only this piece's moves, from 1.
  std::int64_t move = 1;
  /// The piece's previous leap, which is zero before its first move.
  Cell lastLeap;
};

/// A free square that the piece can leap to.
struct Candidate {
  Cell leap;
  std::int64_t label = 0;
  /// How many visited squares are one leap from this one.
  std::int32_t crowd = 0;
};

/// Gives a formula's variables their values for one candidate.
inline Variables variablesOf(const Mover& mover, const Candidate& candidate) {
  const Cell place = mover.at + candidate.leap;
  return {.n = candidate.label,
          .x = place.x,
          .y = place.y,
          .z = place.z,
          .from = mover.label,
          .dx = candidate.leap.x,
          .dy = candidate.leap.y,
          .dz = candidate.leap.z,
          .move = mover.move,
          .crowd = candidate.crowd,
          .straight = candidate.leap == mover.lastLeap ? 1 : 0};
}

}  // namespace knightwalk
