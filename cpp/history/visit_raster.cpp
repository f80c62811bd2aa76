#include "history/visit_raster.hpp"

namespace knightwalk {

inline bool VisitRaster::areAllVisited(const Rect& cells) const {
  const auto stride = static_cast<std::size_t>(grid_.cells.width());
  const auto width = static_cast<std::size_t>(cells.width());
  const std::size_t last = grid_.indexOf(cells.high);
  for (std::size_t row = grid_.indexOf(cells.low); row <= last; row += stride) {
    for (const float move : moves().subspan(row, width)) {
      if (move == unvisited) return false;
    }
  }
  return true;
}

void VisitRaster::visit(Square cell, std::int64_t move, std::uint8_t code) {
  if (!grid_.cells.contains(cell)) return;
  const std::size_t index = grid_.indexOf(cell);
  if (moves_[index] != unvisited) return;
  moves_[index] = static_cast<float>(move);
  codes_[index] = code;
}

// If this function were inlined, its loop would run out of registers.
[[gnu::noinline]] std::size_t VisitRaster::skipVisited(Square& at, std::span<const std::uint8_t> codes,
                                                       const MoveCodes& moveCodes) const {
  const Square corner = grid_.squares().low;
  const std::int32_t width = grid_.cells.width();
  const int shift = grid_.shift;
  Square offset = at - corner;
  auto code = codes.begin();
  for (; code != codes.end(); ++code) {
    offset = offset + moveCodes.moveOf(*code);
    const std::int32_t index = (offset.y >> shift) * width + (offset.x >> shift);
    if (moves_[static_cast<std::size_t>(index)] == unvisited) break;
  }
  at = corner + offset;
  return static_cast<std::size_t>(code - codes.begin());
}

void VisitRaster::paintInside(std::int64_t firstMove, Square at, std::span<const std::uint8_t> codes,
                              const MoveCodes& moveCodes) {
  for (std::size_t made = 0; (made += skipVisited(at, codes.subspan(made), moveCodes)) < codes.size(); ++made) {
    visit(at >> grid_.shift, firstMove + static_cast<std::int64_t>(made) + 1, codes[made]);
  }
}

bool VisitRaster::paint(Journal& journal, std::int64_t chunk) {
  const Rect reached = journal.boundsOf(chunk) >> grid_.shift;
  const Rect cells = reached & grid_.cells;
  // When cells are large, most laps of a walk cross only visited ones, and checking that is cheaper than decoding the
  // chunk.
  if (cells.empty() || (Grid{cells}.size() < Journal::chunkMoves && areAllVisited(cells))) return false;
  std::int64_t move = chunk * Journal::chunkMoves;
  Square at = journal.startOf(chunk);
  visit(at >> grid_.shift, move, 0);
  if (cells == reached) {
    paintInside(move, at, journal.codesOf(chunk), journal.moveCodes());
    return true;
  }
  for (const std::uint8_t code : journal.codesOf(chunk)) {
    at = at + journal.moveCodes().moveOf(code);
    visit(at >> grid_.shift, ++move, code);
  }
  return true;
}

void VisitRaster::paint(const RecentMoves& recent, const MoveCodes& moveCodes) {
  const Rect cells = recent.bounds() >> grid_.shift;
  if (Grid{cells}.size() < Journal::chunkMoves && areAllVisited(cells)) return;
  std::span<const std::uint8_t> codes = recent.codes();
  std::int64_t move = recent.firstMove();
  for (const RecentMoves::Leg& leg : recent.legs()) {
    const std::size_t count = std::min(codes.size(), RecentMoves::legMoves);
    if (!areAllVisited(leg.bounds >> grid_.shift)) paintInside(move, leg.start, codes.first(count), moveCodes);
    codes = codes.subspan(count);
    move += RecentMoves::legMoves;
  }
}

void VisitRaster::paint(const VisitRaster& other) {
  if (moves_.empty() || other.moves_.empty()) return;
  const Grid ours = grid_;
  const Grid theirs = other.grid_;
  const int shift = std::min(ours.shift, theirs.shift);
  const Rect shared = (ours.squares() & theirs.squares()) >> shift;
  const std::span moves(moves_);
  const std::span codes(codes_);
  const std::span otherMoves(other.moves_);
  const std::span otherCodes(other.codes_);
  for (std::int32_t y = shared.low.y; y <= shared.high.y; ++y) {
    for (std::int32_t x = shared.low.x; x <= shared.high.x; ++x) {
      const std::size_t to = ours.indexOf(Square{x, y} >> (ours.shift - shift));
      const std::size_t from = theirs.indexOf(Square{x, y} >> (theirs.shift - shift));
      if (otherMoves[from] >= moves[to]) continue;
      moves[to] = otherMoves[from];
      codes[to] = otherCodes[from];
    }
  }
}

}  // namespace knightwalk
