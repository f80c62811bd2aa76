#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/game_request.hpp"
#include "game/leaping_picture.hpp"
#include "game/leaping_run.hpp"
#include "game/placing_reader.hpp"
#include "game/placing_run.hpp"

// Games with their memory budgets, as users read them: numbers are labels, and players count from 1.
namespace knightwalk {

/// A move of either game.
struct Landing {
  Square square;
  std::int64_t label = 0;
  std::int32_t player = 0;
  std::int64_t move = 0;
};

struct GameExtent {
  std::int32_t fastest = 0;
  std::int32_t slowest = 0;
  std::optional<Landing> latest;
};

struct GamePositions {
  std::vector<Square> squares;
  std::optional<Landing> next;
};

/// Moves of a leaping game, an entry of each list to a move.
struct GameLines {
  std::vector<Square> from;
  std::vector<Square> to;
  std::vector<double> moves;
  std::vector<double> players;

  static GameLines of(std::span<const Leap> leaps);
};

class PlacingJob {
 public:
  /// Unless it keeps everything, it takes no goal beyond `rings`.
  PlacingJob(const GameRules& rules, Keeping keeping, std::int32_t rings);

  PlacingRun& run() { return run_; }
  /// Within `rings`, or as many of them as are settled.
  GameStatus status(std::int32_t rings) const;
  std::vector<PlayerStatus> players(std::int32_t rings) const;
  GameExtent extent(std::int64_t move) const;
  /// See `PlacingLookup::keepersOff`.
  std::vector<Landing> keepersOff(std::size_t player, Square square) const;

 private:
  Landing landingOf(const Placement& piece) const;

  Labels labels_;
  MemoryBudget budget_;
  PlacingRun run_;
};

class LeapingJob {
 public:
  LeapingJob(const GameRules& rules, Keeping keeping);

  LeapingRun& run() { return run_; }
  GameStatus status() const;
  std::vector<PlayerStatus> players() const;
  /// Empty unless it keeps everything, which the rest needs too.
  std::vector<GameMilestone> milestones() const;
  const Trails& trails() const { return *run_.trails(); }
  GamePositions positions(std::int64_t move) const;
  std::unique_ptr<LeapingPicture> picture(const PictureRequest& request);

 private:
  Labels labels_;
  MemoryBudget budget_;
  LeapingRun run_;
  std::optional<TrailSums> spareSums_;
};

/// Lists one owner's squares in chunks, playing a game of its own only as far as it is read.
class TermJob {
 public:
  /// `owner` is a player, or in a placing game 0 for the empty squares. `goal` is in rings or in moves.
  TermJob(const GameRules& rules, std::size_t owner, std::int64_t goal);

  /// Does a slice of the work, and says whether the chunk wants more.
  bool advance();
  const Terms& chunk() const { return chunk_; }
  std::vector<double> labels() const;
  void beginNextChunk();
  /// A leaping game counts as trapped once the owner is.
  GameStatus status() const;

 private:
  Labels labels_;
  std::size_t owner_;
  MemoryBudget budget_{gameMemoryCap};
  std::unique_ptr<PlacingReader> placing_;
  std::unique_ptr<LeapingRun> leaping_;
  Terms chunk_;
};

}  // namespace knightwalk
