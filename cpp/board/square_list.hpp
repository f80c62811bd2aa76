#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "board/square.hpp"

namespace knightwalk {

/// A fixed set of squares in row order, however far apart they lie.
class SquareList {
 public:
  SquareList() = default;
  explicit SquareList(std::vector<Square> squares);

  bool empty() const { return squares_.empty(); }
  std::span<const Square> all() const { return squares_; }
  bool contains(Square square) const { return mayHold_[hashOf(square)] && search(square); }

  /// Calls `visit` for each listed square inside `area`, in row order.
  template <typename Visit>
  void forEachIn(const Rect& area, Visit visit) const {
    for (std::size_t i = firstFrom(area.low); i < squares_.size() && squares_[i].y <= area.high.y;) {
      const Square square = squares_[i];
      if (area.contains(square)) {
        visit(square);
        ++i;
      } else {
        i = firstFrom({area.low.x, square.x < area.low.x ? square.y : square.y + 1});
      }
    }
  }

 private:
  /// The index of the first listed square that is not before `square` in row order.
  std::size_t firstFrom(Square square) const;
  bool search(Square square) const;
  /// Neighbours in a row get consecutive hashes, so that looking them up touches one cache line.
  std::size_t hashOf(Square square) const {
    const std::uint32_t rowStart = static_cast<std::uint32_t>(square.y) * 0x9E3779B1U;
    return (rowStart + static_cast<std::uint32_t>(square.x)) & (mayHold_.size() - 1);
  }

  std::vector<Square> squares_;
  /// A filter with a bit set for the hash of each listed square. Most lookups are of other squares, and need no search.
  std::vector<bool> mayHold_{false};
};

}  // namespace knightwalk
