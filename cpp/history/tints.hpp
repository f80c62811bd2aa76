#pragma once

#include <cstdint>
#include <vector>

#include "board/numbering.hpp"
#include "history/recording.hpp"

namespace knightwalk {

/// What a trail's colours stand for. Time needs no tints: a trail has its moves already.
enum class Paint : std::uint8_t { time, lateness, direction };

/// The number that a move, or a cell of many moves, is coloured by.
///
/// - Lateness is the move minus its square's label, over the label's square root. A cell has the mean of its moves.
/// - Direction is the leap's angle, in turns anticlockwise from +x, from 0 to 1. A cell has that of its leaps' sum.
class Tints {
 public:
  explicit Tints(Paint paint = Paint::time, Labels labels = {NumberingId::spiral, 1})
      : paint_(paint), labels_(labels) {}

  bool areNeeded() const { return paint_ != Paint::time; }
  /// For the move that came to `square` by `leap`.
  float of(double move, Square square, Square leap) const { return valueOf(sumOf(move, square, leap)); }

  /// Starts on the cells of a grid.
  void cover(const Grid& grid);
  /// Adds one chunk's moves to their cells, and says whether it had to be read.
  bool add(Journal& journal, std::int64_t chunk);
  /// One for each cell that was covered. Where the moves are forgotten, or their leaps cancel out, the earliest in
  /// `visits` stands for them all.
  std::vector<float> ofCells(const VisitRaster& visits, Recording& recording) const;

 private:
  /// A total and its count, or the two parts of a leap.
  struct Sum {
    float first = 0;
    float second = 0;
  };

  Sum sumOf(double move, Square square, Square leap) const;
  float valueOf(Sum sum) const;
  Square lowestCorner(const Rect& area) const;

  Paint paint_;
  Labels labels_;
  Grid grid_{{{0, 0}, {-1, -1}}};
  std::vector<Sum> sums_;
};

}  // namespace knightwalk
