#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "board/piece.hpp"

namespace knightwalk {

/// Writes each move of a walk as one byte, its code. The code is the move's index among the piece's moves, plus the
/// number of those moves if the piece is stepping back from a dead end.
class MoveCodes {
 public:
  /// A walk makes and records its moves in batches of at most this many.
  static constexpr std::size_t batchSize = 1024;

  MoveCodes(const Piece& piece, bool stepsBack)
      : forward_(piece.moves().size()), range_(forward_ * (stepsBack ? 2 : 1)) {
    for (std::size_t code = 0; code < range_; ++code) moves_[code] = piece.moves()[code % forward_];
  }

  /// Every code is below this.
  std::size_t range() const { return range_; }
  bool hasStepsBack() const { return range_ > forward_; }
  bool isStepBack(std::uint8_t code) const { return code >= forward_; }
  /// The code of a step back that uses the piece's move with index `move`.
  std::uint8_t stepBackBy(std::size_t move) const { return static_cast<std::uint8_t>(forward_ + move); }
  Square moveOf(std::uint8_t code) const {
    assert(code < range_);
    return moves_[code];
  }

 private:
  std::size_t forward_;
  std::size_t range_;
  std::array<Square, 2 * Piece::maxMoves> moves_{};
};

/// A walk's latest moves, with the rectangles that they cover. Recording steps through each new move only here: the
/// journal and the overview both reuse these bounds, so that neither has to follow the moves again.
class RecentMoves {
 public:
  static constexpr std::size_t legMoves = 32;

  /// A leg is `legMoves` consecutive moves, or fewer at the end. Its bounds let a raster skip all of them at once.
  struct Leg {
    Square start;
    /// The bounds of the squares that the leg lands on, without its start.
    Rect bounds;
  };

  RecentMoves(const MoveCodes& moveCodes, Square start);

  /// Replaces these moves with the ones that follow them, up to a batch. `codes` is not copied, so it must stay alive.
  void replaceWith(std::span<const std::uint8_t> codes);

  /// How many moves came before these.
  std::int64_t firstMove() const { return firstMove_; }
  std::span<const std::uint8_t> codes() const { return codes_; }
  std::span<const Leg> legs() const { return {legs_.data(), (codes_.size() + legMoves - 1) / legMoves}; }
  /// The bounds of the square that the moves start from, and of all that they land on.
  const Rect& bounds() const { return bounds_; }
  Square end() const { return end_; }

 private:
  /// A square as -x, -y, x and y. The greatest value of each over some squares gives their bounding rectangle.
  using Distances = std::array<std::int32_t, 4>;
  static Distances distancesOf(Square square) { return {-square.x, -square.y, square.x, square.y}; }

  std::array<Distances, 2 * Piece::maxMoves> moves_{};
  std::int64_t firstMove_ = 0;
  std::span<const std::uint8_t> codes_;
  std::array<Leg, MoveCodes::batchSize / legMoves> legs_{};
  Rect bounds_;
  Square end_;
};

}  // namespace knightwalk
