#include "history/tints.hpp"

#include <cmath>
#include <numbers>

namespace knightwalk {

Tints::Sum Tints::sumOf(double move, Square square, Square leap) const {
  if (paint_ == Paint::direction) return {static_cast<float>(leap.x), static_cast<float>(leap.y)};
  const auto label = static_cast<double>(labels_.at(square));
  // The first label may be 0, which must not be the divisor.
  return {static_cast<float>(move - label) / std::sqrt(static_cast<float>(std::max(label, 1.0))), 1};
}

float Tints::valueOf(Sum sum) const {
  if (paint_ != Paint::direction) return sum.first / sum.second;
  // A row of hexagons lies half a cell to the right of the one below it, and less than a whole cell above.
  if (labels_.numbering().lattice().isHexagonal()) {
    sum = {sum.first + sum.second / 2, sum.second * std::numbers::sqrt3_v<float> / 2};
  }
  const float turns = std::atan2(sum.second, sum.first) / (2 * std::numbers::pi_v<float>);
  return turns < 0 ? turns + 1 : turns;
}

void Tints::setGrid(const Grid& grid) {
  if (!areNeeded()) return;
  grid_ = grid;
  sums_ = std::vector<Sum>(grid.size());
}

bool Tints::add(Journal& journal, std::int64_t chunk) {
  const Grid grid = grid_;
  if (((journal.boundsOf(chunk) >> grid.shift) & grid.cells).empty()) return false;
  const Journal::DecodedChunk& decoded = journal.read(chunk);
  auto move = static_cast<double>(decoded.firstMove);
  for (std::size_t i = 1; i <= decoded.moves; ++i) {
    ++move;
    const Square square = decoded.squares[i];
    const Square cell = square >> grid.shift;
    if (!grid.cells.contains(cell)) continue;
    const Sum one = sumOf(move, square, square - decoded.squares[i - 1]);
    Sum& sum = sums_[grid.indexOf(cell)];
    sum = {sum.first + one.first, sum.second + one.second};
  }
  return true;
}

Square Tints::lowestCorner(const Rect& area) const {
  Square lowest = area.low;
  for (const Square corner : {area.high, Square{area.low.x, area.high.y}, Square{area.high.x, area.low.y}}) {
    if (labels_.at(corner) < labels_.at(lowest)) lowest = corner;
  }
  return lowest;
}

std::vector<float> Tints::ofCells(const VisitRaster& visits, Recording& recording) const {
  const Journal& journal = recording.journal();
  // A forgotten move is known only to lie in some cell of the overview. Walks favour low numbers, so the earliest move
  // there is taken to be at the cell's lowest corner.
  const int shift = std::max(grid_.shift, journal.firstChunk() > 0 ? recording.overview().grid().shift : 0);
  std::vector<float> tints(sums_.size());
  for (std::size_t i = 0; i < sums_.size(); ++i) {
    const float earliest = visits.moves()[i];
    if (earliest == VisitRaster::unvisited) continue;
    Sum sum = sums_[i];
    if (sum.first == 0 && sum.second == 0) {
      const Square cell = grid_.cellAt(i) >> (shift - grid_.shift);
      const Rect area = Grid{{cell, cell}, shift}.squares() & recording.bounds();
      sum = sumOf(earliest, lowestCorner(area), journal.moveCodes().moveOf(visits.codes()[i]));
    }
    tints[i] = valueOf(sum);
  }
  return tints;
}

}  // namespace knightwalk
