#include "game/solid/solid_leaping_run.hpp"

namespace knightwalk {
namespace {

std::size_t colourOf(std::size_t player) { return (player - 1) % SolidLeapingRun::colours + 1; }

}  // namespace

class SolidLeapingRun::Scan final : public Volume {
 public:
  Scan(const SolidLeapingRun& run, const Box& blocks, int shift, std::int64_t until, std::size_t solo)
      : Volume(blocks, shift), run_(run), last_(std::min(until, run.game().moves())), solo_(solo) {
    // Players who start together leave that cell to the first.
    const auto starts = static_cast<std::size_t>(run.game().starts());
    for (std::size_t index = 0; index < starts; ++index) {
      add(run.game().players()[index].start, stampOfMove(0, index + 1));
    }
  }

  bool advance() override {
    for (const std::int64_t end = std::min(last_, move_ + 4 * hopsPerPage); move_ < end;) {
      const Hop& hop = run_.hop(++move_);
      add(hop.cell(), stampOfMove(move_, static_cast<std::size_t>(hop.player)));
    }
    return move_ < last_;
  }

 private:
  Stamp stampOfMove(std::int64_t move, std::size_t player) const {
    const bool makesWay = solo_ != 0 && player != solo_ && colourOf(player) == colourOf(solo_);
    return stampOf(move, colourOf(makesWay ? player + 1 : player));
  }

  const SolidLeapingRun& run_;
  std::int64_t last_;
  std::size_t solo_;
  std::int64_t move_ = 0;
};

bool SolidLeapingRun::reserveMove() {
  if (game().moves() < std::ssize(pages_) * hopsPerPage) return true;
  if (!ownBudget().take(sizeof(Page))) return false;
  pages_.push_back(std::make_unique<Page>());
  return true;
}

void SolidLeapingRun::record(TurnLoop::Move move) {
  const auto [x, y, z] = game().players()[move.player].at;
  hop(game().moves()) = {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), static_cast<std::int16_t>(z),
                         static_cast<std::int16_t>(move.player + 1)};
}

std::unique_ptr<Volume> SolidLeapingRun::volume(const Box& blocks, int shift, std::int64_t until) const {
  assert(keeps(Keeping::everything));
  return std::make_unique<Scan>(*this, blocks, shift, until, 0);
}

std::unique_ptr<Volume> SolidLeapingRun::soloVolume(const Box& blocks, int shift, std::size_t solo) const {
  assert(keeps(Keeping::everything));
  return std::make_unique<Scan>(*this, blocks, shift, unbounded, solo);
}

std::vector<Cell> SolidLeapingRun::starts() const {
  std::vector<Cell> cells;
  for (const SolidLeaping::Player& player : game().players()) cells.push_back(player.start);
  return cells;
}

std::vector<Cell> SolidLeapingRun::ends() const {
  std::vector<Cell> cells;
  for (const SolidLeaping::Player& player : game().players()) cells.push_back(player.at);
  return cells;
}

std::vector<SolidLeapingRun::Hop> SolidLeapingRun::hops(std::int64_t first, std::int64_t last) const {
  assert(keeps(Keeping::everything) && first >= 1);
  std::vector<Hop> hops;
  for (std::int64_t move = first; move <= std::min(last, game().moves()); ++move) hops.push_back(hop(move));
  return hops;
}

void SolidLeapingRun::read(Stamp stamp, CellVisit& visit) const {
  visit.move = timeOf(stamp);
  // Players who start together leave that cell to the first. Those who start apart do so in the order of the cells.
  visit.player = visit.move > 0 ? hop(visit.move).player : static_cast<std::int32_t>(visit.label) - rules().base + 1;
}

}  // namespace knightwalk
