#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/attacks.hpp"
#include "game/plane/owner_tiles.hpp"
#include "game/plane/plane_run.hpp"
#include "game/plane/ride_lines.hpp"
#include "game/plane/stretch.hpp"

namespace knightwalk {

/// A count of one player's pieces that can be read at any ring.
struct RingTallies {
  Tally total;
  /// The total on entering each ring that the player has come to.
  std::vector<Tally> onEntering;

  /// Counts the pieces in the rings before `ring`.
  Tally before(std::int32_t ring) const {
    return ring < std::ssize(onEntering) ? onEntering[static_cast<std::size_t>(ring)] : total;
  }
  /// The ring of the piece that was placed after `earlier` others.
  std::int32_t ringOfPiece(std::int64_t earlier) const;
};

/// The totals of a placing game within some number of rings.
struct PlacingTotals {
  std::int32_t rings = 0;
  /// The last move that lands within the rings.
  std::int64_t moves = 0;
  std::int64_t empty = 0;
  std::vector<Tally> players;
};

/// Players take turns to put a piece on the lowest empty square that no player they fear attacks. Players count from 0,
/// and numbers and moves from 1.
///
/// A square that is closed to a player stays closed, so each player only moves forwards. A ring is therefore settled
/// once every player has left it, whatever attacks it later.
///
/// An engine may be given a last ring, beyond which it will settle nothing. It then spares the work of a player far
/// ahead by retiring it, where it can prove that this changes nothing up to that ring.
class Placing {
 public:
  Placing(const Placing&) = delete;
  Placing& operator=(const Placing&) = delete;
  virtual ~Placing() = default;

  /// Plays for about a millisecond. Between calls every piece placed is in `ownersOf` and in the tallies.
  virtual void advance() = 0;
  /// Why the game cannot go on, if it cannot.
  virtual std::optional<RunState> obstacle() const = 0;
  /// The last ring that every player has left, and which is therefore final; -1 at first.
  virtual std::int32_t settled() const = 0;
  /// Frees settled rings.
  virtual void forgetThrough(std::int32_t ring) = 0;

  /// The stretch must lie in one tile, and in a ring that is not forgotten. Bits beyond its length mean nothing.
  virtual Owners ownersOf(const Stretch& stretch) const = 0;
  /// Stores the squares of the tiles' next ring, which must be settled.
  virtual void copyNextRing(OwnerTiles& tiles) const = 0;
  virtual const RingTallies& talliesOf(std::size_t player) const = 0;
  /// The lines that a player's pieces attack, for each of its rides.
  virtual std::span<const RideLines> ridesOf(std::size_t player) const = 0;

  const PlaneRules& rules() const { return rules_; }
  const Numbering& numbering() const { return numbering_; }
  std::size_t playerCount() const { return rules_.pieces.size(); }
  /// The move on which a player places a piece, when it has placed `earlier` before.
  std::int64_t moveOf(std::size_t player, std::int64_t earlier) const {
    return earlier * std::ssize(rules_.pieces) + static_cast<std::int64_t>(player) + 1;
  }
  /// `rings` must be settled.
  PlacingTotals totals(std::int32_t rings) const;

 protected:
  /// There must be 1 to `maxPlacingPlayers` players. The rules must outlive the game.
  explicit Placing(const PlaneRules& rules) : rules_(rules), numbering_(Numbering::of(rules.numbering)) {}

  bool isFeared(std::size_t player) const;
  /// The most rings that one leap of a feared player crosses.
  std::int32_t fearedReach() const;
  /// Gives the ring beyond which a player may retire, if only leaps are feared. A missing piece changes another
  /// player's moves at most one leap further in, so the effect spreads inwards by at most one leap for each other
  /// player.
  std::int32_t horizonFor(std::optional<std::int32_t> lastRing) const;

 private:
  const PlaneRules& rules_;
  Numbering numbering_;
};

}  // namespace knightwalk
