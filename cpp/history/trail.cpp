#include "history/trail.hpp"

#include <utility>

namespace knightwalk {
namespace {

constexpr int chunksPerSlice = 32;
constexpr std::size_t maxDeadEndMarks = 300;

}  // namespace

void Points::add(std::int64_t move, Square square) {
  moves.push_back(static_cast<double>(move));
  squares.push_back(square);
}

Trail::Trail(Recording& recording, const Grid& grid, std::size_t maxLines, Tints tints)
    : recording_(recording),
      grid_{grid.cells & (recording.bounds() >> grid.shift), grid.shift},
      linesLeft_(maxLines),
      linesUntil_(recording.journal().moves()),
      endChunk_(grid_.size() == 0 ? 0 : recording.journal().endChunk()),
      tints_(std::move(tints)) {}

bool Trail::advance() {
  const Journal& journal = recording_.journal();
  // The walk may have gone on, and forgotten chunks, since the last slice.
  chunk_ = std::max(chunk_, journal.firstChunk());
  for (int read = 0; chunk_ < endChunk_ && read < chunksPerSlice && !(isTracingLines_ && hasTooManyLines_); ++chunk_) {
    if (isTracingLines_ ? traceLines(chunk_) : paintCells(chunk_)) ++read;
  }
  if (isTracingLines_ && (hasTooManyLines_ || (chunk_ >= endChunk_ && journal.firstChunk() > 0))) beginRaster();
  return chunk_ < endChunk_;
}

bool Trail::traceLines(std::int64_t chunk) {
  const Rect area = grid_.squares();
  if ((recording_.journal().boundsOf(chunk) & area).empty()) return false;
  const Journal::DecodedChunk& decoded = recording_.journal().read(chunk);
  for (std::size_t i = 0; i < decoded.moves; ++i) {
    const Square from = decoded.squares[i];
    const Square to = decoded.squares[i + 1];
    if (((Rect{from, from} | to) & area).empty()) continue;
    const std::int64_t move = decoded.firstMove + static_cast<std::int64_t>(i);
    if (linesLeft_ == 0) {
      hasTooManyLines_ = true;
      linesUntil_ = move;
      break;
    }
    --linesLeft_;
    if (points_.moves.empty() || points_.moves.back() != static_cast<double>(move)) points_.add(move, from);
    points_.add(move + 1, to);
  }
  return true;
}

void Trail::beginRaster() {
  isTracingLines_ = false;
  raster_ = VisitRaster(grid_);
  tints_.setGrid(grid_);
  const VisitRaster& overview = recording_.overview();
  if (overview.grid().shift <= grid_.shift || recording_.journal().firstChunk() > 0) {
    raster_.paint(overview);
    copiedChunks_ = recording_.overviewChunks();
  }
  chunk_ = tints_.areNeeded() ? 0 : copiedChunks_;
}

bool Trail::paintCells(std::int64_t chunk) {
  const bool wasRead = chunk >= copiedChunks_ && raster_.paint(recording_.journal(), chunk);
  return tints_.add(recording_.journal(), chunk) || wasRead;
}

std::vector<float> Trail::pointTints() const {
  const auto& [moves, squares] = points_;
  std::vector<float> tints(tints_.areNeeded() ? moves.size() : 0);
  for (std::size_t i = 0; i < tints.size(); ++i) {
    // A point where the trail enters the grid has no line leading to it, and so no leap.
    const bool isJoined = i > 0 && moves[i - 1] + 1 == moves[i];
    tints[i] = tints_.ofMove(moves[i], squares[i], isJoined ? squares[i] - squares[i - 1] : Square{});
  }
  return tints;
}

Points Trail::deadEnds() const {
  Points marks;
  const Rect area = grid_.squares();
  for (const Recording::DeadEnd& deadEnd : recording_.deadEnds()) {
    if (!area.contains(deadEnd.square)) continue;
    if (marks.moves.size() == maxDeadEndMarks) return {};
    marks.add(deadEnd.move, deadEnd.square);
  }
  return marks;
}

}  // namespace knightwalk
