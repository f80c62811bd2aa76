#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "game/plane/leaping.hpp"
#include "game/plane/leaping_picture.hpp"
#include "game/plane/trails.hpp"

namespace knightwalk {

/// A leaping game on the plane. One that keeps everything records its moves as `Trails`.
class PlaneLeapingRun final : public LeapingRun<Leaping, PlaneRun> {
 public:
  PlaneLeapingRun(PlaneRules given, const RunOptions& options) : LeapingRun(std::move(given), options, headroom) {
    if (keeps(Keeping::everything)) trails_.emplace(game(), ownBudget());
  }

  std::vector<GameMilestone> milestones() const override {
    return trails_ ? trails_->milestones() : std::vector<GameMilestone>();
  }

  // The members below are only for a run that keeps everything. The run must outlive its pictures.

  const Trails& trails() const { return *trails_; }
  std::unique_ptr<LeapingPicture> picture(const PictureRequest& request) {
    return std::make_unique<LeapingPicture>(*trails_, request, spareSums_);
  }

 private:
  /// This is enough for the pixels and the sums of a picture that fills a large screen.
  static constexpr std::size_t headroom = 64'000'000;

  bool reserveMove() override { return trails_->reserve(); }
  void record(TurnLoop::Move move) override { trails_->append(move); }

  std::optional<Trails> trails_;
  std::optional<TrailSums> spareSums_;
};

}  // namespace knightwalk
