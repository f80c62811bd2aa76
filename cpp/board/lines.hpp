#pragma once

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "board/square.hpp"

namespace knightwalk {

/// Numbers the lines that a rider runs along. Two squares are on one line just when they are a whole number of steps
/// apart, so a step such as (0,2) has two lines in each column. The numbers run both ways from 0.
class Lines {
 public:
  /// The step must not be zero.
  explicit Lines(Square step) : strands_(std::gcd(step.x, step.y)), across_{step.y, -step.x} {
    // `along_` is found such that its dot product with the step is `strands_`, up to sign, by Euclid's algorithm.
    Square other{0, 1};
    for (Square rest = step; rest.y != 0;) {
      const std::int32_t times = rest.x / rest.y;
      rest = {rest.y, rest.x % rest.y};
      along_ = std::exchange(other, along_ - Square{times * other.x, times * other.y});
    }
  }

  std::int32_t through(Square square) const {
    const std::int32_t line = dot(across_, square);
    return strands_ == 1 ? line : line + (dot(along_, square) % strands_ + strands_) % strands_;
  }
  /// Whether the lines' numbers change evenly along a straight row of squares, as they do if a step passes over none.
  bool areEven() const { return strands_ == 1; }
  /// The lines through an area have numbers from `firstIn` on, and below `firstIn + countIn`.
  std::int32_t firstIn(const Rect& area) const {
    return dot(across_, {across_.x < 0 ? area.high.x : area.low.x, across_.y < 0 ? area.high.y : area.low.y});
  }
  std::int32_t countIn(const Rect& area) const {
    return std::abs(across_.x) * (area.width() - 1) + std::abs(across_.y) * (area.height() - 1) + strands_;
  }

 private:
  static std::int32_t dot(Square a, Square b) { return a.x * b.x + a.y * b.y; }

  /// How many lines share one straight row of squares.
  std::int32_t strands_;
  Square across_;
  Square along_{1, 0};
};

}  // namespace knightwalk
