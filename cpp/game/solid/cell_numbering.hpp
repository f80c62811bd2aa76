#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/solid/band.hpp"

namespace knightwalk {

/// Counts the cells in the shells up to `shell`.
std::int64_t cellsWithin(Solid solid, std::int32_t shell);

/// Converts between cells and their numbers, from 1. It lists only the band that a cell is in, and remembers what it
/// has counted, so cells near the last cost little.
class CellNumbering {
 public:
  /// This much `work` takes a few milliseconds.
  static constexpr std::int64_t workPerSlice = 100'000;

  explicit CellNumbering(Solid solid) : solid_(solid) {}

  /// Both conversions give nothing past the last shell.
  std::optional<std::int64_t> numberAt(Cell cell);
  std::optional<Cell> cellOf(std::int64_t number);
  /// The work done so far, in about the time that it takes to list one cell. A cell that is far from those before it
  /// can cost as much as thousands that are near, so a loop that numbers cells must watch this.
  std::int64_t work() const { return work_; }

 private:
  static constexpr std::int64_t workPerBandCounted = 16;

  struct Listed {
    std::optional<std::int32_t> rank;
    BandCells cells;
  };

  /// How many cells come before each band of a shell.
  const std::vector<std::int64_t>& bandStarts(std::int32_t shell);
  const BandCells& cellsOf(Band band);

  Solid solid_;
  std::vector<std::vector<std::int64_t>> bandStarts_{lastShell + 1};
  /// A piece comes and goes between a few neighbouring bands of a few neighbouring shells.
  static constexpr std::int32_t shellsKept = 64;
  static constexpr std::int32_t bandsKept = 16;
  std::vector<Listed> listed_{shellsKept * bandsKept};
  std::int64_t work_ = 0;
};

/// Finds the labels of a box's cells, a slice at a time.
class BoxLabels {
 public:
  BoxLabels(Solid solid, std::int32_t base, const Box& box);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The labels are in the order of a `Box`. A cell past the last shell has -1.
  std::span<const double> labels() const { return labels_; }

 private:
  static constexpr std::int32_t columnWidth = 8;

  CellNumbering numbering_;
  std::int32_t base_;
  Box box_;
  std::vector<double> labels_;
  Cell next_;
};

/// Goes through the cells in order.
class CellCursor {
 public:
  /// Starts on the first cell at or after the start of `shell`.
  explicit CellCursor(Solid solid, std::int32_t shell = 0);

  Cell cell() const { return cells_[index_]; }
  std::int32_t shell() const { return band_.shell; }
  /// The cell's number, counting from 1.
  std::int64_t number() const { return number_; }
  void step() {
    ++number_;
    if (++index_ == cells_.size()) enter(bandAfter(solid_, band_));
  }

 private:
  /// Goes to the first cell of this band, or of the next that has one.
  void enter(Band band);

  Solid solid_;
  Band band_;
  BandCells cells_;
  std::size_t index_ = 0;
  std::int64_t number_;
};

}  // namespace knightwalk
