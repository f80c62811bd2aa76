#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "rule/move_chooser.hpp"
#include "run/run.hpp"

namespace knightwalk {

/// The turns of a leaping game, on any board. Players move in order until a limit. One with no move drops out, and its
/// turn is not a move. The board's own class derives from this one, and says where each player goes. Players count from
/// 0, and moves from 1.
class TurnLoop {
 public:
  struct Move {
    std::size_t player;
    /// The index of the leap among the player's moves.
    std::size_t leap;
  };

  /// Lets the game go on to this many moves. It stops at once if it has made as many.
  void aimAt(std::int64_t moves) {
    limit_ = moves;
    if (state_ == RunState::outOfMoves) state_ = RunState::running;
  }
  /// A game that has already ended keeps its reason.
  void stopForMemory() {
    if (state_ == RunState::running) state_ = RunState::outOfMemory;
  }

  RunState state() const { return state_; }
  std::int64_t moves() const { return moves_; }
  RunStatus status() const { return {state_, moves_, starts_ + moves_, fault_}; }
  std::size_t playerCount() const { return records_.size(); }
  /// The number of different squares that the players start on.
  std::int64_t starts() const { return starts_; }
  /// The squares that a player has stood on, its start included.
  std::int64_t squaresOf(std::size_t player) const { return records_[player].squares; }
  /// How many moves all the players had made when this player's turn came and it had no move.
  std::optional<std::int64_t> trappedAt(std::size_t player) const { return records_[player].trappedAt; }

 protected:
  /// What a player would do on its turn. With neither a leap nor an obstacle, it is trapped.
  struct Pick {
    std::optional<std::size_t> leap{};
    /// The state that the game ends in if the player may move but cannot: at the edge, faulted or out of memory.
    std::optional<RunState> obstacle{};
    Fault fault{};
    /// Formulas have used up a slice of time, and the same player must be asked again.
    bool isPaused = false;

    static Pick of(const MoveChooser::Result& result) {
      if (result.fault) return {.obstacle = RunState::faulted, .fault = result.fault};
      return {.leap = result.winner, .isPaused = result.isPaused};
    }
  };

  TurnLoop(std::size_t players, std::int64_t starts) : records_(players), playing_(players), starts_(starts) {
    std::iota(playing_.begin(), playing_.end(), 0);
  }

  /// Makes the next move, or else ends the game or pauses. `pickFor(player)` gives a `Pick`, and `land(player, leap)`
  /// makes the leap and says whether there was memory for it.
  template <typename PickFor, typename Land>
  std::optional<Move> takeTurn(PickFor pickFor, Land land) {
    while (state_ == RunState::running) {
      if (turn_ == playing_.size()) turn_ = 0;
      const std::size_t player = playing_[turn_];
      const Pick pick = pickFor(player);
      if (pick.isPaused) break;

      if (!pick.leap && !pick.obstacle) {
        dropOut(player);
      } else if (moves_ >= limit_ && pick.obstacle != RunState::outOfMemory) {
        // At the limit, the next move is picked only to learn whether there is one.
        state_ = RunState::outOfMoves;
      } else if (pick.obstacle) {
        state_ = *pick.obstacle;
        fault_ = pick.fault;
      } else if (!land(player, *pick.leap)) {
        state_ = RunState::outOfMemory;
      } else {
        ++records_[player].squares;
        ++moves_;
        ++turn_;
        return Move{player, *pick.leap};
      }
    }
    return std::nullopt;
  }

 private:
  struct Record {
    std::int64_t squares = 1;
    std::optional<std::int64_t> trappedAt;
  };

  void dropOut(std::size_t player) {
    records_[player].trappedAt = moves_;
    playing_.erase(playing_.begin() + static_cast<std::ptrdiff_t>(turn_));
    if (playing_.empty()) state_ = RunState::trapped;
  }

  std::vector<Record> records_;
  /// The players that are not yet trapped, in order of play, and whose turn it is among them.
  std::vector<std::size_t> playing_;
  std::size_t turn_ = 0;
  RunState state_ = RunState::running;
  Fault fault_;
  std::int64_t starts_;
  std::int64_t moves_ = 0;
  std::int64_t limit_ = 0;
};

}  // namespace knightwalk
