#include "walk/walk_run.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

/// This is room for the rasters and lines of a walk that has run out of memory.
constexpr std::size_t drawingHeadroom = 24'000'000;

}  // namespace

WalkRun::WalkRun(Rules rules, const RunOptions& options, const RecordingLimits& limits)
    : Run(options, options.keeping == Keeping::everything ? drawingHeadroom : 0), walk_(std::move(rules), ownBudget()) {
  if (keeps(Keeping::everything)) {
    recording_ = std::make_unique<Recording>(walk_.moveCodes(), walk_.rules().start, ownBudget(), limits);
  }
  if (keeps(Keeping::terms)) addTerm(terms(), walk_.rules().start, 0);
}

void WalkRun::aimAt(std::int64_t moves, std::int64_t deadEnds) {
  walk_.aimAt(moves, deadEnds);
  if (recording_) recording_->setGoal(moves);
}

void WalkRun::makeBatch() {
  if (recording_ && !recording_->reserve()) walk_.stopForMemory();
  if (!isRunning()) return;
  const std::span<const std::uint8_t> codes = walk_.advance();
  if (keeps(Keeping::terms)) addLandings(terms(), codes);
  if (keeps(Keeping::traps)) {
    addTrapsLeft(terms(), codes);
    addLastTrap(terms());
  }
  if (!recording_) return;
  if (!recording_->append(codes)) walk_.stopForMemory();
  if (keptTraps_.labels.size() < maxTrapsKept) addTrapsLeft(keptTraps_, codes);
  assert(recording_->journal().moves() == walk_.totals().moves && recording_->journal().end() == walk_.totals().at);
}

bool WalkRun::advance() {
  // Eight batches are enough that the call from JavaScript costs little beside the moves, even the fastest.
  const int batches = walk_.rules().customRule || factorises(walk_.rules().choice) ? 1 : 8;
  for (int batch = 0; batch < batches && isRunning(); ++batch) makeBatch();
  return isRunning();
}

void WalkRun::addTerm(Terms& terms, Square square, std::int64_t move) const {
  terms.add(square, walk_.rules().labels.at(square), static_cast<double>(move));
}

void WalkRun::addLandings(Terms& terms, std::span<const std::uint8_t> codes) const {
  Square at = walk_.totals().at;
  for (const std::uint8_t code : codes) at = at - walk_.moveCodes().moveOf(code);
  std::int64_t move = walk_.totals().moves - std::ssize(codes);
  for (const std::uint8_t code : codes) {
    at = at + walk_.moveCodes().moveOf(code);
    addTerm(terms, at, ++move);
  }
}

void WalkRun::addTrapsLeft(Terms& traps, std::span<const std::uint8_t> codes) const {
  const MoveCodes& moveCodes = walk_.moveCodes();
  if (!moveCodes.hasStepsBack()) return;
  codes = {std::ranges::find_if(codes, [&](std::uint8_t code) { return moveCodes.isStepBack(code); }), codes.end()};
  Square at = walk_.totals().at;
  for (const std::uint8_t code : codes) at = at - moveCodes.moveOf(code);
  std::int64_t move = walk_.totals().moves - std::ssize(codes);
  for (const std::uint8_t code : codes) {
    if (moveCodes.isStepBack(code)) addTerm(traps, at, move);
    at = at + moveCodes.moveOf(code);
    ++move;
  }
}

void WalkRun::addLastTrap(Terms& traps) const {
  if (!isRunning() && walk_.totals().stuck) addTerm(traps, walk_.totals().at, walk_.totals().moves);
}

Terms WalkRun::firstTraps(std::size_t count) const {
  Terms traps = keptTraps_;
  addLastTrap(traps);
  count = std::min({count, maxTrapsKept, traps.labels.size()});
  traps.labels.resize(count);
  traps.coordinates.resize(2 * count);
  traps.moves.resize(count);
  return traps;
}

RunStatus WalkRun::status() const {
  const WalkTotals& totals = walk_.totals();
  return {totals.state, totals.moves, totals.squares, walk_.fault()};
}

WalkDetails WalkRun::details() const {
  const WalkTotals& totals = walk_.totals();
  const Labels& labels = walk_.rules().labels;
  return {.last = labels.at(totals.at),
          .largest = labels.ofNumber(totals.largest),
          .traps = totals.traps,
          .at = totals.at,
          .stuck = totals.stuck,
          .firstKept = recording_ ? recording_->journal().firstMove() : 0};
}

std::vector<Recording::Milestone> WalkRun::milestones() const {
  std::vector<Recording::Milestone> all;
  if (!recording_) return all;
  for (const Recording::Milestone& milestone : recording_->milestones()) all.push_back(milestone);
  all.push_back({walk_.totals().moves, recording_->bounds()});
  return all;
}

Recording& WalkRun::recording() {
  assert(recording_);
  return *recording_;
}

}  // namespace knightwalk
