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
  explicit PlacingLookup(const PlacingRun& run) : run_(run), counts_(countSlots) {}

  std::optional<Placement> pieceAt(Square square);
  /// The pieces that `player` fears and that attacked the square before it took or passed it, earliest first.
  std::vector<Placement> attackersOf(std::size_t player, Square square);
  /// The first move on which a piece of `player` attacks the square, or `never`.
  double firstAttack(std::size_t player, Square square);
  /// The strips read so far, as a measure of the time taken.
  std::int64_t work() const { return work_; }

 private:
  /// A count says that a player has so many `pieces` before `strip`.
  struct Count {
    Strip strip;
    std::size_t player = 0;
    std::int64_t pieces = 0;
  };
  static constexpr std::size_t countSlots = 1 << 14;

  /// The move on which a player takes or passes a square.
  std::int64_t moveAt(std::size_t player, Square square);
  bool owns(std::size_t player, Square square);

  const PlacingRun& run_;
  /// The last count made on a ring for a player: the next starts from there.
  std::vector<Count> counts_;
  std::int64_t work_ = 0;
};

/// Every square of an area of a placing game, at every move played.
class PlacingCloseUp : public CloseUp {
 public:
  PlacingCloseUp(const PlacingRun& run, const Rect& area);

  /// Does a slice of the work, and says whether more is left.
  bool advance();

  /// For each player in turn, and each square: the first move after which a piece that it fears attacks the square.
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
