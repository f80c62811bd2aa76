#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "walk/recording.hpp"
#include "walk/visit_raster.hpp"

namespace knightwalk {

/// What a recording shows inside one grid, at every move: the first moves there as lines, and if there are too
/// many for that, all of them as a raster.
class Scene {
 public:
  Scene(Recording& recording, const Grid& grid, std::size_t maxLines);

  /// Does a slice of the work, and says whether more is left.
  bool advance();

  /// Triples of move, x and y. Two in a row are joined if their moves are consecutive.
  std::span<const double> points() const { return points_; }
  /// The lines are complete up to this move.
  std::int64_t linesUntil() const { return linesUntil_; }
  /// Empty where the lines show everything.
  const VisitRaster& raster() const { return raster_; }
  /// Triples of move, x and y; none where they are so many that their marks would hide the figure.
  std::vector<double> deadEnds() const;

 private:
  bool traceLines(std::int64_t chunk);
  void beginRaster();

  Recording& recording_;
  Grid grid_;
  std::size_t linesLeft_;
  std::int64_t linesUntil_;
  std::int64_t chunk_ = 0;
  std::int64_t endChunk_;
  bool tracing_ = true;
  bool overflowed_ = false;
  std::vector<double> points_;
  VisitRaster raster_;
};

}  // namespace knightwalk
