#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "game/leaping.hpp"
#include "game/terms.hpp"
#include "game/trails.hpp"

namespace knightwalk {

/// Plays a leaping game in slices, and keeps its trails if it is asked to.
class LeapingRun {
 public:
  /// The budget must outlive the run.
  LeapingRun(std::span<const Piece> pieces, Opening opening, MemoryBudget& budget, bool keepsTrails,
             std::optional<CustomRule> customRule = {});

  void aimAt(std::int64_t moves) { game_.allow(moves); }
  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// For a run that keeps no trails, in place of `advance`: does a slice, adding the squares of one player to `terms`.
  void read(std::size_t player, Terms& terms);

  const Leaping& game() const { return game_; }
  /// Nothing unless they are kept.
  const std::optional<Trails>& trails() const { return trails_; }

 private:
  /// Each may look at 64 squares.
  static constexpr int movesPerSlice = 4096;

  Leaping game_;
  std::optional<Trails> trails_;
  bool hasReadStart_ = false;
};

}  // namespace knightwalk
