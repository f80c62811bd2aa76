#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/numbering.hpp"
#include "rule/formula.hpp"

namespace knightwalk {

/// Finds the cells of a picture in which a formula over `n`, `x` and `y` has a value other than 0.
///
/// A cell of many squares is judged by one of them, picked as if at random. The same corner of each would be even every
/// time, and show a pattern that alternates as all or nothing. The pick depends only on the cell, so two pictures agree
/// where they overlap.
class Highlight {
 public:
  static constexpr std::uint8_t filled = 255;

  /// Only the squares of `board` that have labels are judged. The grid's shift is at most 30.
  Highlight(Formula formula, const Labels& labels, const Region& board, const Grid& grid);

  /// Does a short slice of the work, and returns whether more is left.
  bool advance();
  /// The share of the work that is done.
  double share() const { return cells_.empty() ? 1 : static_cast<double>(done_) / static_cast<double>(cells_.size()); }
  /// `filled` or 0 for each cell, in rows from the top.
  std::span<const std::uint8_t> cells() const { return cells_; }

 private:
  bool isFilled(Square cell);

  Formula formula_;
  Labels labels_;
  Region board_;
  Grid grid_;
  std::vector<std::uint8_t> cells_;
  std::size_t done_ = 0;
  WorkMeter meter_;
};

}  // namespace knightwalk
