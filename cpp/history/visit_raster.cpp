#include "history/visit_raster.hpp"

namespace knightwalk {

bool VisitRaster::isFilled(const Rect& cells) const {
  for (std::int32_t y = cells.low.y; y <= cells.high.y; ++y) {
    const auto row = moves().subspan(grid_.indexOf({cells.low.x, y}), static_cast<std::size_t>(cells.width()));
    if (std::ranges::find(row, unvisited) != row.end()) return false;
  }
  return true;
}

bool VisitRaster::paint(Journal& journal, std::int64_t chunk) {
  const Grid grid = grid_;
  const Rect cells = (journal.boundsOf(chunk) >> grid.shift) & grid.cells;
  if (cells.empty()) return false;
  // Far out, most laps cross only cells that an earlier lap has filled, and checking is cheaper than reading.
  if (Grid{cells}.size() < Journal::chunkMoves && isFilled(cells)) return false;

  const Journal::Passage& passage = journal.read(chunk);
  for (std::size_t i = 0; i <= passage.moves; ++i) {
    const Square cell = passage.squares[i] >> grid.shift;
    if (!grid.cells.contains(cell)) continue;
    const std::size_t index = grid.indexOf(cell);
    if (moves_[index] != unvisited) continue;
    moves_[index] = static_cast<float>(passage.firstMove + static_cast<std::int64_t>(i));
    if (i > 0) codes_[index] = passage.codes[i - 1];
  }
  return true;
}

void VisitRaster::paint(const VisitRaster& other) {
  const int shift = std::min(grid_.shift, other.grid_.shift);
  const Rect shared = (grid_.squares() & other.grid_.squares()) >> shift;
  if (moves_.empty() || other.moves_.empty()) return;
  for (std::int32_t y = shared.low.y; y <= shared.high.y; ++y) {
    for (std::int32_t x = shared.low.x; x <= shared.high.x; ++x) {
      const std::size_t to = grid_.indexOf(Square{x, y} >> (grid_.shift - shift));
      const std::size_t from = other.grid_.indexOf(Square{x, y} >> (other.grid_.shift - shift));
      if (other.moves_[from] >= moves_[to]) continue;
      moves_[to] = other.moves_[from];
      codes_[to] = other.codes_[from];
    }
  }
}

}  // namespace knightwalk
