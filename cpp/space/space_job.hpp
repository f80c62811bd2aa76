#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "space/cell_numbering.hpp"
#include "space/space_rules.hpp"
#include "space/volume.hpp"
#include "support/memory_budget.hpp"

// Games in solids with their memory budgets, as users read them: numbers are labels, and players count from 1.
namespace knightwalk {

/// Some of one owner's cells in order, an entry of each list to a cell.
struct CellTerms {
  std::vector<Cell> cells;
  std::vector<double> labels;
  std::vector<double> moves;

  void add(Cell cell, std::int64_t label, double move) {
    cells.push_back(cell);
    labels.push_back(static_cast<double>(label));
    moves.push_back(move);
  }
};

/// What a game makes of one cell.
struct CellVisit {
  Cell cell;
  std::int64_t label = 0;
  /// 0 for nobody.
  std::int32_t player = 0;
  std::int64_t move = unbounded;
};

class SpaceJob {
 public:
  /// No volume has more blocks than a cube this wide.
  static constexpr std::int32_t widestVolume = 256;

  SpaceJob(const SpaceJob&) = delete;
  SpaceJob& operator=(const SpaceJob&) = delete;
  virtual ~SpaceJob() = default;

  /// The goal is in shells or in moves.
  virtual void aimAt(std::int64_t goal) = 0;
  /// Does a slice of the work, and says whether more is left.
  virtual bool advance() = 0;
  virtual GameStatus status() const = 0;
  virtual std::vector<PlayerStatus> players() = 0;
  /// For each shell reached, the first move that lands in it or beyond.
  virtual std::vector<double> arrivals() const = 0;

  /// In place of `advance`: plays a slice, and gives the cells of one owner that it adds. 0 is the empty cells. The
  /// list is whole once `status` is no longer `running`.
  virtual CellTerms list(std::size_t owner) = 0;

  // The rest is only for a job that keeps everything. The job must outlive its volumes.

  /// Leaves out some or all of the moves after `until`.
  virtual std::unique_ptr<Volume> volume(const Box& blocks, int shift, std::int64_t until) const = 0;
  /// Takes a finished volume of single cells that holds `cell`. Nothing if the cell has no number.
  std::optional<CellVisit> visit(const Volume& volume, Cell cell);
  const std::vector<Cell>& movesOf(std::size_t player) const { return rules_.pieces[player - 1].moves; }

 protected:
  SpaceJob(SpaceRules rules, Keeping keeping);

  /// Fills in the player and the move.
  virtual void read(Stamp stamp, CellVisit& visit) const = 0;

  const SpaceRules& rules() const { return rules_; }
  MemoryBudget& budget() { return budget_; }
  /// The cell must have a number.
  std::int64_t labelAt(Cell cell) { return rules_.labelOf(*numbering_.numberAt(cell)); }

 private:
  SpaceRules rules_;
  MemoryBudget budget_;
  CellNumbering numbering_;
};

}  // namespace knightwalk
