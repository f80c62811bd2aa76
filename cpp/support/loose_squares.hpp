#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "board/square.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// A hash set for squares that lie far apart. It is open-addressed, and hashes a square's cell, 2^shift squares wide,
/// so the squares of one cell lie in one run of slots and can be counted or taken out together.
class LooseSquares {
 public:
  /// The budget must outlive this.
  LooseSquares(int shift, MemoryBudget& budget) : shift_(shift), budget_(budget) {}

  bool contains(Square square) const;
  /// How many squares its cell now holds, or 0 if the budget has no room for it.
  std::size_t insert(Square square);
  /// Removes the squares of a cell, and returns them.
  std::vector<Square> takeOut(Square cell);

 private:
  static constexpr Square vacant{INT32_MIN, 0};

  Square cellOf(Square square) const { return square >> shift_; }
  std::size_t homeOf(Square cell) const;
  bool isUsed(std::size_t slot) const { return slots_[slot].x != vacant.x; }
  std::size_t after(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }
  /// The square must not be there yet.
  void place(Square square);
  bool grow();

  int shift_;
  MemoryBudget& budget_;
  /// None, or a power of two of which at most half are used.
  std::vector<Square> slots_;
  std::size_t size_ = 0;
  /// Around every square so far. A trail looks mostly ahead of itself, and this spares it a cache miss.
  Rect bounds_{{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
};

}  // namespace knightwalk
