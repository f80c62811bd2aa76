#include "history/journal.hpp"

namespace knightwalk {

static_assert(MoveCodes::batchSize <= Journal::chunkMoves, "reserve() makes room for one more chunk");

Journal::Journal(const MoveCodes& moveCodes, Square start, MemoryBudget& budget)
    : moveCodes_(moveCodes), budget_(budget), codes_(moveCodes.range(), budget), end_(start) {
  chunks_.push_back({end_, {end_, end_}});
}

bool Journal::reserve() {
  if (chunks_.size() == chunks_.capacity()) {
    if (!budget_.take(2 * chunks_.size() * sizeof(Chunk))) return false;
    chunks_.reserve(2 * chunks_.size());
    budget_.giveBack(chunks_.size() * sizeof(Chunk));
  }
  return codes_.reserve(MoveCodes::batchSize);
}

void Journal::append(const Stretch& stretch) {
  assert(stretch.firstMove() == moves() && std::ssize(stretch.codes()) <= roomInChunk());
  end_ = stretch.end();
  chunks_.back().bounds = chunks_.back().bounds | stretch.bounds();
  codes_.append(stretch.codes());
  if (moves() == endChunk() * chunkMoves) chunks_.push_back({end_, {end_, end_}});
}

void Journal::forgetBefore(std::int64_t move) {
  const std::int64_t count = move / chunkMoves - firstChunk_;
  if (count <= 0) return;
  chunks_.erase(chunks_.begin(), chunks_.begin() + static_cast<std::ptrdiff_t>(count));
  firstChunk_ += count;
  codes_.forgetBefore(firstMove());
}

std::span<const std::uint8_t> Journal::codesOf(std::int64_t chunk) {
  const std::int64_t first = chunk * chunkMoves;
  const std::span codes(passage_.codes.data(), static_cast<std::size_t>(std::min(chunkMoves, moves() - first)));
  codes_.read(first, codes);
  return codes;
}

const Journal::Passage& Journal::read(std::int64_t chunk) {
  const std::size_t count = codesOf(chunk).size();
  passage_.firstMove = chunk * chunkMoves;
  passage_.moves = count;
  Square at = startOf(chunk);
  passage_.squares[0] = at;
  for (std::size_t i = 0; i < count; ++i) {
    at = at + moveCodes_.moveOf(passage_.codes[i]);
    passage_.squares[i + 1] = at;
  }
  return passage_;
}

}  // namespace knightwalk
