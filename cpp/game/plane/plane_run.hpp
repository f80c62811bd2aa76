#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/attacks.hpp"
#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "game/game.hpp"

// What the placing game and the leaping game on the plane share.
namespace knightwalk {

using PlaneRules = GameRules<Attacks>;

/// Gives nothing if a value is out of range, or a player who leaps has a piece that is no leaper.
std::optional<PlaneRules> planeRulesOf(const GameRequest<Square>& request);
/// The players' pieces, or none if one of them rides or goes one way.
std::vector<Piece> leapersOf(const PlaneRules& rules);

/// How far a game had spread at a move.
struct GameMilestone {
  std::int64_t move = 0;
  /// The bounds of every square visited, or in a placing game of the whole rings that hold a piece.
  Rect bounds;

  /// Milestones are at every early move, and later ones ever further apart.
  static constexpr std::int64_t after(std::int64_t move) { return move + 1 + move / 32; }
};

/// A move of either game as it is shown to users, with the square's label and a player counted from 1.
struct Landing {
  Square square;
  std::int64_t label = 0;
  std::int32_t player = 0;
  std::int64_t move = 0;
};

class PlaneRun : public GameRun {
 public:
  /// The milestones from move 0 to the last one. There are none unless the run keeps everything.
  virtual std::vector<GameMilestone> milestones() const = 0;
  /// `player` counts from 0.
  Landing landingOf(Square square, std::size_t player, std::int64_t move) const {
    return {square, labelAt(square), static_cast<std::int32_t>(player + 1), move};
  }

 protected:
  /// `headroom` is the memory that a picture takes.
  PlaneRun(PlaneRules rules, const RunOptions& options, std::size_t headroom)
      : GameRun(options, options.keeping == Keeping::everything ? headroom : 0), rules_(std::move(rules)) {}

  const PlaneRules& rules() const { return rules_; }
  std::int64_t labelAt(Square square) const { return rules_.labelOf(Numbering::of(rules_.numbering).numberAt(square)); }
  /// Labelling a square on the plane is so quick that its time is not counted.
  static std::int64_t slicesSpentLabelling() { return 0; }

 private:
  PlaneRules rules_;
};

/// Who took each square of an area and when, row by row from the bottom.
class CloseUp {
 public:
  explicit CloseUp(const Rect& area) : grid_{area}, owners_(grid_.size()), moves_(grid_.size(), never) {}

  /// Players count from 1 here, and 0 is nobody.
  std::span<const std::uint16_t> owners() const { return owners_; }
  std::span<const double> moves() const { return moves_; }

 protected:
  const Grid& grid() const { return grid_; }
  /// The first to take a square keeps it. Players count from 0 here.
  void take(Square square, std::size_t player, std::int64_t move) {
    if (!grid_.cells.contains(square) || owners_[grid_.indexOf(square)] != 0) return;
    owners_[grid_.indexOf(square)] = static_cast<std::uint16_t>(player + 1);
    moves_[grid_.indexOf(square)] = static_cast<double>(move);
  }

 private:
  Grid grid_;
  std::vector<std::uint16_t> owners_;
  std::vector<double> moves_;
};

}  // namespace knightwalk
