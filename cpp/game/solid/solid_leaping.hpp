#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "game/solid/bricks.hpp"
#include "game/solid/cell_numbering.hpp"
#include "game/solid/move_orders.hpp"
#include "game/solid/solid_run.hpp"
#include "rule/move_chooser.hpp"

namespace knightwalk {

/// The leaping game in a solid: each player leaps to the lowest cell that nobody has visited, or to the best under a
/// custom rule.
///
/// The lowest cell is found without working out any cell's number. Where there are `MoveOrders`, a player takes the
/// first move in their order that lands on a free cell. Elsewhere, a cell's shell is at least its height over any face,
/// so a player tries its moves from the lowest over the face that it is near, and stops at the first that cannot match
/// the best so far.
class SolidLeaping : public TurnLoop {
 public:
  struct Leap {
    /// The height that the leap gains over the player's face.
    double height;
    Cell offset;
    /// `step` is the offset between slots of `visited_`, and `stride` is what that adds to an index in a brick.
    Cell step;
    std::int32_t stride;
  };
  struct Player {
    Cell start;
    Cell at;
    Cell lastLeap;

    std::int32_t shell = 0;
    Cell slot;
    Face face;
    /// The player's height over `face`. Neither is kept up to date where there are `MoveOrders`.
    double height = 0;
    /// The moves are in the piece's order where there are `MoveOrders`, and elsewhere sorted by `height`.
    std::vector<Leap> moves;
    /// The previous face and its order of moves are kept, since a player near an edge goes back and forth.
    Face lastFace;
    std::vector<Leap> lastMoves;
    std::int32_t slotReach = 0;
    std::int32_t shellReach = 0;
  };

  /// The rules and the budget must outlive the game.
  SolidLeaping(const SolidRules& rules, MemoryBudget& budget);

  /// Makes the next move, or else ends the game, or pauses if formulas have used up a slice of time.
  std::optional<Move> step();
  /// This many moves take a few milliseconds, even if each sorts the largest piece's leaps for a new face.
  int movesPerSlice() const { return movesPerSlice_; }
  std::span<const Player> players() const { return players_; }
  /// Gives, for each shell so far, the first move that landed in it or beyond.
  const std::vector<double>& arrivals() const { return arrivals_; }

 private:
  using Visited = Bricks<std::bitset, 7>;

  void turnToNearestFace(Player& player) const;
  /// Gives the leap to the lowest free cell, or null if the player is trapped.
  const Leap* choose(const Player& player);
  template <typename IsVisited>
  const Leap* lowestFree(const Player& player, IsVisited isVisited) const;
  bool hasVisited(Cell slot) const;
  std::int32_t crowdAround(const Player& player, Cell slot) const;
  /// No cell in the player's reach may lie past the last shell.
  Pick pickByCustomRule(std::size_t index);
  Pick pickFor(std::size_t index);
  bool reachesPastLastShell(const Player& player) const;
  /// Puts a player on a cell, unless memory runs out.
  bool land(Player& player, Cell cell, Cell slot, std::int64_t move);

  Solid solid_;
  int movesPerSlice_ = 4096;
  std::vector<Face> faces_;
  std::vector<Player> players_;
  /// The visited cells are stored by slot. A cell's slot is its coordinates divided by the spacing of the lattice that
  /// all the players keep to.
  Visited visited_;
  std::vector<double> arrivals_;
  /// This cache exists only if every player has the same piece and `MoveOrders::suits` it. It takes 2 MB at most.
  std::optional<MoveOrders> orders_;
  /// The chooser exists only under a custom rule.
  std::optional<MoveChooser> chooser_;
  /// The numbering exists only if the custom rule reads numbers, which cost far more than all the rest.
  std::optional<CellNumbering> numbering_;
};

}  // namespace knightwalk
