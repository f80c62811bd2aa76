#pragma once

#include <cstdint>
#include <vector>

#include "history/recording.hpp"
#include "history/tints.hpp"
#include "history/visit_raster.hpp"

namespace knightwalk {

/// Squares, each with the move that landed on it, in order of move.
struct Points {
  /// Moves are doubles for JavaScript's sake, and a double holds every one exactly.
  std::vector<double> moves;
  std::vector<Square> squares;

  void add(std::int64_t move, Square square);
};

/// Gathers what is needed to draw the part of a walk that lies inside one grid, at any move. The first `maxLines` moves
/// there become lines. If there are more, or some are forgotten, all of them also go into a raster.
class Trail {
 public:
  Trail(Recording& recording, const Grid& grid, std::size_t maxLines, Tints tints = Tints());

  /// Does a short slice of the work, and returns whether more is left.
  bool advance();

  /// The ends of the lines. A line joins two neighbouring points if their moves are consecutive.
  const Points& points() const { return points_; }
  /// The lines are complete up to this move.
  std::int64_t linesUntil() const { return linesUntil_; }
  /// The raster is empty if the lines show every move.
  const VisitRaster& raster() const { return raster_; }
  /// These give a tint for each point and for each cell of the raster. Both are empty when colouring by time.
  std::vector<float> pointTints() const;
  std::vector<float> cellTints() const { return tints_.ofCells(raster_, recording_); }
  /// The dead ends inside the grid, or none if there are so many that marking them would hide the walk.
  Points deadEnds() const;

 private:
  /// `traceLines` and `paintCells` each add one chunk of the journal, and return whether it had to be decoded.
  bool traceLines(std::int64_t chunk);
  void beginRaster();
  bool paintCells(std::int64_t chunk);

  Recording& recording_;
  Grid grid_;
  std::size_t linesLeft_;
  std::int64_t linesUntil_;
  std::int64_t chunk_ = 0;
  std::int64_t endChunk_;
  bool isTracingLines_ = true;
  bool hasTooManyLines_ = false;
  Points points_;
  VisitRaster raster_;
  /// This many chunks reached the raster by way of the overview, and need not be painted again.
  std::int64_t copiedChunks_ = 0;
  Tints tints_;
};

}  // namespace knightwalk
