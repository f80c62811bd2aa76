#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "history/recording.hpp"
#include "run/run.hpp"
#include "walk/walk.hpp"

namespace knightwalk {

/// The parts of a walk's status that `RunStatus` lacks.
struct WalkDetails {
  /// The labels of the square that the piece stands on, and of the highest that it has stood on.
  std::int64_t last = 0;
  std::int64_t largest = 0;
  /// How many dead ends the piece has met. Several steps back in a row count as one dead end.
  std::int64_t traps = 0;
  Square at;
  /// No square in reach is free.
  bool stuck = false;
  /// The earliest move that is still recorded.
  std::int64_t firstKept = 0;
};

/// A walk as a run. One that keeps everything has a `Recording`, and remembers its first traps.
class WalkRun final : public Run {
 public:
  static constexpr std::size_t maxTrapsKept = 10'000;

  WalkRun(Rules rules, const RunOptions& options, const RecordingLimits& limits = {});

  void aimAt(std::int64_t moves) override { aimAt(moves, unbounded); }
  /// The walk also stops once it stands in its `deadEnds`th dead end.
  void aimAt(std::int64_t moves, std::int64_t deadEnds);
  bool advance() override;
  RunStatus status() const override;
  WalkDetails details() const;
  const Walk& walk() const { return walk_; }

  /// The recording's milestones, and then the walk as it stands. There are none unless the run keeps everything.
  std::vector<Recording::Milestone> milestones() const;

  // The members below are only for a run that keeps everything.

  /// The first `count` squares on which the piece had no move to make, and no more than `maxTrapsKept`.
  Terms firstTraps(std::size_t count) const;
  Recording& recording();

 private:
  bool isRunning() const { return walk_.totals().state == RunState::running; }
  void makeBatch();
  void addTerm(Terms& terms, Square square, std::int64_t move) const;
  /// Adds the squares that the latest batch landed on.
  void addLandings(Terms& terms, std::span<const std::uint8_t> codes) const;
  /// Adds the squares that the latest batch stepped back from.
  void addTrapsLeft(Terms& traps, std::span<const std::uint8_t> codes) const;
  /// Adds the square that the walk has stopped on, if that is a trap.
  void addLastTrap(Terms& traps) const;

  Walk walk_;
  std::unique_ptr<Recording> recording_;
  Terms keptTraps_;
};

}  // namespace knightwalk
