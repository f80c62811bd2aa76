#include "path/distance_map.hpp"

#include "path/knight_distance.hpp"

namespace knightwalk {

DistanceMap::DistanceMap(const Terrain& terrain, Square from)
    : terrain_(terrain),
      from_(from),
      flood_(terrain.isOpenKnight() ? nullptr : std::make_unique<Flood>(terrain, from)) {}

void DistanceMap::request(const Grid& grid, std::int32_t depth) {
  grid_ = grid;
  depth_ = depth;
  cells_.resize(grid.size());
  filled_ = 0;
}

bool DistanceMap::advance() {
  const bool canGrow = flood_ && flood_->state() == Flood::State::running;
  if (canGrow && !terrain_.endless) {
    flood_->advance();
    return true;
  }
  const std::size_t end = std::min(cells_.size(), filled_ + 32768);
  while (filled_ < end) {
    const Square cell = grid_.cellAt(filled_);
    if (isComplete() && grid_.shift == 0) {
      const std::int32_t count = grid_.cells.high.x - cell.x + 1;
      flood_->copyRow(cell, std::span(cells_).subspan(filled_, static_cast<std::size_t>(count)));
      filled_ += static_cast<std::size_t>(count);
      continue;
    }
    const std::int32_t distance = sample(cell);
    if (distance == unknown && canGrow && flood_->level() <= depth_) {
      flood_->advance();
      return true;
    }
    cells_[filled_++] = distance;
  }
  return filled_ < cells_.size();
}

std::int32_t DistanceMap::sample(Square cell) const {
  Square square = cell << grid_.shift;
  if (!terrain_.board.contains(square)) return unreachable;
  // A cell's corner might always be of a colour that the piece cannot reach.
  if (grid_.shift > 0) square = from_ + terrain_.piece.ontoLattice(square - from_);
  if (!flood_) return knightDistance(square - from_);
  const std::int32_t distance = flood_->distanceTo(square);
  if (distance != Flood::unreached || isComplete()) return distance;
  return terrain_.isFree(square) && terrain_.piece.canTravel(square - from_) ? unknown : unreachable;
}

}  // namespace knightwalk
