#pragma once

#include <cstdint>
#include <vector>

#include "board/numbering.hpp"
#include "history/recording.hpp"

namespace knightwalk {

/// What the colours of a walk's trail stand for.
enum class Paint : std::uint8_t { time, lateness, direction };

/// Computes tints: the numbers by which a move, or a grid cell of many moves, is coloured.
///
/// For lateness, a move's tint is its count minus its square's label, divided by the label's square root, and a cell's
/// is the mean of its moves' tints. For direction, a move's tint is its angle in turns anticlockwise from +x, from 0 to
/// 1, and a cell's is the angle of the sum of its moves.
class Tints {
 public:
  explicit Tints(Paint paint = Paint::time, Labels labels = {NumberingId::spiral, 1})
      : paint_(paint), labels_(labels) {}

  /// Colouring by time needs no tints, because a trail already knows the move at each point and cell.
  bool areNeeded() const { return paint_ != Paint::time; }
  /// The tint of the move that came to `square` by `leap`.
  float ofMove(double move, Square square, Square leap) const { return valueOf(sumOf(move, square, leap)); }

  /// Chooses the grid whose cells `add` sums into, and empties the sums.
  void setGrid(const Grid& grid);
  /// Adds one chunk's moves to the sums of their cells, and returns whether the chunk had to be decoded.
  bool add(Journal& journal, std::int64_t chunk);
  /// The tint of each cell of the grid. If a cell's moves are forgotten, or cancel out, it takes the tint of its
  /// earliest move in `visits`.
  std::vector<float> ofCells(const VisitRaster& visits, Recording& recording) const;

 private:
  /// For lateness this is a total and a count of moves. For direction it is the x and y of a sum of leaps.
  struct Sum {
    float first = 0;
    float second = 0;
  };

  Sum sumOf(double move, Square square, Square leap) const;
  float valueOf(Sum sum) const;
  /// The corner of `area` that has the lowest label.
  Square lowestCorner(const Rect& area) const;

  Paint paint_;
  Labels labels_;
  Grid grid_{{{0, 0}, {-1, -1}}};
  std::vector<Sum> sums_;
};

}  // namespace knightwalk
