#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "board/cell.hpp"
#include "board/square.hpp"
#include "rule/custom_rule.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// A run is `settled` when a placing game has reached its goal, and `trapped` when no piece has a move.
enum class RunState : std::uint8_t { running, settled, trapped, outOfMoves, outOfMemory, outOfBudget, atEdge, faulted };

/// The most memory that one run may use.
constexpr std::size_t runMemoryCap = 360'000'000;

/// Stands for the move number of a square that is never taken.
constexpr double never = std::numeric_limits<double>::infinity();

/// What a run keeps besides its totals.
enum class Keeping : std::uint8_t {
  totals,
  /// The squares of one player, until they are taken with `takeTerms`.
  terms,
  /// The squares on which a walk's piece has no move to make.
  traps,
  /// The owners of a placing game's squares.
  board,
  /// All that is needed to draw the run at any move, and to take it further.
  everything
};

struct RunOptions {
  Keeping keeping = Keeping::totals;
  /// The player whose terms are kept, from 1. In a placing game, 0 stands for the empty squares.
  std::size_t player = 1;
  std::size_t memoryCap = runMemoryCap;
};

struct RunStatus {
  RunState state = RunState::running;
  std::int64_t moves = 0;
  /// The squares visited, or those within a placing game's settled rings.
  std::int64_t squares = 0;
  /// Why the run has `faulted`.
  Fault fault{};
};

/// Some squares of a sequence in order, with an entry of `labels` and of `moves` for each.
struct Terms {
  std::vector<double> labels;
  /// The coordinates run x, y, x, y, ..., or in a solid x, y, z, ...
  std::vector<std::int32_t> coordinates;
  /// The moves that had been made by all players once each square was taken.
  std::vector<double> moves;

  void add(Square square, std::int64_t label, double move) {
    labels.push_back(static_cast<double>(label));
    coordinates.push_back(square.x);
    coordinates.push_back(square.y);
    moves.push_back(move);
  }
  void add(Cell cell, std::int64_t label, double move) {
    add(Square{cell.x, cell.y}, label, move);
    coordinates.push_back(cell.z);
  }
  friend bool operator==(const Terms&, const Terms&) = default;
};

/// A walk, a game or a wave as users read it: numbers are labels, and players count from 1. A run is taken to a goal a
/// slice of time at a time, within its own memory budget, and can then be given a further goal.
class Run {
 public:
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  /// The goal is in rings if players place, and otherwise in moves. A goal that the run has passed only stops it.
  virtual void aimAt(std::int64_t goal) = 0;
  /// Does a slice of the work, and says whether more is left.
  virtual bool advance() = 0;
  virtual RunStatus status() const = 0;

  std::size_t termCount() const { return terms_.labels.size(); }
  /// Gives the terms that have been kept since the last call.
  Terms takeTerms() { return std::exchange(terms_, {}); }

  const MemoryBudget& budget() const { return budget_; }

 protected:
  /// `headroom` is the memory that must stay free for the largest picture or board that can be asked of the run.
  Run(const RunOptions& options, std::size_t headroom) : options_(options), budget_(options.memoryCap, headroom) {}

  bool keeps(Keeping keeping) const { return options_.keeping == keeping; }
  std::size_t listedPlayer() const { return options_.player; }
  MemoryBudget& ownBudget() { return budget_; }
  Terms& terms() { return terms_; }

 private:
  RunOptions options_;
  MemoryBudget budget_;
  Terms terms_;
};

}  // namespace knightwalk
