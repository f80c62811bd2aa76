#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "rule/move_chooser.hpp"
#include "space/bricks.hpp"
#include "space/cell_numbering.hpp"
#include "space/move_orders.hpp"
#include "space/space_rules.hpp"

namespace knightwalk {

/// Players take turns to leap to the lowest cell that nobody has visited, or the best under a custom rule. One with no
/// such cell in reach drops out, and its turn is not a move. Players count from 0, and moves from 1.
///
/// To find the lowest, no number is worked out. Where there are `MoveOrders`, it is the first that is free. Elsewhere,
/// a cell's shell is at least its height over any face, so a player tries its moves from the lowest over the face that
/// it is near, and stops at the first that cannot match the best so far.
class SpaceLeaping {
 public:
  struct Move {
    /// Over the player's face.
    double height;
    Cell offset;
    /// The offset between slots of `visited_`, and what that adds to an index in a brick.
    Cell step;
    std::int32_t stride;
  };
  struct Player {
    Cell start;
    Cell at;
    /// Those it has stood on, the start included.
    std::int64_t cells = 1;
    /// The moves made by all when its turn came and it had none.
    std::optional<std::int64_t> trappedAt;
    Cell lastLeap;

    std::int32_t shell = 0;
    Cell slot;
    Face face;
    /// Over that face. Neither is kept up where there are `MoveOrders`.
    double height = 0;
    /// In the piece's order where there are `MoveOrders`, and elsewhere from the lowest over the face.
    std::vector<Move> moves;
    /// The face that it turned from, and its moves in that order: along an edge it goes back and forth.
    Face lastFace;
    std::vector<Move> lastMoves;
    std::int32_t slotReach = 0;
    std::int32_t shellReach = 0;
  };

  /// The rules and the budget must outlive the game.
  SpaceLeaping(const SpaceRules& rules, MemoryBudget& budget);

  /// Lets the game go on to this many moves. It stops at once if it has made as many.
  void allow(std::int64_t moves);
  /// Makes the next move and says whose it was, or else ends the game, or pauses if formulas have used up a slice of
  /// time.
  std::optional<std::size_t> step();
  /// A game that has already ended keeps its reason.
  void stopForMemory() {
    if (state_ == GameState::running) state_ = GameState::outOfMemory;
  }

  GameState state() const { return state_; }
  /// Why it has `faulted`.
  const Fault& fault() const { return fault_; }
  std::int64_t moves() const { return moves_; }
  /// Those visited, the starts included.
  std::int64_t cells() const { return starts_ + moves_; }
  std::span<const Player> players() const { return players_; }
  /// For each shell so far, the first move that landed in it or beyond.
  const std::vector<double>& arrivals() const { return arrivals_; }

 private:
  using Visited = Bricks<std::bitset, 7>;

  void turnToNearestFace(Player& player) const;
  /// Null if the player is trapped.
  const Move* choose(const Player& player);
  template <typename IsVisited>
  const Move* lowestFree(const Player& player, IsVisited isVisited) const;
  bool hasVisited(Cell slot) const;
  std::int32_t crowdAround(const Player& player, Cell slot) const;
  /// Nothing in reach may lie past the last shell.
  MoveChooser::Result chooseByCustomRule(const Player& player);
  bool reachesPastLastShell(const Player& player) const;
  /// Puts a player on a cell, unless memory runs out.
  bool land(Player& player, Cell cell, Cell slot, std::int64_t move);

  Solid solid_;
  std::vector<Face> faces_;
  std::vector<Player> players_;
  /// Those not yet trapped, in order of play, and whose turn it is among them.
  std::vector<std::size_t> playing_;
  std::size_t turn_ = 0;
  /// By slot: a cell's coordinates over the spacing of the lattice that all the players keep to.
  Visited visited_;
  std::vector<double> arrivals_;
  /// This cache exists only if every player has the same piece and `MoveOrders::suits` it. It takes 2 MB at most.
  std::optional<MoveOrders> orders_;
  /// Only under a custom rule.
  std::optional<MoveChooser> chooser_;
  /// Only if that needs numbers, which cost far more than all the rest.
  std::optional<CellNumbering> numbering_;
  Fault fault_;
  GameState state_ = GameState::running;
  std::int64_t starts_;
  std::int64_t moves_ = 0;
  std::int64_t limit_ = 0;
};

}  // namespace knightwalk
