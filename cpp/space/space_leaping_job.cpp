#include "space/space_leaping_job.hpp"

#include <utility>

namespace knightwalk {
namespace {

constexpr int movesPerSlice = 8192;

Stamp stampOfMove(std::int64_t move, std::size_t player) {
  return stampOf(move, (player - 1) % SpaceLeapingJob::colours + 1);
}

}  // namespace

class SpaceLeapingJob::Scan final : public Volume {
 public:
  Scan(const SpaceLeapingJob& job, const Box& blocks, int shift, std::int64_t until)
      : Volume(blocks, shift), job_(job), last_(std::min(until, job.game_.moves())) {
    // Players who start together leave that cell to the first.
    const auto starts = static_cast<std::size_t>(job.game_.cells() - job.game_.moves());
    for (std::size_t index = 0; index < starts; ++index) {
      add(job.game_.players()[index].start, stampOfMove(0, index + 1));
    }
  }

  bool advance() override {
    for (const std::int64_t end = std::min(last_, move_ + 4 * hopsPerPage); move_ < end;) {
      const Hop& hop = job_.hop(++move_);
      add(hop.cell(), stampOfMove(move_, static_cast<std::size_t>(hop.player)));
    }
    return move_ < last_;
  }

 private:
  const SpaceLeapingJob& job_;
  std::int64_t last_;
  std::int64_t move_ = 0;
};

SpaceLeapingJob::SpaceLeapingJob(SpaceRules given, Keeping keeping)
    : SpaceJob(std::move(given), keeping), game_(rules(), budget()), keepsHops_(keeping == Keeping::everything) {}

bool SpaceLeapingJob::advance() {
  for (int made = 0; made < movesPerSlice; ++made) {
    if (keepsHops_ && game_.moves() == std::ssize(pages_) * hopsPerPage) {
      if (budget().take(sizeof(Page))) {
        pages_.push_back(std::make_unique<Page>());
      } else {
        game_.stopForMemory();
      }
    }
    const std::optional<std::size_t> player = game_.step();
    if (!player) return game_.state() == GameState::running;
    if (!keepsHops_) continue;
    const auto [x, y, z] = game_.players()[*player].at;
    hop(game_.moves()) = {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), static_cast<std::int16_t>(z),
                          static_cast<std::int16_t>(*player + 1)};
  }
  return true;
}

GameStatus SpaceLeapingJob::status() const {
  const bool listHasEnded = listed_ != 0 && game_.players()[listed_ - 1].trappedAt;
  return {.state = listHasEnded ? GameState::trapped : game_.state(),
          .moves = game_.moves(),
          .squares = game_.cells(),
          .fault = game_.fault()};
}

std::vector<PlayerStatus> SpaceLeapingJob::players() {
  std::vector<PlayerStatus> players;
  for (const SpaceLeaping::Player& player : game_.players()) {
    players.push_back({player.cells, labelAt(player.at), player.trappedAt.value_or(unbounded)});
  }
  return players;
}

CellTerms SpaceLeapingJob::list(std::size_t owner) {
  assert(!keepsHops_ && (listed_ == 0 || listed_ == owner));
  const Cell& at = game_.players()[owner - 1].at;
  CellTerms terms;
  if (std::exchange(listed_, owner) == 0) terms.add(at, labelAt(at), 0);
  for (int made = 0; made < movesPerSlice; ++made) {
    const std::optional<std::size_t> player = game_.step();
    if (!player) break;
    if (*player == owner - 1) terms.add(at, labelAt(at), static_cast<double>(game_.moves()));
  }
  return terms;
}

std::unique_ptr<Volume> SpaceLeapingJob::volume(const Box& blocks, int shift, std::int64_t until) const {
  assert(keepsHops_);
  return std::make_unique<Scan>(*this, blocks, shift, until);
}

std::vector<Cell> SpaceLeapingJob::starts() const {
  std::vector<Cell> cells;
  for (const SpaceLeaping::Player& player : game_.players()) cells.push_back(player.start);
  return cells;
}

std::vector<Cell> SpaceLeapingJob::ends() const {
  std::vector<Cell> cells;
  for (const SpaceLeaping::Player& player : game_.players()) cells.push_back(player.at);
  return cells;
}

std::vector<SpaceLeapingJob::Hop> SpaceLeapingJob::hops(std::int64_t first, std::int64_t last) const {
  assert(keepsHops_ && first >= 1);
  std::vector<Hop> hops;
  for (std::int64_t move = first; move <= std::min(last, game_.moves()); ++move) hops.push_back(hop(move));
  return hops;
}

void SpaceLeapingJob::read(Stamp stamp, CellVisit& visit) const {
  visit.move = timeOf(stamp);
  // Players who start together leave that cell to the first. Those who start apart do so in the order of the cells.
  visit.player = visit.move > 0 ? hop(visit.move).player : static_cast<std::int32_t>(visit.label) - rules().base + 1;
}

}  // namespace knightwalk
