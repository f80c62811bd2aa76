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

void Journal::append(const RecentMoves& recent) {
  assert(recent.firstMove() == moves() && std::ssize(recent.codes()) <= roomInChunk());
  end_ = recent.end();
  chunks_.back().bounds = chunks_.back().bounds | recent.bounds();
  codes_.append(recent.codes());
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
  const std::span codes(decoded_.codes.data(), static_cast<std::size_t>(std::min(chunkMoves, moves() - first)));
  codes_.read(first, codes);
  return codes;
}

const Journal::DecodedChunk& Journal::read(std::int64_t chunk) {
  const std::size_t count = codesOf(chunk).size();
  decoded_.firstMove = chunk * chunkMoves;
  decoded_.moves = count;
  Square at = startOf(chunk);
  decoded_.squares[0] = at;
  for (std::size_t i = 0; i < count; ++i) {
    at = at + moveCodes_.moveOf(decoded_.codes[i]);
    decoded_.squares[i + 1] = at;
  }
  return decoded_;
}

}  // namespace knightwalk
