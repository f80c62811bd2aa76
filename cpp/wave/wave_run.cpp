#include "wave/wave_run.hpp"

#include <algorithm>
#include <cmath>

namespace knightwalk {
namespace {

constexpr std::size_t squaresPerSlice = 1'000'000;
/// A move costs about as much as this many squares, however small its board.
constexpr std::size_t squaresPerMove = 200;
/// The largest picture has 3,000 cells a side, at four bytes each.
constexpr std::size_t pictureBytes = 40'000'000;
/// Checkpoints take no more memory than this, and have at least this much work between them.
constexpr double checkpointBytes = 64e6;
constexpr double leastCheckpointSpacing = 3e7;

}  // namespace

WaveRun::WaveRun(const WaveRules& rules, const WaveRequest& request, const RunOptions& options)
    : Run(options, options.keeping == Keeping::everything ? pictureBytes : 0),
      ids_{request.walker},
      limit_(request.limit),
      room_(request.limit) {
  if (request.hasBoth) ids_.push_back(request.walker == WalkerId::quantum ? WalkerId::random : WalkerId::quantum);
  for (;; room_ = room_ * 7 / 8) {
    const WaveBoard& board = board_.emplace(rules, room_);
    const std::size_t walkerBytes = ids_.size() * Walker::bytesOn(board);
    if (ownBudget().take(board.size() + walkerBytes)) {
      const double checkpoints = std::floor(checkpointBytes / static_cast<double>(walkerBytes));
      checkpointSpacing_ = std::max(leastCheckpointSpacing, workUntil(room_) / (checkpoints + 1));
      return;
    }
    if (room_ == 0 || rules.board) break;
  }
  failure_ = RunState::outOfMemory;
}

double WaveRun::workUntil(std::int32_t move) const {
  const Rect area = board_->area();
  const double whole = static_cast<double>(area.width()) * area.height();
  const double growth = 2.0 * board_->rules().piece.reach();
  const double growing = board_->rules().isEverywhere ? 0 : std::min<double>(move, area.width() / growth);
  return growth * growth * growing * growing * growing / 3 + whole * (move - growing);
}

/// Does a slice of the work that comes before the first move, and says whether more is left.
bool WaveRun::prepare() {
  if (board_->survey()) return true;
  if (board_->fault()) {
    failure_ = RunState::faulted;
  } else if (board_->rules().isEverywhere && board_->openingLeaps() == 0) {
    failure_ = RunState::trapped;
  } else {
    for (const WalkerId id : ids_) tracks_.push_back({Walker(*board_, id)});
    for (Track& track : tracks_) track.measures.push_back(track.walker.measure());
  }
  return status().state == RunState::running;
}

bool WaveRun::advance() {
  if (status().state != RunState::running) return false;
  if (!isReady()) return prepare();
  if (seek(moves_)) return true;
  for (std::size_t work = 0; work < squaresPerSlice && status().state == RunState::running;) work += makeMove();
  return status().state == RunState::running;
}

std::size_t WaveRun::makeMove() {
  ++moves_;
  const bool isKept = keeps(Keeping::everything);
  const bool isCheckpoint = isKept && moves_ < room_ &&
                            workUntil(moves_) - workUntil(lastCheckpoint_) > checkpointSpacing_ &&
                            ownBudget().take(ids_.size() * Walker::bytesOn(*board_));
  if (isCheckpoint) lastCheckpoint_ = moves_;
  std::size_t work = squaresPerMove;
  for (Track& track : tracks_) {
    work += track.walker.step();
    if (isKept || status().state != RunState::running) track.measures.push_back(track.walker.measure());
    if (isCheckpoint) track.checkpoints.push_back(track.walker);
  }
  return work;
}

RunStatus WaveRun::status() const {
  RunState state = RunState::running;
  if (isReady() && moves_ >= room_) state = RunState::outOfMemory;
  if (isReady() && moves_ >= std::min<std::int64_t>(goal_, limit_)) state = RunState::outOfMoves;
  const WaveRules& rules = board_->rules();
  const Rect reached =
      rules.isEverywhere ? board_->area() : board_->area() & Rect::around(rules.start, moves_ * rules.piece.reach());
  return {failure_.value_or(state), moves_, std::int64_t{reached.width()} * reached.height(), board_->fault()};
}

void WaveRun::setOutFor(Track& track, std::int32_t move) const {
  const auto costFrom = [&](const Walker& walker) {
    if (walker.moves() > move && !walker.canStepBack()) return never;
    return std::abs(workUntil(move) - workUntil(walker.moves()));
  };
  const Walker* nearest = &track.walker;
  for (const Walker& checkpoint : track.checkpoints) {
    if (costFrom(checkpoint) < costFrom(*nearest)) nearest = &checkpoint;
  }
  if (workUntil(move) < costFrom(*nearest)) {
    track.walker.restart();
  } else if (nearest != &track.walker) {
    track.walker = *nearest;
  }
}

bool WaveRun::seek(std::int32_t move) {
  assert(move >= 0 && move <= moves_);
  std::size_t work = 0;
  for (Track& track : tracks_) {
    setOutFor(track, move);
    for (Walker& walker = track.walker; walker.moves() != move;) {
      if (work >= squaresPerSlice) return true;
      work += squaresPerMove + (walker.moves() < move ? walker.step() : walker.stepBack());
    }
  }
  return false;
}

Measure WaveRun::measureAt(std::size_t index, std::int32_t move) const {
  const std::vector<Measure>& measures = tracks_[index].measures;
  return keeps(Keeping::everything) ? measures[static_cast<std::size_t>(move)] : measures.back();
}

}  // namespace knightwalk
