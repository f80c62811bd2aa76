#include "walk/walk_job.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

/// Room for the rasters and lines of a walk that has run out of memory.
constexpr std::size_t drawingHeadroom = 24'000'000;

}  // namespace

WalkJob::WalkJob(Rules rules, const WalkJobOptions& options)
    : budget_(options.memoryCap, options.recorded ? drawingHeadroom : 0), walk_(std::move(rules), budget_) {
  if (options.recorded) {
    recording_ = std::make_unique<Recording>(walk_.moveCodes(), walk_.rules().start, budget_, options.limits);
  }
}

void WalkJob::allow(std::int64_t moves, std::int64_t traps) {
  walk_.allow(moves, traps);
  if (recording_) recording_->setGoal(moves);
}

std::span<const std::uint8_t> WalkJob::makeBatch() {
  if (!recording_) return walk_.advance();
  if (isRunning() && !recording_->reserve()) walk_.stopForMemory();
  if (!isRunning()) return {};
  const std::span<const std::uint8_t> codes = walk_.advance();
  if (!recording_->append(codes)) walk_.stopForMemory();
  if (keptTraps_.squares.size() < maxTrapsKept) addTrapsLeft(keptTraps_, codes);
  assert(recording_->journal().moves() == walk_.totals().moves && recording_->journal().end() == walk_.totals().at);
  return codes;
}

int WalkJob::batchesPerSlice() const {
  // Enough that the call from JavaScript costs little beside the moves, even the fastest.
  constexpr int fastBatches = 8;
  return walk_.rules().customRule || factorises(walk_.rules().choice) ? 1 : fastBatches;
}

bool WalkJob::advance() {
  for (int batch = batchesPerSlice(); batch > 0; --batch) makeBatch();
  return isRunning();
}

std::vector<double> WalkJob::nextTerms() {
  Square at = walk_.totals().at;
  const std::span<const std::uint8_t> codes = makeBatch();
  std::vector<double> terms(codes.size());
  termSquares_.resize(codes.size());
  for (std::size_t i = 0; i < codes.size(); ++i) {
    at = at + walk_.moveCodes().moveOf(codes[i]);
    termSquares_[i] = at;
    terms[i] = static_cast<double>(walk_.rules().labels.at(at));
  }
  return terms;
}

void WalkJob::addTrap(Landings& traps, Square square, std::int64_t move) const {
  traps.squares.push_back(square);
  traps.labels.push_back(static_cast<double>(walk_.rules().labels.at(square)));
  traps.moves.push_back(static_cast<double>(move));
}

void WalkJob::addTrapsLeft(Landings& traps, std::span<const std::uint8_t> codes) const {
  const MoveCodes& moveCodes = walk_.moveCodes();
  if (!moveCodes.hasStepsBack()) return;
  codes = {std::ranges::find_if(codes, [&](std::uint8_t code) { return moveCodes.isStepBack(code); }), codes.end()};
  Square at = walk_.totals().at;
  for (const std::uint8_t code : codes) at = at - moveCodes.moveOf(code);
  std::int64_t move = walk_.totals().moves - std::ssize(codes);
  for (const std::uint8_t code : codes) {
    if (moveCodes.isStepBack(code)) addTrap(traps, at, move);
    at = at + moveCodes.moveOf(code);
    ++move;
  }
}

void WalkJob::addLastTrap(Landings& traps) const {
  if (!isRunning() && walk_.totals().stuck) addTrap(traps, walk_.totals().at, walk_.totals().moves);
}

Landings WalkJob::nextTraps() {
  Landings traps;
  for (int batch = batchesPerSlice(); batch > 0; --batch) addTrapsLeft(traps, makeBatch());
  addLastTrap(traps);
  return traps;
}

Landings WalkJob::firstTraps(std::size_t count) const {
  Landings traps = keptTraps_;
  addLastTrap(traps);
  count = std::min({count, maxTrapsKept, traps.squares.size()});
  traps.squares.resize(count);
  traps.labels.resize(count);
  traps.moves.resize(count);
  return traps;
}

WalkStatus WalkJob::status() const {
  const WalkTotals& totals = walk_.totals();
  const Labels& labels = walk_.rules().labels;
  return {.state = totals.state,
          .moves = totals.moves,
          .squares = totals.squares,
          .last = labels.at(totals.at),
          .largest = labels.ofNumber(totals.largest),
          .traps = totals.traps,
          .at = totals.at,
          .stuck = totals.stuck,
          .firstKept = recording_ ? recording_->journal().firstMove() : 0};
}

std::vector<Recording::Milestone> WalkJob::milestones() const {
  std::vector<Recording::Milestone> all;
  if (!recording_) return all;
  for (const Recording::Milestone& milestone : recording_->milestones()) all.push_back(milestone);
  all.push_back({walk_.totals().moves, recording_->bounds()});
  return all;
}

Recording& WalkJob::recording() {
  assert(recording_);
  return *recording_;
}

}  // namespace knightwalk
