#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "history/recording.hpp"
#include "walk/walk.hpp"

namespace knightwalk {

/// A walk's totals as users read them: `last` and `largest` are labels.
struct WalkStatus {
  WalkState state = WalkState::running;
  std::int64_t moves = 0;
  std::int64_t squares = 0;
  std::int64_t last = 0;
  std::int64_t largest = 0;
  std::int64_t traps = 0;
  Square at;
  bool stuck = false;
  /// The earliest move that is still recorded.
  std::int64_t firstKept = 0;
};

/// Squares that the piece stood on, an entry of each list to a square.
struct Landings {
  std::vector<Square> squares;
  std::vector<double> labels;
  /// Those made by then.
  std::vector<double> moves;
};

struct WalkJobOptions {
  /// Keeps what it takes to draw the walk.
  bool recorded = false;
  RecordingLimits limits{};
  std::size_t memoryCap = Walk::memoryCap;
};

/// A walk with its memory budget, and its history if it is to be shown.
class WalkJob {
 public:
  static constexpr std::size_t maxTrapsKept = 10'000;

  WalkJob(Rules rules, const WalkJobOptions& options);

  /// See `Walk::allow`.
  void allow(std::int64_t moves, std::int64_t traps) { walk_.allow(moves, traps); }
  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Makes one batch of moves, and gives the labels that they landed on. Empty once the walk has stopped.
  std::vector<double> nextTerms();
  /// The squares of the last `nextTerms`.
  std::span<const Square> termSquares() const { return termSquares_; }
  /// For a walk that is not recorded: does a slice of the work, and gives the traps that it meets. A trap is any square
  /// on which the piece has no move to make. The one that it ends in comes when it stops.
  Landings nextTraps();
  /// For a recorded walk: its first `count` traps, and no more than `maxTrapsKept`.
  Landings firstTraps(std::size_t count) const;

  const Walk& walk() const { return walk_; }
  const MemoryBudget& budget() const { return budget_; }
  WalkStatus status() const;
  /// The recording's milestones, and then the walk as it stands. Empty if it is not recorded.
  std::vector<Recording::Milestone> milestones() const;
  /// The walk must be recorded.
  Recording& recording();

 private:
  bool isRunning() const { return walk_.totals().state == WalkState::running; }
  int batchesPerSlice() const;
  std::span<const std::uint8_t> makeBatch();
  void addTrap(Landings& traps, Square square, std::int64_t move) const;
  /// Adds those that the latest batch stepped back from.
  void addTrapsLeft(Landings& traps, std::span<const std::uint8_t> codes) const;
  void addLastTrap(Landings& traps) const;

  MemoryBudget budget_;
  Walk walk_;
  std::unique_ptr<Recording> recording_;
  std::vector<Square> termSquares_;
  Landings keptTraps_;
};

}  // namespace knightwalk
