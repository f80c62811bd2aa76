#pragma once

#include "game/solid/solid_placing.hpp"
#include "game/solid/solid_run.hpp"

namespace knightwalk {

/// Goes through the settled cells of a placing game in order. The game does not store when a cell was taken, so this
/// class works that out by counting each player's pieces as it goes.
class PlacedCells {
 public:
  /// The game must keep its owners, and must have settled the shells before `shell`.
  PlacedCells(const SolidPlacing& game, std::int32_t shell);

  const CellCursor& cursor() const { return cursor_; }
  /// The cell's owner counts from 1, and 0 is nobody.
  std::size_t owner() const { return game_.ownerOf(cursor_.number()); }
  /// Gives the round in which the cell was taken. Rounds count from 0, and each player moves once in a round. For an
  /// empty cell, gives the first round that begins with every player past that cell.
  std::int64_t round() const { return owner() == 0 ? most_ + 1 : placed_[owner() - 1]; }
  void step();

 private:
  const SolidPlacing& game_;
  CellCursor cursor_;
  std::vector<std::int64_t> placed_;
  std::int64_t most_ = 0;
};

/// Lists the owner of each cell in a cube that encloses a placing game's shells, in the order of `Box::indexOf`. An
/// owner is a player counted from 1, 0 for an empty cell, or `outside` for a cell beyond the shells.
class SolidBoard {
 public:
  static constexpr std::uint8_t outside = 255;

  /// The shells must be settled.
  SolidBoard(const SolidPlacing& game, std::int32_t shells);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  std::span<const std::uint8_t> owners() const { return owners_; }

 private:
  Box box_;
  PlacedCells cells_;
  std::vector<std::uint8_t> owners_;
};

/// Runs a placing game in a solid. Its volumes give each cell a `Stamp` (see volume.hpp) whose time is
/// `PlacedCells::round`, and whose owner is 0 if the cell was left empty.
class SolidPlacingRun final : public SolidRun {
 public:
  SolidPlacingRun(SolidRules given, const RunOptions& options);

  void aimAt(std::int64_t shells) override;
  bool advance() override;
  RunStatus status() const override;
  Standings standings() const override;
  std::vector<double> arrivals() const override;
  std::unique_ptr<Volume> volume(const Box& blocks, int shift, std::int64_t until) const override;

  /// The board holds the shells that are settled.
  std::unique_ptr<SolidBoard> board() const { return std::make_unique<SolidBoard>(game_, shells()); }

  /// Gives the earliest piece in the settled shells that kept a player off a cell. Players count from 1. For an empty
  /// cell, such a piece is missing only if the attackers lie beyond the settled shells. The run must keep everything.
  std::optional<CellVisit> firstAttackerOf(std::size_t player, Cell cell) const;

 private:
  /// The earliest of a player's pieces in the settled shells that attacks a cell. Players count from 0 here.
  std::optional<CellVisit> firstAttackBy(std::size_t player, Cell cell) const;
  bool isSettled(Cell cell) const { return shellOf(game_.solid(), cell) <= shells(); }
  std::int64_t moveAt(std::size_t player, Cell cell) const {
    return game_.moveAt(player, shellOf(game_.solid(), cell), numberAt(cell));
  }
  void read(Stamp stamp, CellVisit& visit) const override;
  /// Whether terms are kept, and some of the settled cells have not been listed.
  bool isListing() const { return listed_ && listed_->cursor().shell() <= shells(); }
  void listCells();
  /// The shells aimed at, or as many as are settled.
  std::int32_t shells() const { return std::min(goal_, game_.settled()); }

  SolidPlacing game_;
  std::int32_t goal_ = 0;
  std::optional<PlacedCells> listed_;
};

}  // namespace knightwalk
