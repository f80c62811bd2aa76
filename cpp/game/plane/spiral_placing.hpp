#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/plane/open_rings.hpp"
#include "game/plane/placing.hpp"
#include "game/plane/strip.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Plays a placing game of leapers on the square spiral, where it makes the same moves as `PlainPlacing`, faster.
///
/// Each player works through a `Strip` of up to 64 squares at a time. While no player's strip can touch another's, the
/// order of their moves does not matter, and they fill their strips at once. Otherwise they go piece by piece, and
/// `Contact`s keep each other's strips up to date. Where many players are close together (a cluster), that would take
/// too many contacts, so each of them reads the rings before every move and marks the rings after it.
class SpiralPlacing final : public Placing {
 public:
  static bool suits(const PlaneRules& rules) {
    return rules.numbering == NumberingId::spiral && !leapersOf(rules).empty();
  }
  /// The rules and the budget must outlive the game.
  SpiralPlacing(const PlaneRules& rules, MemoryBudget& budget, std::optional<std::int32_t> lastRing);

  void advance() override;
  std::optional<RunState> obstacle() const override {
    return outOfMemory_ ? std::optional(RunState::outOfMemory) : std::nullopt;
  }
  std::int32_t settled() const override { return settled_; }
  void forgetThrough(std::int32_t ring) override { rings_.closeBefore(std::min(ring, settled_) + 1); }

  Owners ownersOf(const Stretch& stretch) const override;
  void copyNextRing(OwnerTiles& tiles) const override;
  const RingTallies& talliesOf(std::size_t player) const override { return players_[player].tallies; }
  std::span<const RideLines> ridesOf(std::size_t /*player*/) const override { return {}; }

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
    std::int32_t ringOfLast = 0;
    RingTallies tallies;
    std::span<const Square> moves;
    /// Bit i is set if this player keeps off the squares that player i attacks.
    std::uint32_t feared = 0;

    bool fears(const Player& other) const { return (feared >> other.index & 1U) != 0; }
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
  std::int32_t reach_;
  std::int32_t lastRing_;
  std::int32_t horizon_;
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
