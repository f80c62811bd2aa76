#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/plane/placing_run.hpp"
#include "game/plane/plane_run.hpp"

namespace knightwalk {

/// Finds the pieces on given squares of a run that keeps every square. It is quickest for squares close together.
class PlacingLookup {
 public:
  explicit PlacingLookup(const PlacingRun& run) : run_(run), counts_(countSlots), sides_(sideSlots) {}

  std::optional<Placement> pieceAt(Square square);
  /// Gives the pieces that were attacking the square when `player` took it or skipped it, earliest first. Only the
  /// pieces of players that `player` fears are included, and of those that ride along one line only the first.
  std::vector<Placement> attackersOf(std::size_t player, Square square);
  /// The first move on which a piece of `player` attacks the square, or `never`.
  double firstAttack(std::size_t player, Square square);
  /// Counts the stretches read so far, as a measure of the time taken.
  std::int64_t work() const { return work_; }

 private:
  /// A count records how many pieces `player` has on the squares before `number`, which is in `ring`.
  struct Count {
    std::int32_t ring = -1;
    std::int64_t number = 0;
    std::size_t player = 0;
    std::int64_t pieces = 0;
  };
  static constexpr std::size_t countSlots = 1 << 14;
  static constexpr std::size_t sideSlots = 256;

  /// The move on which a player takes or passes a square.
  std::int64_t moveAt(std::size_t player, Square square);
  /// Counts players from 1, and gives 0 for a square that is empty or off the board.
  std::size_t ownerAt(Square square);

  const PlacingRun& run_;
  /// This caches the latest count for each ring and player, so that the next count on that ring can start from it.
  std::vector<Count> counts_;
  /// This caches the sides of the rings that were last counted.
  std::vector<RingSides> sides_;
  std::int64_t work_ = 0;
};

/// Finds, for each square of an area of a placing game, who took it and when, and when it was first attacked.
class PlacingCloseUp : public CloseUp {
 public:
  PlacingCloseUp(const PlacingRun& run, const Rect& area);

  /// Does a slice of the work, and says whether more is left.
  bool advance();

  /// Gives, for each player and then each square, the move on which a piece that the player fears first attacks the
  /// square, or `never`.
  std::span<const double> keptOff() const { return keptOff_; }
  /// This is as `keptOff`, but for attacks by the player's own pieces.
  std::span<const double> attacked() const { return attacked_; }

 private:
  const PlacingRun& run_;
  PlacingLookup lookup_;
  std::size_t next_ = 0;
  std::vector<double> keptOff_;
  std::vector<double> attacked_;
};

}  // namespace knightwalk
