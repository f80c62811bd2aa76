#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/plane/plane_run.hpp"
#include "game/plane/trails.hpp"

namespace knightwalk {

/// Goes through the moves that may touch an area, within a range of moves, a slice at a time and not in their order.
class TrailScan {
 public:
  /// The moves after `after`, up to `until`. The trails must outlive the scan.
  TrailScan(const Trails& trails, const Rect& area, std::int64_t after, std::int64_t until)
      : trails_(trails), area_(area), after_(after), until_(std::min(until, trails.game().moves())) {}

  std::int64_t until() const { return until_; }
  void stopAt(std::int64_t move) { until_ = std::min(until_, move); }

  /// Says whether more is left.
  template <typename Visit>
  bool advance(Visit visit) {
    for (std::size_t work = 0; work < workPerSlice; ++work, ++next_) {
      if (next_ == trails_.stretchCount() || trails_.stretch(next_).firstMove > until_) return false;
      const Trails::Stretch& stretch = trails_.stretch(next_);
      if (stretch.lastMove <= after_ || (stretch.bounds & area_).empty()) continue;
      work += stretch.size;
      trails_.forEachLeap(stretch, [&](const Leap& leap) {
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

/// The first moves whose lines may cross an area.
class TrailLines {
 public:
  TrailLines(const Trails& trails, const Rect& area, std::size_t mostLines);

  /// Does a slice of the work, and says whether more is left. It must not be called again after that.
  bool advance();

  /// In the order of their moves.
  std::span<const Leap> lines() const { return lines_; }
  /// The lines are complete up to this move.
  std::int64_t until() const { return scan_.until(); }

 private:
  TrailScan scan_;
  Rect area_;
  std::size_t mostLines_;
  /// Until the end, a heap with the latest move on top.
  std::vector<Leap> lines_;
};

}  // namespace knightwalk
