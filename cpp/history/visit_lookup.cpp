#include "history/visit_lookup.hpp"

#include <utility>

namespace knightwalk {
namespace {

constexpr int chunksPerSlice = 32;

}  // namespace

VisitLookup::VisitLookup(Recording& recording, std::vector<Square> squares)
    : journal_(recording.journal()), squares_(std::move(squares)) {
  for (const Square square : squares_) {
    area_ = moves_.empty() ? Rect{square, square} : area_ | square;
    moves_.push_back(square == recording.start() ? 0 : unbounded);
    wanted_[slotOf(square)] = true;
  }
}

bool VisitLookup::advance() {
  if (squares_.empty()) return false;
  // The walk may have gone on, and forgotten chunks, since the last slice.
  chunk_ = std::max(chunk_, journal_.firstChunk());
  for (int read = 0; chunk_ < journal_.endChunk() && read < chunksPerSlice; ++chunk_) {
    if (search(chunk_)) ++read;
  }
  return chunk_ < journal_.endChunk();
}

bool VisitLookup::search(std::int64_t chunk) {
  if ((journal_.boundsOf(chunk) & area_).empty()) return false;
  const Journal::Passage& passage = journal_.read(chunk);
  for (std::size_t i = 0; i < passage.moves; ++i) {
    const Square square = passage.squares[i + 1];
    // Only a step back lands on a square for a second time.
    if (!wanted_[slotOf(square)] || journal_.moveCodes().isStepBack(passage.codes[i])) continue;
    for (std::size_t asked = 0; asked < squares_.size(); ++asked) {
      if (squares_[asked] == square) moves_[asked] = passage.firstMove + static_cast<std::int64_t>(i) + 1;
    }
  }
  return true;
}

}  // namespace knightwalk
