#include "game/solid/cell_numbering.hpp"

namespace knightwalk {

std::int64_t cellsWithin(Solid solid, std::int32_t shell) {
  std::int64_t cells = cellsInLayer(solid, shell, 0);
  // A half turn about the x axis leaves each solid as it was, so a layer has as many cells as its image at -z.
  for (std::int32_t z = 1; z <= shell; ++z) cells += 2 * std::int64_t{cellsInLayer(solid, shell, z)};
  return cells;
}

std::optional<std::int64_t> CellNumbering::numberAt(Cell cell) {
  ++work_;
  if (!Box::around({}, lastShell).contains(cell)) return std::nullopt;
  const Band band = bandOf(solid_, cell);
  if (band.shell > lastShell) return std::nullopt;
  const auto inBand = static_cast<std::int64_t>(cellsOf(band).indexOf(cell));
  return bandStarts(band.shell)[static_cast<std::size_t>(band.index)] + inBand + 1;
}

std::optional<Cell> CellNumbering::cellOf(std::int64_t number) {
  if (number < 1) return std::nullopt;
  // The first shell that ends at or after the number is found bit by bit.
  std::int32_t shell = 0;
  for (std::int32_t step = 512; step > 0; step /= 2) {
    if (cellsWithin(solid_, shell + step - 1) < number) shell += step;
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
  work_ += workPerBandCounted * bandsIn(solid_, shell);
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
  if (listed.rank == band.rank()) return listed.cells;
  listed.cells.list(solid_, band);
  work_ += band.shell + static_cast<std::int64_t>(listed.cells.size());
  listed.rank = band.rank();
  return listed.cells;
}

BoxLabels::BoxLabels(Solid solid, std::int32_t base, const Box& box)
    : numbering_(solid), base_(base), box_(box), labels_(box.size(), -1), next_(box.low) {}

bool BoxLabels::advance() {
  const std::int64_t until = numbering_.work() + CellNumbering::workPerSlice;
  while (!labels_.empty() && next_.x <= box_.high.x) {
    if (numbering_.work() >= until) return true;
    // The box is read in narrow columns, whose rows lie in so few shells that their bands stay in the cache.
    const std::int32_t last = std::min(box_.high.x, next_.x + columnWidth - 1);
    for (Cell cell = next_; cell.x <= last; ++cell.x) {
      const std::optional<std::int64_t> number = numbering_.numberAt(cell);
      if (number) labels_[box_.indexOf(cell)] = static_cast<double>(*number - 1 + base_);
    }
    if (next_.y < box_.high.y) {
      ++next_.y;
    } else if (next_.z < box_.high.z) {
      next_ = {next_.x, box_.low.y, next_.z + 1};
    } else {
      next_ = {last + 1, box_.low.y, box_.low.z};
    }
  }
  return false;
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
