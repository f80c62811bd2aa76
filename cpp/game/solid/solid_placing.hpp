#pragma once

#include <array>
#include <span>
#include <vector>

#include "game/solid/bricks.hpp"
#include "game/solid/cell_numbering.hpp"
#include "game/solid/solid_run.hpp"

namespace knightwalk {

/// Players take turns to put a piece on the lowest empty cell that no player they fear attacks. A cell that is closed
/// to a player stays closed, so each only moves forwards. Players count from 0, and numbers and moves from 1.
class SolidPlacing {
 public:
  /// The budget must outlive the game.
  SolidPlacing(const SolidRules& rules, MemoryBudget& budget, bool keepsOwners);

  /// Plays for about a millisecond.
  void advance();
  bool isOutOfMemory() const { return outOfMemory_; }
  /// The last of the rules' shells that every player has left, and which is therefore final; -1 at first.
  std::int32_t settled() const;

  Solid solid() const { return solid_; }
  std::size_t playerCount() const { return players_.size(); }
  /// The move on which a player places a piece, when it has placed `earlier` before.
  std::int64_t moveOf(std::size_t player, std::int64_t earlier) const {
    return earlier * std::ssize(players_) + static_cast<std::int64_t>(player) + 1;
  }
  /// A player's pieces in the shells before `shell`, all of which must be settled.
  Tally tallyBefore(std::size_t player, std::int32_t shell) const {
    return players_[player].tallyBefore[static_cast<std::size_t>(shell)];
  }
  /// The move on which a player takes or passes a settled cell of `shell`. The game must keep its owners.
  std::int64_t moveAt(std::size_t player, std::int32_t shell, std::int64_t number) const;
  /// Gives 0 for nobody, or a player counted from 1. The game must keep its owners.
  std::size_t ownerOf(std::int64_t number) const { return owners_[static_cast<std::size_t>(number - 1)]; }

 private:
  /// For each cell, a bit for each player to whom it is closed.
  template <std::size_t Count>
  using PlayerSets = std::array<std::uint16_t, Count>;
  using Closed = Bricks<PlayerSets, 6>;
  using Brick = Closed::Brick;

  struct Player {
    CellCursor cursor;
    SolidPiece piece;
    /// A stride is what a move adds to an index in a brick. Each pair of opposite moves has one.
    std::vector<std::int32_t> strides{};
    /// Bit i is set if player i fears this one.
    std::uint16_t fearedBy = 0;
    Tally tally{};
    /// The player's tally on entering each shell that it has come to.
    std::vector<Tally> tallyBefore{Tally{}};
  };

  /// Takes a player's turn, and says whether it is over. A player may have millions of closed cells to pass, so a turn
  /// that uses up the slice goes on at the next call.
  bool takeTurn(std::size_t index);
  void attackFrom(Cell cell, Brick& home, const Player& player);

  Solid solid_;
  std::int32_t shells_;
  /// A player past this shell can no longer change the shells that count, so it stops.
  std::int32_t horizon_ = 0;
  std::vector<Player> players_;
  std::size_t turn_ = 0;
  std::int64_t workLeft_ = 0;
  Closed closed_;
  std::vector<std::uint8_t> owners_;
  bool outOfMemory_ = false;
};

}  // namespace knightwalk
