#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/owner_tiles.hpp"
#include "game/placing.hpp"
#include "game/progress.hpp"

namespace knightwalk {

/// A piece of a placing game. Players count from 0.
struct Placement {
  Square square;
  std::size_t player = 0;
  std::int64_t move = 0;
};

/// Where a placing game stands after a move.
struct PlacingExtent {
  /// The highest and the lowest ring among the players' latest pieces.
  std::int32_t fastest = 0;
  std::int32_t slowest = 0;
  /// Nothing before the first move.
  std::optional<Placement> latest;
};

/// Takes a placing game to a number of rings, and keeps of the settled rings only as much as it is asked to.
class PlacingRun {
 public:
  struct Scope {
    /// If not, only totals are kept.
    bool keepsSquares = true;
    /// No goal will lie beyond this. Moves that land outside it may then differ from those of the endless game.
    std::optional<std::int32_t> lastRing;
  };

  /// The budget must outlive the run.
  PlacingRun(std::span<const PlacingPlayer> players, MemoryBudget& budget, Scope scope);

  void aimAt(std::int32_t rings) { goal_ = rings; }
  /// Does a slice of the work, and says whether more is left.
  bool advance();

  GameState state() const;
  /// The last ring that is settled and, where squares are kept, stored. It may lie beyond the goal.
  std::int32_t settled() const { return tiles_ ? tiles_->lastRing() : game_.settled(); }
  /// Within `rings`, or as many of them as are settled.
  PlacingTotals totals(std::int32_t rings) const { return game_.totals(std::min(rings, settled())); }
  PlacingTotals totals() const { return totals(goal_); }
  /// From move 0 to the last that lands within `rings`, or as many of them as are settled.
  std::vector<GameMilestone> milestones(std::int32_t rings) const;
  const Placing& game() const { return game_; }

  // The rest is only for a run that keeps every square. It sees all the moves played, also in rings not yet settled.

  const OwnerTiles& tiles() const { return *tiles_; }
  /// Bits that are not among the strip's squares mean nothing.
  Owners ownersOf(const Strip& strip) const;
  StripBits piecesOf(std::size_t player, const Strip& strip) const {
    return ownersOf(strip).squaresOf(player + 1) & strip.squares();
  }
  /// The owners of an area that is settled, row by row from the bottom.
  std::vector<std::uint8_t> ownersIn(const Rect& area) const;
  /// A player's last piece up to a move, if it has one.
  std::optional<Placement> latestPiece(std::size_t player, std::int64_t move) const;
  PlacingExtent extent(std::int64_t move) const;

 private:
  std::int64_t piecesUpTo(std::size_t player, std::int64_t move) const;
  GameMilestone milestoneAt(std::int64_t move) const;
  void storeRings();

  Placing game_;
  std::optional<OwnerTiles> tiles_;
  std::int32_t goal_ = 0;
  bool tilesAreFull_ = false;
};

}  // namespace knightwalk
