#pragma once

#include <cassert>
#include <cstdint>

#include "board/square.hpp"

namespace knightwalk {

/// How far a piece is from each edge of a small rectangle, and how many moves it has left, as fields of one word. One
/// addition then makes a move, one test says whether another may follow, and one comparison puts two squares in row
/// order.
///
/// From the top, the fields are the distances from the bottom, left, top and right, the moves, and room for the sum
/// of the moves' codes. Each of the first five has a top bit that is set until its value goes below zero.
class Leeway {
 public:
  /// A move, with its code in the lowest byte.
  using Change = std::int64_t;
  /// The longest side, the longest move, and the most moves.
  static constexpr std::int32_t most = 256;

  /// The rectangle holds `at`. `moves` is at least 1, and counts as no more than `most`.
  Leeway(Square at, const Rect& area, std::size_t moves)
      : fields_(topBits() + pack(at - area.low, area.high - at,
                                 static_cast<std::int64_t>(std::min<std::size_t>(moves, most)) - 1)) {
    assert(area.contains(at) && area.width() <= most && area.height() <= most && moves > 0);
  }

  /// The code is below 64.
  static constexpr Change changeBy(Square move, std::uint8_t code) { return pack(move, Square{} - move, -1) + code; }
  void spend(Change change) { fields_ += change; }
  /// Whether the piece is still inside, with a move left.
  bool remains() const { return (fields_ & topBits()) == topBits(); }
  /// Where the piece is, from the rectangle's low corner.
  Square offset() const {
    const auto distanceAt = [&](int bit) {
      return static_cast<std::int32_t>((fields_ >> bit) & (4 * most - 1)) - 2 * most;
    };
    return {distanceAt(43), distanceAt(53)};
  }
  friend bool operator<(Leeway a, Leeway b) { return a.fields_ < b.fields_; }

 private:
  static constexpr std::int64_t pack(Square fromLow, Square toHigh, std::int64_t moves) {
    const auto at = [](int bit, std::int64_t value) { return value << bit; };
    return at(53, fromLow.y) + at(43, fromLow.x) + at(33, toHigh.y) + at(23, toHigh.x) + at(14, moves);
  }
  static constexpr std::int64_t topBits() { return pack({2 * most, 2 * most}, {2 * most, 2 * most}, most); }

  std::int64_t fields_;
};

}  // namespace knightwalk
