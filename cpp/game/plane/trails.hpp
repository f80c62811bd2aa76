#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "board/chessboards.hpp"
#include "game/plane/leaping.hpp"
#include "game/plane/plane_run.hpp"
#include "game/plane/trails.hpp"

namespace knightwalk {

/// One move of a leaping game. Players count from 0.
struct Leap {
  Square from;
  Square to;
  std::int64_t move = 0;
  std::size_t player = 0;
};

/// Where a leaping game stands after a move.
struct Positions {
  /// Each player's square, in order of play.
  std::vector<Square> squares;
  /// The next move is absent if it has not been made.
  std::optional<Leap> next;
};

/// Stores every move of a leaping game in two bytes. The moves are grouped into segments of one player's trail, and
/// each segment records its bounds and its range of moves. Any move or region is therefore found without playing again.
class Trails {
 public:
  struct Segment {
    static constexpr std::size_t capacity = 256;
    static constexpr int leapBits = 7;
    static constexpr std::int64_t mostDropped = UINT16_MAX >> leapBits;

    std::size_t player = 0;
    Square start;
    /// The bounds of the start and of every landing.
    Rect bounds;
    std::int64_t firstMove = 0;
    std::int64_t lastMove = 0;
    /// The most moves from one of the player's moves to its next. Rounds only grow shorter, as players drop out.
    std::int64_t round = 0;
    std::size_t size = 0;
    /// A step holds its leap's index in the low `leapBits`, and above them how much shorter than `round` its round was.
    std::array<std::uint16_t, capacity> steps{};
  };

  /// The game and the budget must outlive the trails, and the game must not have begun.
  Trails(const Leaping& game, MemoryBudget& budget);

  /// Makes room for the next move, if the budget has it.
  [[nodiscard]] bool reserve();
  /// Records the move that the game has just made.
  void append(Leaping::Move move);

  const Leaping& game() const { return game_; }
  const Rect& bounds() const { return bounds_; }
  /// The milestones run from move 0 to the latest.
  std::vector<GameMilestone> milestones() const;
  Positions positions(std::int64_t move) const;

  /// Segments are in the order of their first moves.
  std::size_t segmentCount() const { return segments_.size(); }
  const Segment& segment(std::size_t index) const { return *segments_[index]; }
  template <typename Visit>
  void forEachLeap(const Segment& segment, Visit visit) const {
    const std::span<const Square> moves = game_.players()[segment.player].piece.moves();
    Leap leap{{}, segment.start, segment.firstMove - segment.round, segment.player};
    for (const std::uint16_t step : std::span(segment.steps).first(segment.size)) {
      leap.from = leap.to;
      leap.to = leap.to + moves[step % (1U << Segment::leapBits)];
      leap.move += segment.round - (step >> Segment::leapBits);
      visit(leap);
    }
  }

 private:
  const Leaping& game_;
  MemoryBudget& budget_;
  std::vector<std::unique_ptr<Segment>> segments_;
  std::vector<std::vector<Segment*>> byPlayer_;
  bool hasRoom_ = false;
  Rect bounds_;
  std::vector<GameMilestone> milestones_;
};

/// Goes through the moves that may touch an area, within a range of moves, a slice at a time and not in their order.
class TrailScan {
 public:
  /// The scan covers the moves after `after`, up to `until`. The trails must outlive the scan.
  TrailScan(const Trails& trails, const Rect& area, std::int64_t after, std::int64_t until)
      : trails_(trails), area_(area), after_(after), until_(std::min(until, trails.game().moves())) {}

  std::int64_t until() const { return until_; }
  void stopAt(std::int64_t move) { until_ = std::min(until_, move); }

  /// Visits a slice of the moves, and says whether more are left.
  template <typename Visit>
  bool advance(Visit visit) {
    for (std::size_t work = 0; work < workPerSlice; ++work, ++next_) {
      if (next_ == trails_.segmentCount() || trails_.segment(next_).firstMove > until_) return false;
      const Trails::Segment& segment = trails_.segment(next_);
      if (segment.lastMove <= after_ || (segment.bounds & area_).empty()) continue;
      work += segment.size;
      trails_.forEachLeap(segment, [&](const Leap& leap) {
        if (leap.move > after_ && leap.move <= until_) visit(leap);
      });
    }
    return true;
  }

 private:
  static constexpr std::size_t workPerSlice = 50'000;

  const Trails& trails_;
  Rect area_;
  std::int64_t after_;
  std::int64_t until_;
  std::size_t next_ = 0;
};

/// Every square of an area of a leaping game. A start is taken on move 0, by the first player to stand there.
class LeapingCloseUp : public CloseUp {
 public:
  LeapingCloseUp(const Trails& trails, const Rect& area);

  /// Does a slice of the work, and says whether more is left.
  bool advance();

 private:
  TrailScan scan_;
};

/// Counts the chessboards that the players of a leaping game have visited.
class LeapingChessboards {
 public:
  /// The trails must outlive the count. `corner` is the lower left square of any one chessboard.
  LeapingChessboards(const Trails& trails, Square corner);

  /// Does a slice of the work, and says whether more is left.
  bool advance() {
    return scan_.advance([&](const Leap& leap) { boards_.add(leap.to); });
  }
  std::optional<std::int64_t> count() const { return boards_.count(); }

 private:
  TrailScan scan_;
  Chessboards boards_;
};

/// The first moves whose lines may cross an area.
class TrailLines {
 public:
  TrailLines(const Trails& trails, const Rect& area, std::size_t mostLines);

  /// Does a slice of the work, and says whether more is left. It must not be called again after that.
  bool advance();

  /// The lines are in the order of their moves.
  std::span<const Leap> lines() const { return lines_; }
  /// The lines are complete up to this move.
  std::int64_t until() const { return scan_.until(); }

 private:
  static constexpr int linesSortedPerSlice = 20'000;

  TrailScan scan_;
  Rect area_;
  std::size_t mostLines_;
  /// Until the scan ends, the lines are a heap with the latest move on top.
  std::vector<Leap> lines_;
  /// Once the scan has ended, the heap is sorted in slices, and this many lines are still in it.
  std::optional<std::ptrdiff_t> unsorted_;
};

}  // namespace knightwalk
