#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "path/flood.hpp"

namespace knightwalk {

/// The distances from one square to all others. They are read through `DistanceField`s, which share this one search
/// and advance it as far as they need.
class DistanceMap {
 public:
  /// The terrain must outlive the map.
  DistanceMap(const Terrain& terrain, Square from);

  std::int64_t squaresReached() const { return flood_ ? flood_->squaresReached() : 0; }

 private:
  friend class DistanceField;

  /// Does a slice of the work of choosing between the open board and a search, and says whether more is left.
  bool prepare();

  const Terrain& terrain_;
  Square from_;
  /// This stays null where the open board gives the distances.
  std::unique_ptr<Flood> flood_;
};

/// For each cell of a grid, the distance to one of its squares. A finite board is searched whole, and the endless one
/// as far as is asked. The answer is the same however far other fields have taken the search.
class DistanceField {
 public:
  static constexpr std::int32_t unreachable = -1;
  /// The value of a square that lies beyond the field's depth, or beyond where the search stopped.
  static constexpr std::int32_t unknown = -2;

  /// On the endless board, squares further than `depth` moves may stay unknown. The map must outlive the field.
  DistanceField(DistanceMap& map, const Grid& grid, std::int32_t depth = INT32_MAX);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The cells that the last `advance` added. They are handed over in turn, so that a large field is not held twice.
  std::span<const std::int32_t> newCells() const { return std::span(cells_).first(filled_); }

  /// Whether the search's budget was spent before every cell was known.
  bool isSpent() const { return isSpent_; }
  /// Whether the search stopped because the machine had no more memory.
  bool lacksMemory() const { return isSpent_ && map_.flood_->lacksMemory(); }
  /// The greatest distance of all, or -1 where this field did not need the whole search.
  std::int32_t furthest() const { return furthest_; }

 private:
  /// A cell's value, or nothing if the search must go further to find it.
  std::optional<std::int32_t> sample(Square cell);
  void noteEndOfSearch();

  DistanceMap& map_;
  Grid grid_;
  std::int32_t depth_;
  std::vector<std::int32_t> cells_;
  std::size_t filled_ = 0;
  /// How many cells earlier calls of `advance` have handed over.
  std::size_t cellsGiven_ = 0;
  bool isSpent_ = false;
  std::int32_t furthest_ = -1;
};

}  // namespace knightwalk
