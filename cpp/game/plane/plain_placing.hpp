#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/plane/number_pages.hpp"
#include "game/plane/placing.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Plays a placing game on any numbering, with any pieces.
///
/// Each player works through the sides of the rings, up to 64 squares at a time: its window. Owners and the squares
/// that leaps attack are bits in the order of the numbers, so a word says which of a window's squares are open. Rides
/// are kept by the line, since they have no end.
///
/// A player's pieces are marked together when it leaves its window, unless another's window is within a leap. Then each
/// is marked as it is placed.
class PlainPlacing final : public Placing {
 public:
  /// A rider can keep pace with another player while placing one piece a ring, and so run ahead without bound. The game
  /// is `outOfBudget` when one player is this many rings ahead of another.
  static constexpr std::int32_t maxLead = 30'000;

  /// The rules and the budget must outlive the game.
  PlainPlacing(const PlaneRules& rules, MemoryBudget& budget, std::optional<std::int32_t> lastRing);

  void advance() override;
  std::optional<RunState> obstacle() const override { return obstacle_; }
  std::int32_t settled() const override { return std::min(innermost() - 1, lastRing_); }
  void forgetThrough(std::int32_t ring) override;

  Owners ownersOf(const Stretch& stretch) const override;
  void copyNextRing(OwnerTiles& tiles) const override;
  const RingTallies& talliesOf(std::size_t player) const override { return players_[player].tallies; }
  std::span<const RideLines> ridesOf(std::size_t player) const override { return players_[player].rides; }

 private:
  /// Away from a side's ends, a leap mostly takes its squares to consecutive numbers. The square numbered n then
  /// attacks the one numbered `origin + direction * n`. Where it does not, the direction is 0.
  struct Target {
    Square leap;
    std::int64_t origin = 0;
    int direction = 0;
  };
  struct Player {
    /// The squares of `window` that were open to the player when it last looked.
    StripBits open = 0;
    /// The player's pieces in `window` that are not yet in the pages or the tallies.
    StripBits unmarked = 0;
    /// A bit for each player whose window these pieces could touch, which may include the player itself.
    std::uint32_t neighbours = 0;
    /// Whether `open` may hold squares that have since been taken or attacked by a leap, or by a ride.
    bool missedLeaps = false;
    bool missedRides = false;
    bool retired = false;
    /// The window's numbers begin at a multiple of 64, so it may reach beyond the ends of its side.
    Stretch window;
    /// The bounds of the squares that were open when the player came to its window.
    Rect bounds;

    RingSides sides;
    std::size_t side = 0;
    /// The squares of the side that come after the window.
    Stretch ahead;
    /// The squares of the side for which `targets` hold.
    Stretch middle;
    /// There are none if nobody fears the player.
    std::vector<Target> targets;
    std::vector<RideLines> rides;
    std::vector<const RideLines*> fearedRides;
    std::size_t index = 0;
    std::uint32_t fears = 0;
    RingTallies tallies;

    bool isAfraidOf(const Player& other) const { return (fears >> other.index & 1U) != 0; }
  };

  /// Plays every round up to the one that uses up a window, if the order of their moves cannot matter.
  void fillWindows();
  /// Makes the player's move, unless it retires, or meets an obstacle or the end of the slice first.
  bool play(Player& player);
  void ride(Player& player, int bit);
  /// Takes a player whose window is used up to the next one with an open square, if it can.
  bool moveOn(Player& player);
  bool seekOpenWindow(Player& player);
  bool enterSide(Player& player);
  bool enterRing(Player& player);
  void aim(Player& player) const;
  void mark(Player& player);
  [[nodiscard]] bool attack(const Player& player, StripBits pieces);

  /// The squares of the player's window that are taken, or attacked by a leap that it fears.
  StripBits closedTo(const Player& player) const;
  /// Gives some squares of the player's window, less those attacked by a ride that it fears.
  static StripBits unridden(const Player& player, StripBits squares);
  /// No player that is still playing is in a ring before this.
  std::int32_t innermost() const;
  /// Whether a player that has yet to pass the horizon fears another's rides.
  bool fearsRidesWithinHorizon(const Player& player) const;

  MemoryBudget& budget_;
  std::size_t digits_;
  /// The layers are the digits of the owners, and then for each player the squares that its leaps attack.
  NumberPages pages_;
  std::vector<Player> players_;
  std::int32_t reach_;
  std::int32_t lastRing_;
  std::int32_t horizon_;
  /// The player whose turn it is.
  std::size_t turn_ = 0;
  /// Work is counted in units of a few nanoseconds.
  std::int32_t workLeft_ = 0;
  std::optional<RunState> obstacle_;
};

}  // namespace knightwalk
