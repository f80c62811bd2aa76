#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "game/game.hpp"
#include "game/solid/cell_numbering.hpp"
#include "game/solid/solid.hpp"
#include "game/solid/volume.hpp"

// What the placing game and the leaping game in a solid share.
namespace knightwalk {

/// The most shells that a placing game counts.
constexpr std::int32_t maxPlacingShells = 200;

/// The rules of a game in a solid, whose `rings` are shells.
struct SolidRules : GameRules<SolidPiece> {
  Solid solid;

  /// Gives nothing if a value is out of range.
  static std::optional<SolidRules> of(const GameRequest<Cell>& request, Solid solid) {
    auto rules = GameRules::of(request, [&](std::span<const Cell> leaps) { return SolidPiece::of(leaps, solid); });
    if (!rules || request.rings > maxPlacingShells) return std::nullopt;
    return SolidRules{std::move(*rules), solid};
  }
};

/// A cell with its label, and who took it on which move.
struct CellVisit {
  Cell cell;
  std::int64_t label = 0;
  /// The player that took the cell, or 0 for nobody.
  std::int32_t player = 0;
  std::int64_t move = unbounded;
};

class SolidRun : public GameRun {
 public:
  /// No volume has more blocks than a cube this wide.
  static constexpr std::int32_t widestVolume = 256;

  /// Gives, for each shell reached, the first move that lands in it or beyond.
  virtual std::vector<double> arrivals() const = 0;

  // The members below are only for a run that keeps everything. The run must outlive its volumes.

  /// The volume may leave out the moves after `until`.
  virtual std::unique_ptr<Volume> volume(const Box& blocks, int shift, std::int64_t until) const = 0;

  /// Reads a cell from a finished volume of single cells that holds it. Gives nothing if the cell has no number.
  std::optional<CellVisit> visit(const Volume& volume, Cell cell) const {
    const std::optional<std::int64_t> number = numbering_.numberAt(cell);
    if (!number) return std::nullopt;
    CellVisit visit{cell, rules_.labelOf(*number)};
    if (ownerOf(volume.at(cell)) != 0) read(volume.at(cell), visit);
    return visit;
  }

  const std::vector<Cell>& movesOf(std::size_t player) const { return rules_.pieces[player - 1].moves; }

 protected:
  SolidRun(SolidRules rules, const RunOptions& options)
      : GameRun(options, headroomFor(rules, options.keeping)), rules_(std::move(rules)), numbering_(rules_.solid) {}

  /// Fills in the player and the move that a stamp stands for.
  virtual void read(Stamp stamp, CellVisit& visit) const = 0;

  const SolidRules& rules() const { return rules_; }
  /// The cell must have a number.
  std::int64_t numberAt(Cell cell) const { return *numbering_.numberAt(cell); }
  std::int64_t labelAt(Cell cell) const { return rules_.labelOf(numberAt(cell)); }
  /// The slices of time that `labelAt` and `visit` have taken so far.
  std::int64_t slicesSpentLabelling() const { return numbering_.work() / CellNumbering::workPerSlice; }

 private:
  /// Gives the bytes to set aside for the largest result that `keeping` allows: the board, or a volume.
  static std::size_t headroomFor(const SolidRules& rules, Keeping keeping) {
    if (keeping == Keeping::board) return Box::around({}, rules.rings).size();
    return keeping == Keeping::everything ? sizeof(Stamp) * widestVolume * widestVolume * widestVolume : 0;
  }

  SolidRules rules_;
  /// Numbering a cell changes only the numbering's cache.
  mutable CellNumbering numbering_;
};

}  // namespace knightwalk
