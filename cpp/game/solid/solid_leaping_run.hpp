#pragma once

#include <array>
#include <utility>

#include "game/solid/solid_leaping.hpp"
#include "game/solid/solid_run.hpp"

namespace knightwalk {

/// A leaping game in a solid. In each `Stamp` of its volumes (see volume.hpp) the time is the move, and the owner is
/// the player's colour, from 1.
class SolidLeapingRun final : public LeapingRun<SolidLeaping, SolidRun> {
 public:
  /// More players than this go round the colours again.
  static constexpr std::size_t colours = 16;

  /// Where a move landed, and whose it was.
  struct Hop {
    std::int16_t x, y, z, player;

    Cell cell() const { return {x, y, z}; }
  };

  SolidLeapingRun(SolidRules given, const RunOptions& options) : LeapingRun(std::move(given), options) {}

  std::vector<double> arrivals() const override { return game().arrivals(); }
  std::unique_ptr<Volume> volume(const Box& blocks, int shift, std::int64_t until) const override;
  /// The whole game's volume, in which the player `solo` has its colour to itself. Those who share it take the next.
  std::unique_ptr<Volume> soloVolume(const Box& blocks, int shift, std::size_t solo) const;

  /// These give the cell where each player began, and the cell where it stands.
  std::vector<Cell> starts() const;
  std::vector<Cell> ends() const;
  /// Gives those of the moves from `first` to `last` that have been made.
  std::vector<Hop> hops(std::int64_t first, std::int64_t last) const;

 private:
  class Scan;
  static constexpr std::int64_t hopsPerPage = 1 << 15;
  using Page = std::array<Hop, hopsPerPage>;

  bool reserveMove() override;
  void record(TurnLoop::Move move) override;
  void read(Stamp stamp, CellVisit& visit) const override;
  Hop& hop(std::int64_t move) const {
    return (*pages_[static_cast<std::size_t>((move - 1) / hopsPerPage)])[static_cast<std::size_t>((move - 1) %
                                                                                                  hopsPerPage)];
  }

  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace knightwalk
