#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "walk/recording.hpp"

namespace knightwalk {

/// Finds the move that first visited each of a few squares.
class Survey {
 public:
  static constexpr std::int64_t never = -1;
  /// Visited, by a move that the recording no longer keeps.
  static constexpr std::int64_t forgotten = -2;

  struct Finding {
    Square square;
    Rank rank;
    std::int64_t visit = never;
    bool blocked = false;
  };

  /// Surveys `centre`, then with `inReach` the squares one move from it, best first. Leaves out any off the board.
  Survey(Recording& recording, Square centre, bool inReach);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  std::span<const Finding> findings() const { return findings_; }

 private:
  static std::size_t slotOf(Square square) { return static_cast<std::size_t>((square.y & 31) << 5 | (square.x & 31)); }
  void add(Square square);
  bool search(std::int64_t chunk);

  Recording& recording_;
  std::vector<Finding> findings_;
  /// Rules out nearly every square of a chunk with one look.
  std::bitset<1024> wanted_;
  Rect area_;
  std::int64_t chunk_ = 0;
};

}  // namespace knightwalk
