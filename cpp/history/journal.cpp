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

void Journal::append(std::span<const std::uint8_t> codes) {
  while (!codes.empty()) {
    const auto part = codes.first(std::min(codes.size(), static_cast<std::size_t>(chunkMoves - moves() % chunkMoves)));
    Square at = end_;
    Rect bounds = chunks_.back().bounds;
    for (const std::uint8_t code : part) {
      at = at + moveCodes_.moveOf(code);
      bounds = bounds | at;
    }
    end_ = at;
    chunks_.back().bounds = bounds;
    codes_.append(part);
    if (moves() % chunkMoves == 0) chunks_.push_back({at, {at, at}});
    codes = codes.subspan(part.size());
  }
}

void Journal::forgetBefore(std::int64_t move) {
  const std::int64_t count = move / chunkMoves - firstChunk_;
  if (count <= 0) return;
  chunks_.erase(chunks_.begin(), chunks_.begin() + static_cast<std::ptrdiff_t>(count));
  firstChunk_ += count;
  codes_.forgetBefore(firstMove());
}

const Journal::Passage& Journal::read(std::int64_t chunk) {
  passage_.firstMove = chunk * chunkMoves;
  const auto count = static_cast<std::size_t>(std::min(chunkMoves, moves() - passage_.firstMove));
  passage_.moves = count;
  codes_.read(passage_.firstMove, {passage_.codes.data(), count});
  Square at = chunkAt(chunk).start;
  passage_.squares[0] = at;
  for (std::size_t i = 0; i < count; ++i) {
    at = at + moveCodes_.moveOf(passage_.codes[i]);
    passage_.squares[i + 1] = at;
  }
  return passage_;
}

}  // namespace knightwalk
