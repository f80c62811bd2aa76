#pragma once

#include <optional>
#include <vector>

#include "game/solid/band.hpp"

namespace knightwalk {

/// The cells in the shells up to `shell`, counted a row at a time.
std::int64_t cellsWithin(Solid solid, std::int32_t shell);

/// Converts between cells and their numbers, from 1. It lists only the band that a cell is in, and remembers what it
/// has counted, so cells near the last cost little.
class CellNumbering {
 public:
  explicit CellNumbering(Solid solid) : solid_(solid) {}

  /// Nothing past the last shell.
  std::optional<std::int64_t> numberAt(Cell cell);
  std::optional<Cell> cellOf(std::int64_t number);

 private:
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
};

/// The numbers of a box's cells when the first of all is `base`; -1 past the last shell.
std::vector<double> labelsIn(Solid solid, std::int32_t base, const Box& box);

/// Goes through the cells in order.
class CellCursor {
 public:
  /// Starts on the first cell at or after the start of `shell`.
  explicit CellCursor(Solid solid, std::int32_t shell = 0);

  Cell cell() const { return cells_[index_]; }
  std::int32_t shell() const { return band_.shell; }
  /// From 1.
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
