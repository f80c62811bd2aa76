#pragma once

#include <cstdint>
#include <vector>

#include "history/recording.hpp"
#include "history/tints.hpp"
#include "history/visit_raster.hpp"

namespace knightwalk {

/// Squares, each with the move that landed on it, in order of move.
struct Points {
  /// A double holds every move exactly.
  std::vector<double> moves;
  std::vector<Square> squares;

  void add(std::int64_t move, Square square);
};

/// What a recording shows inside one grid, at every move: the first moves there as lines, and if there are too
/// many for that, all of them as a raster.
class Trail {
 public:
  Trail(Recording& recording, const Grid& grid, std::size_t maxLines, Tints tints = Tints());

  /// Does a slice of the work, and says whether more is left.
  bool advance();

  /// Two in a row are joined if their moves are consecutive.
  const Points& points() const { return points_; }
  /// The lines are complete up to this move.
  std::int64_t linesUntil() const { return linesUntil_; }
  /// Empty where the lines show everything.
  const VisitRaster& raster() const { return raster_; }
  /// One for each point, and for each cell of the raster, unless the paint is time.
  std::vector<float> pointTints() const;
  std::vector<float> cellTints() const { return tints_.ofCells(raster_, recording_); }
  /// None where they are so many that their marks would hide the figure.
  Points deadEnds() const;

 private:
  bool traceLines(std::int64_t chunk);
  void beginRaster();
  bool paintCells(std::int64_t chunk);

  Recording& recording_;
  Grid grid_;
  std::size_t linesLeft_;
  std::int64_t linesUntil_;
  std::int64_t chunk_ = 0;
  std::int64_t endChunk_;
  bool tracing_ = true;
  bool overflowed_ = false;
  Points points_;
  VisitRaster raster_;
  /// The raster has these from the overview.
  std::int64_t copiedChunks_ = 0;
  Tints tints_;
};

}  // namespace knightwalk
