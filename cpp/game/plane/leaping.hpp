#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "game/plane/plane_run.hpp"
#include "rule/move_chooser.hpp"
#include "rule/spiral_order.hpp"
#include "support/memory_budget.hpp"
#include "support/square_set.hpp"
#include "support/stencil.hpp"

namespace knightwalk {

/// The leaping game on the plane: each player leaps to the lowest square that nobody has visited, or to
/// the best under a custom rule.
class Leaping : public TurnLoop {
 public:
  struct Player {
    Piece piece;
    Square start;
    Square at;
    Square lastLeap;
  };

  /// The rules and the budget must outlive the game.
  Leaping(const PlaneRules& rules, MemoryBudget& budget);
  Leaping(const Leaping&) = delete;
  Leaping& operator=(const Leaping&) = delete;

  /// Makes the next move, or else ends the game, or pauses if formulas have used up a slice of time.
  std::optional<Move> step();
  /// This many moves take a few milliseconds, even if each looks at 96 squares.
  static int movesPerSlice() { return 4096; }
  std::span<const Player> players() const { return players_; }

 private:
  Pick pickLowest(const Player& player);
  Pick pickOnSpiral(std::size_t index);
  /// The tile in which a player's stencil can find its move, or null if there is none.
  SquareSet::Bits* tileForStencil(std::size_t index);
  Pick pickByCustomRule(std::size_t index);

  Numbering numbering_;
  std::vector<Player> players_;
  /// `visited_` holds coordinates shifted right by this many bits, which saves memory when the squares that the players
  /// can reach are far apart.
  int shift_;
  SquareList noSquares_;
  SquareSet visited_;
  /// Each player has an order and a stencil if the players take the lowest square on the spiral.
  std::vector<SpiralOrder> orders_;
  std::vector<Stencil> stencils_;
  /// The chooser exists only under a custom rule.
  std::optional<PlaneMoveChooser> chooser_;
};

}  // namespace knightwalk
