#include "history/recording.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {

Recording::Recording(const MoveCodes& moveCodes, Square start, MemoryBudget& budget, RecordingLimits limits)
    : budget_(budget), limits_(limits), journal_(moveCodes, start, budget), bounds_{start, start} {
  milestones_.push_back({0, bounds_});
}

bool Recording::append(std::span<const std::uint8_t> codes) {
  assert(codes.size() <= MoveCodes::batchSize);
  if (journal_.moveCodes().hasStepsBack()) noteDeadEnds(codes);
  writeJournal(codes);
  if (journal_.moves() >= limits_.overviewFrom && !updateOverview()) return false;
  // Forgetting shifts what is kept, so it waits until an eighth more has gathered.
  const std::int64_t kept = journal_.moves() - journal_.firstMove();
  if (journal_.moves() > limits_.whole && kept > limits_.latest + limits_.latest / 8) {
    journal_.forgetBefore(journal_.moves() - limits_.latest);
  }
  return true;
}

void Recording::writeJournal(std::span<const std::uint8_t> codes) {
  while (!codes.empty()) {
    const std::int64_t milestone = milestones_.back().move + milestones_.back().move / 8 + 1;
    const auto count = std::min(static_cast<std::int64_t>(codes.size()), milestone - journal_.moves());
    const std::int64_t openChunk = journal_.endChunk() - 1;
    journal_.append(codes.first(static_cast<std::size_t>(count)));
    bounds_ = bounds_ | journal_.boundsOf(openChunk) | journal_.boundsOf(journal_.endChunk() - 1);
    if (journal_.moves() == milestone) milestones_.push_back({milestone, bounds_});
    codes = codes.subspan(static_cast<std::size_t>(count));
  }
}

void Recording::noteDeadEnds(std::span<const std::uint8_t> codes) {
  Square from = journal_.end();
  std::int64_t move = journal_.moves();
  for (const std::uint8_t code : codes) {
    const bool back = journal_.moveCodes().isStepBack(code);
    if (back && !retreating_ && deadEnds_.size() < maxDeadEnds) deadEnds_.push_back({move, from});
    retreating_ = back;
    from = from + journal_.moveCodes().moveOf(code);
    ++move;
  }
}

bool Recording::updateOverview() {
  const Grid& grid = overview_.grid();
  if (grid.size() == 0 && !budget_.take(VisitRaster::bytesPerCell * overviewSide * overviewSide)) return false;
  if (grid.size() == 0 || (grid.squares() | bounds_) != grid.squares()) {
    // A margin keeps a drifting figure from moving the grid again at once.
    int shift = grid.shift;
    while (std::max(bounds_.width(), bounds_.height()) >> shift > overviewSide * 7 / 8) ++shift;
    const Square low = ((bounds_.low + bounds_.high) >> (shift + 1)) - Square{overviewSide / 2, overviewSide / 2};
    VisitRaster wider({{low, low + Square{overviewSide - 1, overviewSide - 1}}, shift});
    wider.paint(overview_);
    overview_ = std::move(wider);
  }
  for (; overviewChunks_ < journal_.endChunk() - 1; ++overviewChunks_) overview_.paint(journal_, overviewChunks_);
  return true;
}

std::vector<Square> Recording::track(std::int64_t first, std::int64_t count) {
  std::vector<Square> squares;
  if (first < journal_.firstMove()) return squares;
  const Journal::Passage* passage = nullptr;
  for (std::int64_t move = first; move < first + count && move <= journal_.moves(); ++move) {
    if (passage == nullptr || move % Journal::chunkMoves == 0) passage = &journal_.read(move / Journal::chunkMoves);
    squares.push_back(passage->squares[static_cast<std::size_t>(move - passage->firstMove)]);
  }
  return squares;
}

}  // namespace knightwalk
