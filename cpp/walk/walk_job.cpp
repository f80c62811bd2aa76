#include "walk/walk_job.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

/// Room for the rasters and lines of a walk that has run out of memory.
constexpr std::size_t drawingHeadroom = 24'000'000;
/// Enough that the call from JavaScript costs little beside the moves, even the fastest.
constexpr int batchesPerSlice = 8;

}  // namespace

WalkJob::WalkJob(Rules rules, const WalkJobOptions& options)
    : budget_(options.memoryCap, options.recorded ? drawingHeadroom : 0), walk_(std::move(rules), budget_) {
  if (options.recorded) {
    recording_ = std::make_unique<Recording>(walk_.moveCodes(), walk_.rules().start, budget_, options.limits);
  }
}

std::span<const std::uint8_t> WalkJob::makeBatch() {
  if (!recording_) return walk_.advance();
  if (isRunning() && !recording_->reserve()) walk_.stopForMemory();
  if (!isRunning()) return {};
  const std::span<const std::uint8_t> codes = walk_.advance();
  if (!recording_->append(codes)) walk_.stopForMemory();
  assert(recording_->journal().moves() == walk_.totals().moves && recording_->journal().end() == walk_.totals().at);
  return codes;
}

bool WalkJob::advance() {
  const int batches = walk_.rules().choice.slow ? 1 : batchesPerSlice;
  for (int batch = 0; batch < batches; ++batch) makeBatch();
  return isRunning();
}

std::vector<double> WalkJob::nextTerms() {
  Square at = walk_.totals().at;
  const std::span<const std::uint8_t> codes = makeBatch();
  std::vector<double> terms(codes.size());
  for (std::size_t i = 0; i < codes.size(); ++i) {
    at = at + walk_.moveCodes().moveOf(codes[i]);
    terms[i] = static_cast<double>(walk_.rules().labels.at(at));
  }
  return terms;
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
