#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "path/flood.hpp"

namespace knightwalk {

/// The distance from one square to all others. A finite board is searched whole; the endless one as far as is asked.
class DistanceMap {
 public:
  static constexpr std::int32_t unreachable = -1;
  /// Beyond where the search got to.
  static constexpr std::int32_t unknown = -2;

  /// The terrain must outlive the map.
  DistanceMap(const Terrain& terrain, Square from);

  /// Begins on a grid. On the endless board, squares further than `depth` moves may stay unknown.
  void request(const Grid& grid, std::int32_t depth = INT32_MAX);
  /// Does a slice of the work, and says whether more is left.
  bool advance();

  /// For each cell of the grid, the distance to one of its squares.
  std::span<const std::int32_t> cells() const { return cells_; }
  bool isSpent() const { return flood_ && flood_->state() == Flood::State::spent; }
  /// The greatest distance of all, or -1 where that is not known.
  std::int32_t furthest() const { return isComplete() ? flood_->level() - 1 : -1; }
  std::int64_t squaresReached() const { return flood_ ? flood_->squaresReached() : 0; }

 private:
  bool isComplete() const { return flood_ && flood_->state() == Flood::State::complete; }
  std::int32_t sample(Square cell) const;

  const Terrain& terrain_;
  Square from_;
  /// Absent where there is a closed form.
  std::unique_ptr<Flood> flood_;
  Grid grid_;
  std::int32_t depth_ = 0;
  std::vector<std::int32_t> cells_;
  std::size_t filled_ = 0;
};

}  // namespace knightwalk
