#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/square.hpp"
#include "game/progress.hpp"

namespace knightwalk {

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
