#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "game/progress.hpp"
#include "game/turns.hpp"
#include "rule/move_chooser.hpp"
#include "support/memory_budget.hpp"
#include "support/square_set.hpp"

namespace knightwalk {

/// Players take turns to leap to the lowest square of the spiral that nobody has visited, or the best under an own
/// rule. One with no such square in reach drops out, and its turn is not a move. Players count from 0, and numbers and
/// moves from 1.
class Leaping {
 public:
  struct Player {
    Piece piece;
    Square start;
    Square at;
    /// Those it has stood on, the start included.
    std::int64_t squares = 1;
    /// The moves made by all when its turn came and it had none.
    std::optional<std::int64_t> trappedAt;
    Square lastLeap;
  };
  struct Move {
    std::size_t player;
    /// The index of the leap among its piece's moves.
    std::uint8_t code;
  };

  /// Takes 1 to `maxLeapingPlayers` pieces. The budget must outlive the game.
  Leaping(std::span<const Piece> pieces, Opening opening, MemoryBudget& budget,
          std::optional<CustomRule> customRule = {});
  Leaping(const Leaping&) = delete;
  Leaping& operator=(const Leaping&) = delete;

  /// Lets the game go on to this many moves. It stops at once if it has made as many.
  void allow(std::int64_t moves);
  /// Makes the next move, or else ends the game, or pauses if formulas have used up a slice of time.
  std::optional<Move> step();
  /// A game that has already ended keeps its reason.
  void stopForMemory() {
    if (state_ == GameState::running) state_ = GameState::outOfMemory;
  }

  GameState state() const { return state_; }
  /// Why it has `faulted`.
  const Fault& fault() const { return fault_; }
  std::int64_t moves() const { return moves_; }
  /// Those visited, the starts included.
  std::int64_t squares() const { return starts_ + moves_; }
  std::span<const Player> players() const { return players_; }

 private:
  /// The code of the player's move, if it has one. May end the game instead.
  std::optional<std::uint8_t> choose(const Player& player);
  /// May end the game too.
  MoveChooser::Result chooseByCustomRule(std::size_t index);

  std::vector<Player> players_;
  /// Those not yet trapped, in order of play, and whose turn it is among them.
  std::vector<std::size_t> playing_;
  std::size_t turn_ = 0;
  /// Where every square in reach is a long way from the next, `visited_` holds cells of this shift, not squares.
  int shift_;
  SquareList noSquares_;
  SquareSet visited_;
  std::optional<CustomRule> customRule_;
  std::optional<PlaneMoveChooser> chooser_;
  Fault fault_;
  GameState state_ = GameState::running;
  std::int64_t starts_;
  std::int64_t moves_ = 0;
  std::int64_t limit_ = 0;
};

}  // namespace knightwalk
