#include "path/distance_map.hpp"

namespace knightwalk {
namespace {

/// A slice is small enough to stay in the processor's cache until the caller has copied it.
constexpr std::size_t cellsPerSlice = 32768;

}  // namespace

DistanceMap::DistanceMap(const Terrain& terrain, Square from) : terrain_(terrain), from_(from) {}

bool DistanceMap::prepare() {
  if (terrain_.isOpen() && terrain_.open->advance()) return true;
  if (!flood_ && !(terrain_.isOpen() && terrain_.open->isReady())) flood_ = std::make_unique<Flood>(terrain_, from_);
  return false;
}

DistanceField::DistanceField(DistanceMap& map, const Grid& grid, std::int32_t depth)
    : map_(map),
      grid_(grid),
      depth_(map.terrain_.endless ? depth : INT32_MAX),
      cells_(std::min(cellsPerSlice, grid.size())) {}

bool DistanceField::advance() {
  cellsGiven_ += filled_;
  filled_ = 0;
  if (map_.prepare()) return true;
  Flood* const flood = map_.flood_.get();
  if (!map_.terrain_.endless) {
    if (flood->state() == Flood::State::running) {
      flood->advance();
      return true;
    }
    noteEndOfSearch();
  }
  const bool copiesRows = !map_.terrain_.endless && !isSpent_ && grid_.shift == 0;
  const std::size_t count = std::min(cells_.size(), grid_.size() - cellsGiven_);
  while (filled_ < count) {
    const Square cell = grid_.cellAt(cellsGiven_ + filled_);
    if (copiesRows) {
      const std::int32_t restOfRow = grid_.cells.high.x - cell.x + 1;
      const std::size_t length = std::min(count - filled_, static_cast<std::size_t>(restOfRow));
      flood->copyRow(cell, std::span(cells_).subspan(filled_, length));
      filled_ += length;
    } else if (const std::optional<std::int32_t> distance = sample(cell)) {
      cells_[filled_++] = *distance;
    } else {
      flood->advance();
      return true;
    }
  }
  return cellsGiven_ + count < grid_.size();
}

std::optional<std::int32_t> DistanceField::sample(Square cell) {
  const Terrain& terrain = map_.terrain_;
  const Square from = map_.from_;
  Square square = cell << grid_.shift;
  if (!terrain.board.contains(square)) return unreachable;
  // Every cell's corner might be of a colour that the piece cannot reach, so a square near it stands for the cell.
  if (grid_.shift > 0) square = from + terrain.piece.ontoLattice(square - from);
  // The start may be blocked.
  if (square == from) return 0;
  if (!map_.flood_) {
    if (!terrain.piece.canTravel(square - from)) return unreachable;
    const std::int64_t distance = terrain.open->distance(square - from);
    return distance <= INT32_MAX ? static_cast<std::int32_t>(distance) : unknown;
  }

  const Flood& flood = *map_.flood_;
  const std::int32_t distance = flood.distanceTo(square);
  if (distance != Flood::unreached) return distance <= depth_ ? distance : unknown;
  if (!terrain.isFree(square) || !terrain.piece.canTravel(square - from)) return unreachable;
  // Another field may have taken the search past this one's depth. What it found there must not change the answer.
  const bool isComplete = flood.state() == Flood::State::complete;
  if (flood.level() - (isComplete ? 1 : 0) > depth_) return unknown;
  if (flood.state() == Flood::State::running) return std::nullopt;
  noteEndOfSearch();
  return isComplete ? unreachable : unknown;
}

void DistanceField::noteEndOfSearch() {
  isSpent_ = map_.flood_->state() == Flood::State::spent;
  if (!isSpent_) furthest_ = map_.flood_->level() - 1;
}

}  // namespace knightwalk
