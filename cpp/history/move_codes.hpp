#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "board/piece.hpp"

namespace knightwalk {

/// A move as one byte: its index in the piece's moves, plus their count if it is a step back.
class MoveCodes {
 public:
  /// The most codes that are made, and recorded, at once.
  static constexpr std::size_t batchSize = 1024;

  MoveCodes(const Piece& piece, bool stepsBack)
      : forward_(piece.moves().size()), range_(forward_ * (stepsBack ? 2 : 1)) {
    for (std::size_t code = 0; code < range_; ++code) moves_[code] = piece.moves()[code % forward_];
  }

  /// Every code is below this.
  std::size_t range() const { return range_; }
  bool hasStepsBack() const { return range_ > forward_; }
  bool isStepBack(std::uint8_t code) const { return code >= forward_; }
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

/// A walk's latest moves, and the ground that they cover. This is the one place where a recording steps through every
/// move: the journal and the overview both work from what is found here.
class RecentMoves {
 public:
  static constexpr std::size_t legMoves = 32;

  /// `legMoves` moves in a row, or fewer at the end.
  struct Leg {
    Square start;
    /// Around the squares that it lands on.
    Rect bounds;
  };

  RecentMoves(const MoveCodes& moveCodes, Square start);

  /// Becomes the moves that come next, up to a batch of them. `codes` are not copied.
  void replaceWith(std::span<const std::uint8_t> codes);

  /// How many moves came before these.
  std::int64_t firstMove() const { return firstMove_; }
  std::span<const std::uint8_t> codes() const { return codes_; }
  std::span<const Leg> legs() const { return {legs_.data(), (codes_.size() + legMoves - 1) / legMoves}; }
  /// Around the square that it leaves, and all that it lands on.
  const Rect& bounds() const { return bounds_; }
  Square end() const { return end_; }

 private:
  /// How far a square lies to the left, down, to the right and up.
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
