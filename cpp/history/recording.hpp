#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "history/journal.hpp"
#include "history/visit_raster.hpp"

namespace knightwalk {

struct RecordingLimits {
  /// A walk of up to this many moves is kept whole.
  std::int64_t whole = 300'000'000;
  /// Of a longer one, at least this many of the latest moves are kept.
  std::int64_t latest = 1'000'000;
  /// From here on an overview is kept too; a shorter walk is drawn from its journal in no time.
  std::int64_t overviewFrom = 1 << 18;
  /// A walk that may run past `farGoal` is likely to outgrow `whole`, so it is kept whole only up to `wholeIfFar`.
  std::int64_t farGoal = 1'000'000'000;
  std::int64_t wholeIfFar = 100'000'000;
};

/// The moves of a walk, with what it takes to show them at any move and any zoom.
class Recording {
 public:
  struct Milestone {
    std::int64_t move;
    /// Around every square visited up to the move.
    Rect bounds;
  };
  struct DeadEnd {
    std::int64_t move;
    Square square;
  };

  /// The budget must outlive the recording.
  Recording(const MoveCodes& moveCodes, Square start, MemoryBudget& budget, RecordingLimits limits = {});

  /// Says how far the walk may now run.
  void setGoal(std::int64_t moves) { goal_ = moves; }
  /// Makes room for one batch of moves, if the budget has it.
  [[nodiscard]] bool reserve() { return journal_.reserve(); }
  /// Records a batch for which room was reserved. False if the budget has no room for the overview.
  [[nodiscard]] bool append(std::span<const std::uint8_t> codes);

  Square start() const { return milestones_.front().bounds.low; }
  Journal& journal() { return journal_; }
  const Rect& bounds() const { return bounds_; }
  /// How the figure grew: every early move, and later ones ever further apart.
  std::span<const Milestone> milestones() const { return milestones_; }
  /// The first `maxDeadEnds` that the piece stepped back from.
  std::span<const DeadEnd> deadEnds() const { return deadEnds_; }
  /// Every move, forgotten ones included, once the walk is long enough. It has `overviewChunks()` whole chunks.
  const VisitRaster& overview() const { return overview_; }
  std::int64_t overviewChunks() const { return hasOverview() ? journal_.endChunk() - 1 : 0; }
  /// Where the piece stood after up to `count` moves from `first` on, as far as they are kept.
  std::vector<Square> track(std::int64_t first, std::int64_t count);

 private:
  static constexpr std::size_t maxDeadEnds = 1 << 17;
  static constexpr std::int32_t overviewSide = 1024;

  /// Records the first of some moves, as far as a milestone or the end of a chunk, and says how many.
  std::size_t appendPart(std::span<const std::uint8_t> codes);
  void noteDeadEnds(std::span<const std::uint8_t> codes);
  bool hasOverview() const { return overview_.grid().size() > 0; }
  bool beginOverview();
  /// Moves it, and makes it coarser if need be, so that it covers the walk.
  void fitOverview();
  bool isKeptWhole() const;

  MemoryBudget& budget_;
  RecordingLimits limits_;
  std::int64_t goal_ = 0;
  RecentMoves recent_;
  Journal journal_;
  Rect bounds_;
  std::vector<Milestone> milestones_;
  std::vector<DeadEnd> deadEnds_;
  bool retreating_ = false;
  VisitRaster overview_;
};

/// Finds the move that first visited each of a few squares, among the moves that a recording still keeps.
class VisitLookup {
 public:
  /// The recording must outlive the lookup.
  VisitLookup(Recording& recording, std::vector<Square> squares);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  std::span<const Square> squares() const { return squares_; }
  /// One for each square: 0 for the start, and `unbounded` where no move was found.
  std::span<const std::int64_t> moves() const { return moves_; }

 private:
  static std::size_t slotOf(Square square) { return static_cast<std::size_t>((square.y & 31) << 5 | (square.x & 31)); }
  /// Says whether the chunk had to be read.
  bool search(std::int64_t chunk);

  Journal& journal_;
  std::vector<Square> squares_;
  std::vector<std::int64_t> moves_;
  /// Set for the slot of every square asked about, which rules out nearly all others with one look.
  std::bitset<1024> wanted_;
  Rect area_;
  std::int64_t chunk_ = 0;
};

}  // namespace knightwalk
