#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/placing.hpp"
#include "game/progress.hpp"
#include "game/terms.hpp"

namespace knightwalk {

/// Lists one owner's squares in a placing game. It plays only as far as it is read, and keeps nothing behind that.
class PlacingReader {
 public:
  /// `owner` is a player counted from 1, or 0 for nobody. The budget must outlive the reader.
  PlacingReader(std::span<const PlacingPlayer> players, MemoryBudget& budget, std::int32_t rings, std::size_t owner)
      : game_(players, budget, rings), rings_(rings), owner_(owner) {}

  GameState state() const;
  /// Of the rings that have been read to their end.
  PlacingTotals totals() const { return game_.totals(next_.ring - 1); }

  /// Does a slice of the work, adding to `terms`.
  void read(Terms& terms);

 private:
  Placing game_;
  std::int32_t rings_;
  std::size_t owner_;
  Strip next_;
  std::int64_t read_ = 0;
};

}  // namespace knightwalk
