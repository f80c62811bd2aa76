#pragma once

#include <array>
#include <cassert>
#include <cstdint>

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

}  // namespace knightwalk
