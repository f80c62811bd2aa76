#include "game/solid/cell_numbering.hpp"

namespace knightwalk {

std::int64_t cellsWithin(Solid solid, std::int32_t shell) {
  // A half turn about any axis leaves each solid as it was, so a row is as long as its images at -y and at -z.
  std::int64_t cells = 0;
  for (std::int32_t z = 0; z <= shell; ++z) {
    for (std::int32_t y = 0; y <= shell; ++y) {
      cells += rowOf(solid, shell, y, z).size() * (y == 0 ? 1 : 2) * (z == 0 ? 1 : 2);
    }
  }
  return cells;
}

std::optional<std::int64_t> CellNumbering::numberAt(Cell cell) {
  if (!Box::around({}, lastShell).contains(cell)) return std::nullopt;
  const Band band = bandOf(solid_, cell);
  if (band.shell > lastShell) return std::nullopt;
  const auto inBand = static_cast<std::int64_t>(cellsOf(band).indexOf(cell));
  return bandStarts(band.shell)[static_cast<std::size_t>(band.index)] + inBand + 1;
}

std::optional<Cell> CellNumbering::cellOf(std::int64_t number) {
  if (number < 1) return std::nullopt;
  // The first shell that ends at or after the number, found bit by bit. No shell is larger than the cube's, and none
  // smaller than a cube a third as wide, which spares counting most of the wrong ones.
  const auto cubeOf = [](std::int64_t half) { return (2 * half + 1) * (2 * half + 1) * (2 * half + 1); };
  const auto endsBefore = [&](std::int32_t shell) {
    return cubeOf(shell) < number || (cubeOf(shell / 3) < number && cellsWithin(solid_, shell) < number);
  };
  std::int32_t shell = 0;
  for (std::int32_t step = 512; step > 0; step /= 2) {
    if (endsBefore(shell + step - 1)) shell += step;
  }
  if (shell > lastShell) return std::nullopt;
  const std::vector<std::int64_t>& starts = bandStarts(shell);
  const auto start = std::ranges::lower_bound(starts, number) - 1;
  const Band band{shell, static_cast<std::int32_t>(start - starts.begin())};
  return cellsOf(band)[static_cast<std::size_t>(number - 1 - *start)];
}

const std::vector<std::int64_t>& CellNumbering::bandStarts(std::int32_t shell) {
  std::vector<std::int64_t>& starts = bandStarts_[static_cast<std::size_t>(shell)];
  if (!starts.empty()) return starts;
  std::int64_t before = cellsWithin(solid_, shell - 1);
  for (Band band{shell, 0}; band.shell == shell; band = bandAfter(solid_, band)) {
    starts.push_back(before);
    before += sizeOf(solid_, band);
  }
  return starts;
}

const BandCells& CellNumbering::cellsOf(Band band) {
  const std::int32_t slot = band.shell % shellsKept * bandsKept + band.index % bandsKept;
  Listed& listed = listed_[static_cast<std::size_t>(slot)];
  if (listed.rank != band.rank()) listed.cells.list(solid_, band);
  listed.rank = band.rank();
  return listed.cells;
}

std::vector<double> labelsIn(Solid solid, std::int32_t base, const Box& box) {
  CellNumbering numbering(solid);
  std::vector<double> labels;
  for (std::int32_t z = box.low.z; z <= box.high.z; ++z) {
    for (std::int32_t y = box.low.y; y <= box.high.y; ++y) {
      for (std::int32_t x = box.low.x; x <= box.high.x; ++x) {
        const std::optional<std::int64_t> number = numbering.numberAt({x, y, z});
        labels.push_back(number ? static_cast<double>(*number - 1 + base) : -1);
      }
    }
  }
  return labels;
}

CellCursor::CellCursor(Solid solid, std::int32_t shell) : solid_(solid), number_(cellsWithin(solid, shell - 1) + 1) {
  enter({shell, 0});
}

void CellCursor::enter(Band band) {
  for (cells_.list(solid_, band); cells_.size() == 0; cells_.list(solid_, band)) band = bandAfter(solid_, band);
  band_ = band;
  index_ = 0;
}

}  // namespace knightwalk
