#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/plane/colouring.hpp"
#include "game/plane/plane_run.hpp"
#include "game/plane/stretch.hpp"

namespace knightwalk {

constexpr std::int32_t maxColouringRings = 2000;

/// A game that colours the plane, a ring at a time. Move n takes the square whose number is n.
class ColouringRun final : public PlaneRun {
 public:
  static constexpr std::uint16_t noSquare = UINT16_MAX;

  ColouringRun(PlaneRules given, const RunOptions& options);

  void aimAt(std::int64_t rings) override;
  bool advance() override;
  RunStatus status() const override;
  /// Has every player with a square within the rings.
  Standings standings() const override;
  std::vector<GameMilestone> milestones() const override;

  const Colouring& game() const { return game_; }
  const Numbering& numbering() const { return numbering_; }
  /// The rings aimed at, or as many of them as are settled.
  std::int32_t rings() const { return std::min(goal_, settled()); }
  /// Move 0 is in the ring -1, which has no squares.
  std::int32_t ringOfMove(std::int64_t move) const {
    return move < 1 ? -1 : numbering_.ringOf(numbering_.uncheckedSquareOf(move));
  }
  /// How many players have a square by the end of the ring that holds a move, or of the last of `rings`.
  std::size_t playersAround(std::int64_t move) const;
  /// The owners of an area, row by row from the bottom, with `noSquare` outside `rings`.
  std::vector<std::uint16_t> ownersIn(const Rect& area) const;
  /// The last piece within `rings` up to a move, if there is one.
  std::optional<Landing> latestPiece(std::int64_t move) const;
  /// For each player before a square's own, the earliest of its pieces that attack the square.
  std::vector<Landing> ruledOutBy(Square square) const;

 private:
  std::int32_t settled() const { return static_cast<std::int32_t>(playersWithin_.size()) - 1; }
  Landing pieceOn(Square square) const;
  RunState state() const;
  bool settle(const RingSides& ring);
  void count(const Stretch& side);

  Numbering numbering_;
  Colouring game_;
  std::int32_t goal_ = 0;
  bool isOutOfMemory_ = false;
  /// The last ring that the game has room for.
  std::int32_t covered_ = -1;
  /// For each settled ring, how many players have a square within it.
  std::vector<std::size_t> playersWithin_;
  /// Each player's pieces out to the ring `counted_`. A lower goal has them counted again.
  std::vector<Tally> tallies_;
  std::int32_t counted_ = -1;
};

}  // namespace knightwalk
