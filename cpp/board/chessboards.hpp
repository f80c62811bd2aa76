#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "board/numbering.hpp"
#include "board/square.hpp"
#include "board/square_list.hpp"
#include "support/memory_budget.hpp"
#include "support/square_set.hpp"

namespace knightwalk {

/// Counts the 8×8 chessboards of the plane that hold at least one of some squares.
class Chessboards {
 public:
  /// `corner` is the lower left square of any one chessboard, and `stride` about how far apart the squares come.
  Chessboards(Square corner, std::int32_t stride) : corner_(corner), seen_(none_, budget_, stride >> sideShift) {}
  Chessboards(const Chessboards&) = delete;
  Chessboards& operator=(const Chessboards&) = delete;

  /// Counts the chessboards that hold a square of rings 0 to `rings`, under a numbering of squares.
  static std::int64_t within(const Numbering& numbering, std::int32_t rings, Square corner) {
    const Rect bounds = numbering.boundsWithin(rings);
    const Rect boards = Rect{bounds.low - corner, bounds.high - corner} >> sideShift;
    std::int64_t count = 0;
    for (std::int32_t row = boards.low.y; row <= boards.high.y; ++row) {
      // Of the squares in a row of chessboards, the rings reach furthest along those nearest to the x axis.
      const std::int32_t y = std::clamp(0, corner.y + (row << sideShift), corner.y + ((row + 1) << sideShift) - 1);
      const std::int32_t reach = 2 * rings - numbering.ringOf({rings, y});
      count += ((reach - corner.x) >> sideShift) - ((std::max(-reach, bounds.low.x) - corner.x) >> sideShift) + 1;
    }
    return count;
  }

  void add(Square square) {
    const Square board = (square - corner_) >> sideShift;
    if (seen_.contains(board)) return;
    seen_.insert(board);
    ++count_;
  }
  /// There is no count if the chessboards were too many to remember.
  std::optional<std::int64_t> count() const { return seen_.exhausted() ? std::nullopt : std::optional(count_); }

 private:
  static constexpr int sideShift = 3;
  static constexpr std::size_t mostBytes = 32'000'000;

  Square corner_;
  MemoryBudget budget_{mostBytes};
  SquareList none_;
  SquareSet seen_;
  std::int64_t count_ = 0;
};

}  // namespace knightwalk
