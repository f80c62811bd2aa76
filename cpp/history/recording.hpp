#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/chessboards.hpp"
#include "history/journal.hpp"
#include "history/visit_raster.hpp"

namespace knightwalk {

/// How much of a walk a `Recording` keeps, in moves.
struct RecordingLimits {
  /// A walk of up to this many moves is kept whole.
  std::int64_t whole = 300'000'000;
  /// A longer walk keeps at least this many of its latest moves.
  std::int64_t latest = 1'000'000;
  /// A walk this long also gets an overview. A shorter one is quick enough to draw from its journal.
  std::int64_t overviewFrom = 1 << 18;
  /// A walk whose goal is beyond `farGoal` is likely to outgrow `whole` anyway, so it is kept whole only up to
  /// `wholeIfFar`.
  std::int64_t farGoal = 1'000'000'000;
  std::int64_t wholeIfFar = 100'000'000;
};

/// Keeps what is needed to draw a walk at any move and any zoom. The journal has the moves themselves, or only the
/// latest of a very long walk. The overview is a coarse raster of all of them, and the milestones say how large the
/// walk was at each stage.
class Recording {
 public:
  struct Milestone {
    std::int64_t move;
    /// The bounds of every square visited up to `move`.
    Rect bounds;
  };
  struct DeadEnd {
    std::int64_t move;
    Square square;
  };

  /// The budget must outlive the recording.
  Recording(const MoveCodes& moveCodes, Square start, MemoryBudget& budget, RecordingLimits limits = {});

  /// Tells the recording how many moves the walk may now run to, which decides how long it is kept whole.
  void setGoal(std::int64_t moves) { goal_ = moves; }
  /// Makes room for one batch of moves, or returns false if the budget is too small.
  [[nodiscard]] bool reserve() { return journal_.reserve(); }
  /// Records a batch for which `reserve` has made room. It returns false if the budget is too small for the overview.
  [[nodiscard]] bool append(std::span<const std::uint8_t> codes);

  Square start() const { return milestones_.front().bounds.low; }
  Journal& journal() { return journal_; }
  const Rect& bounds() const { return bounds_; }
  /// The walk's bounds after each of its first moves, and then at intervals that grow by an eighth.
  std::span<const Milestone> milestones() const { return milestones_; }
  /// The squares where the piece was trapped and stepped back, up to the first `maxDeadEnds`.
  std::span<const DeadEnd> deadEnds() const { return deadEnds_; }
  /// A raster of every move, including those that the journal has forgotten. It is empty until `overviewFrom` moves.
  const VisitRaster& overview() const { return overview_; }
  /// How many whole chunks of the journal the overview includes.
  std::int64_t overviewChunks() const { return hasOverview() ? journal_.endChunk() - 1 : 0; }
  /// The piece's square after each of up to `count` moves from `first` on. It is empty if move `first` is forgotten.
  std::vector<Square> track(std::int64_t first, std::int64_t count);

 private:
  static constexpr std::size_t maxDeadEnds = 1 << 17;
  static constexpr std::int32_t overviewSide = 1024;

  /// Records moves from the front of `codes`, up to the next milestone or the end of a chunk, and returns how many.
  std::size_t appendPart(std::span<const std::uint8_t> codes);
  void noteDeadEnds(std::span<const std::uint8_t> codes);
  bool hasOverview() const { return overview_.grid().size() > 0; }
  bool beginOverview();
  /// Moves the overview, and makes its cells larger if need be, so that it covers the whole walk.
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

  /// Does a short slice of the search, and returns whether more is left.
  bool advance();
  std::span<const Square> squares() const { return squares_; }
  /// The move that first visited each of `squares()`: 0 for the start, and `unbounded` if none was found.
  std::span<const std::int64_t> moves() const { return moves_; }

 private:
  static std::size_t slotOf(Square square) { return static_cast<std::size_t>((square.y & 31) << 5 | (square.x & 31)); }
  /// Looks for the squares in one chunk, and returns whether it had to be decoded.
  bool search(std::int64_t chunk);

  Journal& journal_;
  std::vector<Square> squares_;
  std::vector<std::int64_t> moves_;
  /// A filter with a bit set at `slotOf` each wanted square, which rules out nearly all other squares in one test.
  std::bitset<1024> wanted_;
  Rect area_;
  std::int64_t chunk_ = 0;
};

/// Counts the chessboards that a recorded walk has visited.
class WalkChessboards {
 public:
  /// The recording must outlive the count. `corner` and `stride` are as for `Chessboards`.
  WalkChessboards(Recording& recording, Square corner, std::int32_t stride)
      : journal_(recording.journal()), boards_(corner, stride) {}

  /// Does a short slice of the work, and returns whether more is left.
  bool advance();
  /// There is no count for a walk whose early moves are forgotten.
  std::optional<std::int64_t> count() const { return journal_.firstChunk() == 0 ? boards_.count() : std::nullopt; }

 private:
  Journal& journal_;
  Chessboards boards_;
  std::int64_t chunk_ = 0;
};

}  // namespace knightwalk
