#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/piece.hpp"
#include "game/plane/open_rings.hpp"
#include "game/plane/plane_run.hpp"
#include "game/plane/strip.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

struct PlacingPlayer {
  Piece piece;
  /// Bit i is set if this player keeps off the squares that player i attacks.
  std::uint32_t fears = 0;
};

/// The totals of a placing game within some number of rings.
struct PlacingTotals {
  std::int32_t rings = 0;
  /// The last move that lands within the rings.
  std::int64_t moves = 0;
  std::int64_t empty = 0;
  std::vector<Tally> players;
};

/// Players take turns to put a piece on the lowest empty square of the spiral that no player they fear attacks.
/// Players count from 0, and numbers and moves from 1.
///
/// A square that is closed to a player stays closed, so each player only moves forwards, a `Strip` of up to 64 squares
/// at a time. While no player's strip can touch another's, the order of their moves does not matter, and they fill
/// their strips at once. Otherwise they go piece by piece, and `Contact`s keep each other's strips up to date. Where
/// many players are close together (a cluster), that would take too many contacts, so each of them reads the rings
/// before every move and marks the rings after it.
class Placing {
 public:
  /// There must be 1 to `maxPlacingPlayers` players. The budget must outlive the game.
  ///
  /// With `lastRing`, no ring beyond it will be settled, which spares the work and memory of players far ahead.
  Placing(std::span<const PlacingPlayer> players, MemoryBudget& budget, std::optional<std::int32_t> lastRing = {});
  Placing(const Placing&) = delete;
  Placing& operator=(const Placing&) = delete;

  /// Plays for about a millisecond. Between calls every piece placed is in `rings()` and in the tallies.
  void advance();
  bool isOutOfMemory() const { return outOfMemory_; }
  /// The last ring that every player has left, and which is therefore final; -1 at first.
  std::int32_t settled() const { return settled_; }
  /// Frees settled rings.
  void forgetThrough(std::int32_t ring) { rings_.closeBefore(std::min(ring, settled_) + 1); }

  const OpenRings& rings() const { return rings_; }
  std::size_t playerCount() const { return players_.size(); }
  const PlacingPlayer& player(std::size_t player) const { return players_[player].rules; }
  /// The move on which a player places a piece, when it has placed `earlier` before.
  std::int64_t moveOf(std::size_t player, std::int64_t earlier) const {
    return earlier * std::ssize(players_) + static_cast<std::int64_t>(player) + 1;
  }

  /// Counts all the pieces that a player has placed so far.
  Tally tally(std::size_t player) const { return players_[player].tally; }
  /// Counts a player's pieces in the rings before `ring`.
  Tally tallyBefore(std::size_t player, std::int32_t ring) const;
  /// The ring of the piece that a player placed after `earlier` others.
  std::int32_t ringOfPiece(std::size_t player, std::int64_t earlier) const;
  /// `rings` must be settled.
  PlacingTotals totals(std::int32_t rings) const;

 private:
  struct Player;
  /// A piece on one of `sources` closes the square `shift` bits higher, cyclically, in the strip of `to`.
  struct Contact {
    StripBits sources;
    Player* to;
    int shift;
  };
  struct Player {
    /// The squares of `strip` that are open to the player. The lowest `owed` of them are taken but not yet removed.
    StripBits open = 0;
    int owed = 0;
    /// The player's pieces on `strip` that are not yet in the rings or the tally.
    StripBits unmarked = 0;
    std::vector<Contact> contacts;
    bool inCluster = false;
    bool retired = false;

    Strip strip;
    /// The bounds of the squares that were open when the player came to its strip.
    Rect bounds;
    std::size_t index = 0;
    bool isFeared = false;
    Tally tally;
    std::int32_t ringOfLast = 0;
    /// The player's tally on entering each ring that it has come to.
    std::vector<Tally> tallyBefore;
    PlacingPlayer rules;

    bool fears(const Player& other) const { return (rules.fears >> other.index & 1U) != 0; }
  };

  void fillStrips();
  void playRound();
  /// Takes a player whose strip is used up to the next strip with an open square, unless the player retires or memory
  /// runs out.
  bool moveOn(Player& player);
  bool seekOpenStrip(Player& player);
  bool enterRing(Player& player);
  StripBits closedTo(const Player& player, const StripBits* words) const;
  void mark(Player& player);
  void connect(Player& from, Player& to);
  void addContact(Player& from, Player& to, StripBits sources, int shift);
  void disconnect(Player& player);

  MemoryBudget& budget_;
  OpenRings rings_;
  std::vector<Player> players_;
  std::int32_t reach_ = 0;
  std::int32_t lastRing_;
  /// No player is in a ring before this.
  std::int32_t innermost_ = 0;
  std::int32_t settled_ = -1;
  /// This counts the contacts and the players in a cluster. While there are any, the order of moves matters.
  std::size_t couplings_ = 0;
  std::size_t playing_;
  /// Work is counted in units of a few nanoseconds.
  std::int32_t workLeft_ = 0;
  bool outOfMemory_ = false;
};

}  // namespace knightwalk
