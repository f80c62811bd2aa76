#include "rule/highlight.hpp"

#include <algorithm>
#include <utility>

namespace knightwalk {
namespace {

/// The cost of picking a square and numbering it, in a `WorkMeter`'s steps.
constexpr std::int64_t stepsPerCell = 4;

/// SplitMix64's finaliser, in which every bit of the result depends on every bit of the key.
std::uint64_t scrambled(std::uint64_t key) {
  key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9U;
  key = (key ^ key >> 27) * 0x94D049BB133111EBU;
  return key ^ key >> 31;
}

Square pickFrom(const Rect& squares, std::uint64_t bits) {
  const auto below = [](std::int32_t count, std::uint64_t fraction) {
    return static_cast<std::int32_t>(static_cast<std::uint64_t>(count) * fraction >> 32);
  };
  return squares.low + Square{below(squares.width(), bits & UINT32_MAX), below(squares.height(), bits >> 32)};
}

Region overlapOf(const Region& a, const Region& b) { return {a.bounds & b.bounds, std::min(a.maxSum, b.maxSum)}; }

}  // namespace

Highlight::Highlight(Formula formula, const Labels& labels, const Region& board, const Grid& grid)
    : formula_(std::move(formula)),
      labels_(labels),
      board_(overlapOf(board, labels.numbering().region())),
      grid_(grid),
      cells_(grid.size()) {}

bool Highlight::advance() {
  for (; done_ < cells_.size(); ++done_) {
    if (meter_.endsSlice()) return true;
    meter_.add(stepsPerCell);
    const Square upright = grid_.cellAt(done_);
    cells_[done_] = isFilled({upright.x, grid_.cells.high.y - upright.y + grid_.cells.low.y}) ? filled : 0;
  }
  return false;
}

bool Highlight::isFilled(Square cell) {
  // A cell far off the board would overflow when it is turned into squares.
  if (!(board_.bounds >> grid_.shift).contains(cell)) return false;
  const Rect squares = Grid{{cell, cell}, grid_.shift}.squares() & board_.bounds;
  const Square square = pickFrom(squares, scrambled(keyOf(cell)));
  if (!board_.contains(square)) return false;
  const Variables variables{.n = labels_.at(square), .x = square.x, .y = square.y};
  Evaluation evaluation(variables, meter_);
  return evaluation.of(formula_) != 0 && evaluation.problem() == Problem::none;
}

}  // namespace knightwalk
