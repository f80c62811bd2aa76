#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/plane/owner_tiles.hpp"
#include "game/plane/placing.hpp"
#include "game/plane/plane_run.hpp"

namespace knightwalk {

/// A piece of a placing game. Players count from 0.
struct Placement {
  Square square;
  std::size_t player = 0;
  std::int64_t move = 0;
};

/// A placing game on the plane, which keeps of its settled rings only as much as it is asked to. Unless the run keeps
/// everything, its goal is limited to the rules' rings, and moves that land outside those rings may differ from the
/// moves of an unlimited game.
class PlacingRun final : public PlaneRun {
 public:
  PlacingRun(PlaneRules given, const RunOptions& options);

  void aimAt(std::int64_t rings) override;
  bool advance() override;
  RunStatus status() const override;
  Standings standings() const override;
  /// The last milestone is at the last move that lands within the rings that `totals` counts.
  std::vector<GameMilestone> milestones() const override;

  /// What `ownersIn` gives where there is no square within the rings.
  static constexpr std::uint8_t noSquare = 255;

  RunState state() const;
  /// The last ring that is settled and, where squares or terms are kept, stored. It may lie beyond the goal.
  std::int32_t settled() const;
  /// The totals within the rings aimed at, or as many of them as are settled.
  PlacingTotals totals() const { return game_->totals(std::min(goal_, settled())); }
  const Placing& game() const { return *game_; }

  // The members below are only for a run that keeps every square. They see all the moves played, also in rings not yet
  // settled.

  const OwnerTiles& tiles() const { return *tiles_; }
  /// The stretch must lie in one tile. Bits beyond its length mean nothing.
  Owners ownersOf(const Stretch& stretch) const;
  StripBits piecesOf(std::size_t player, const Stretch& stretch) const {
    return ownersOf(stretch).squaresOf(player + 1) & bitsBetween(0, stretch.length - 1);
  }
  /// The owners of an area, row by row from the bottom, within the rings that `totals` counts.
  std::vector<std::uint8_t> ownersIn(const Rect& area) const;
  /// A player's last piece up to a move, if it has one.
  std::optional<Placement> latestPiece(std::size_t player, std::int64_t move) const;
  /// The last piece of any player up to a move, if there is one.
  std::optional<Placement> latestPiece(std::int64_t move) const;

 private:
  std::int64_t piecesUpTo(std::size_t player, std::int64_t move) const;
  GameMilestone milestoneAt(std::int64_t move) const;
  void storeRings();
  void listRings();
  void list(const Stretch& stretch);

  std::unique_ptr<Placing> game_;
  std::optional<OwnerTiles> tiles_;
  std::int32_t goal_ = 0;
  bool tilesAreFull_ = false;
  /// A run that keeps terms has listed the squares before the number `unlisted_`, which is in the ring `listing_`.
  RingSides listing_;
  std::int64_t unlisted_ = 1;
  /// How many of each player's pieces have been listed.
  std::vector<std::int64_t> listed_;
};

}  // namespace knightwalk
