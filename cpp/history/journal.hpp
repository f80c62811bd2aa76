#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "history/move_codes.hpp"
#include "history/packed_codes.hpp"

namespace knightwalk {

/// Stores the moves of a walk at a few bits each. They lie in chunks that know their start and their bounds, so the
/// moves at any time or in any region are found without replaying the walk.
class Journal {
 public:
  static constexpr std::int64_t chunkMoves = 1024;

  /// A chunk with its squares worked out. `squares[0]` is where the piece stood after move `firstMove`, and `codes[i]`
  /// is the move from `squares[i]` to `squares[i + 1]`.
  struct DecodedChunk {
    std::int64_t firstMove = 0;
    std::size_t moves = 0;
    std::array<Square, chunkMoves + 1> squares;
    std::array<std::uint8_t, chunkMoves> codes;
  };

  /// The budget must outlive the journal.
  Journal(const MoveCodes& moveCodes, Square start, MemoryBudget& budget);

  /// Makes room for one batch of moves, or returns false if the budget is too small.
  [[nodiscard]] bool reserve();
  /// How many more moves fit in the last chunk.
  std::int64_t roomInChunk() const { return chunkMoves - moves() % chunkMoves; }
  /// Adds the walk's next moves, which must fit in the last chunk.
  void append(const RecentMoves& recent);
  /// Frees the chunks that lie wholly before `move`.
  void forgetBefore(std::int64_t move);

  const MoveCodes& moveCodes() const { return moveCodes_; }
  /// Where the piece stands after the last move.
  Square end() const { return end_; }
  std::int64_t moves() const { return codes_.size(); }
  /// The chunks still kept run from `firstChunk` to just before `endChunk`, and are numbered from the start of the
  /// walk. The last may hold no move yet.
  std::int64_t firstChunk() const { return firstChunk_; }
  std::int64_t endChunk() const { return firstChunk_ + static_cast<std::int64_t>(chunks_.size()); }
  std::int64_t firstMove() const { return firstChunk_ * chunkMoves; }
  const Rect& boundsOf(std::int64_t chunk) const { return chunkAt(chunk).bounds; }
  /// Where the piece stood before the chunk's first move.
  Square startOf(std::int64_t chunk) const { return chunkAt(chunk).start; }
  /// `codesOf` and `read` share one buffer, so a result is valid only until the next call of either.
  std::span<const std::uint8_t> codesOf(std::int64_t chunk);
  const DecodedChunk& read(std::int64_t chunk);

 private:
  struct Chunk {
    Square start;
    Rect bounds;
  };

  const Chunk& chunkAt(std::int64_t chunk) const {
    assert(chunk >= firstChunk_ && chunk < endChunk());
    return chunks_[static_cast<std::size_t>(chunk - firstChunk_)];
  }

  MoveCodes moveCodes_;
  MemoryBudget& budget_;
  PackedCodes codes_;
  std::vector<Chunk> chunks_;
  std::int64_t firstChunk_ = 0;
  Square end_;
  DecodedChunk decoded_{};
};

}  // namespace knightwalk
