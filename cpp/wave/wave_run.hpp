#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "run/run.hpp"
#include "wave/walker.hpp"

namespace knightwalk {

/// One walker, or both in step, taken to a number of moves. A run that keeps `everything` measures every move, and can
/// `seek` any that it has made. It is `trapped` if it starts everywhere and no square has a leap.
///
/// A wave is too large to keep twice, so seeking moves the walkers themselves, and `advance` first brings them back.
/// A walker sets out from wherever is nearest: where it is, the start, or a checkpoint.
class WaveRun final : public Run {
 public:
  /// If memory is short, the run has room for fewer moves than the request's limit, and stops there.
  WaveRun(const WaveRules& rules, const WaveRequest& request, const RunOptions& options);

  void aimAt(std::int64_t goal) override { goal_ = goal; }
  bool advance() override;
  RunStatus status() const override;

  /// Whether the walkers exist. Until then, nothing below may be called.
  bool isReady() const { return !tracks_.empty(); }
  /// Does a slice of the work of taking the walkers to a move that has been made, and says whether more is left.
  bool seek(std::int32_t move);
  /// The request's own walker is the first.
  const Walker& walker(std::size_t index) const { return tracks_[index].walker; }
  /// A run that does not keep everything has a measure only for the move on which it has stopped.
  Measure measureAt(std::size_t index, std::int32_t move) const;

 private:
  struct Track {
    Walker walker;
    std::vector<Measure> measures{};
    /// Copies of the walker, in order of their moves.
    std::vector<Walker> checkpoints{};
  };

  bool prepare();
  std::size_t makeMove();
  /// The squares in reach, summed over the moves up to this one. It estimates the work of getting there.
  double workUntil(std::int32_t move) const;
  void setOutFor(Track& track, std::int32_t move) const;

  std::vector<WalkerId> ids_;
  std::int32_t limit_;
  /// The most moves for which there is memory.
  std::int32_t room_;
  std::optional<WaveBoard> board_;
  /// This is set if the run could not begin.
  std::optional<RunState> failure_;
  std::vector<Track> tracks_;
  std::int64_t goal_ = 0;
  std::int32_t moves_ = 0;
  double checkpointSpacing_ = 0;
  std::int32_t lastCheckpoint_ = 0;
};

}  // namespace knightwalk
