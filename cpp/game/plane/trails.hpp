#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "game/plane/leaping.hpp"
#include "game/plane/plane_run.hpp"

namespace knightwalk {

/// One move of a leaping game. Players count from 0.
struct Leap {
  Square from;
  Square to;
  std::int64_t move = 0;
  std::size_t player = 0;
};

/// Where a leaping game stands after a move.
struct Positions {
  /// By player.
  std::vector<Square> squares;
  /// Nothing if it has not been made.
  std::optional<Leap> next;
};

/// Every move of a leaping game at two bytes each, in stretches of one player's trail that know where and when they
/// lie. Any move or region is therefore found without playing again.
class Trails {
 public:
  struct Stretch {
    static constexpr std::size_t capacity = 256;

    std::size_t player = 0;
    Square start;
    /// Round the start and every landing.
    Rect bounds;
    std::int64_t firstMove = 0;
    std::int64_t lastMove = 0;
    std::size_t size = 0;
    /// For each move, its code in the low 6 bits. Above them, how many moves after the one before it comes.
    std::array<std::uint16_t, capacity> steps{};
  };

  /// Both must outlive the trails, and the game must not have begun.
  Trails(const Leaping& game, MemoryBudget& budget);

  /// Makes room for the next move, if the budget has it.
  [[nodiscard]] bool reserve();
  /// Takes the move that the game has just made.
  void append(Leaping::Move move);

  const Leaping& game() const { return game_; }
  const Rect& bounds() const { return bounds_; }
  /// From move 0 to the latest.
  std::vector<GameMilestone> milestones() const;
  Positions positions(std::int64_t move) const;

  /// Stretches are in the order of their first moves.
  std::size_t stretchCount() const { return stretches_.size(); }
  const Stretch& stretch(std::size_t index) const { return *stretches_[index]; }
  template <typename Visit>
  void forEachLeap(const Stretch& stretch, Visit visit) const {
    const std::span<const Square> moves = game_.players()[stretch.player].piece.moves();
    Leap leap{{}, stretch.start, stretch.firstMove, stretch.player};
    for (const std::uint16_t step : std::span(stretch.steps).first(stretch.size)) {
      leap.from = leap.to;
      leap.to = leap.to + moves[step % Piece::maxMoves];
      leap.move += static_cast<std::int64_t>(step / Piece::maxMoves);
      visit(leap);
    }
  }

 private:
  const Leaping& game_;
  MemoryBudget& budget_;
  std::vector<std::unique_ptr<Stretch>> stretches_;
  std::vector<std::vector<Stretch*>> byPlayer_;
  bool hasRoom_ = false;
  Rect bounds_;
  std::vector<GameMilestone> milestones_;
};

}  // namespace knightwalk
