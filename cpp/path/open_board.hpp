#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/piece.hpp"
#include "path/distance_table.hpp"
#include "path/leap_lattice.hpp"

namespace knightwalk {

/// The fewest knight moves that add up to `offset`, on the open, endless board.
std::int32_t knightDistance(Square offset);

/// A piece's distances on the *open board*, which is endless and has nothing blocked. They are found without searching
/// the area between. Every offset must be one that the piece can travel.
///
/// The squares that a piece reaches form a grid, perhaps a wider one or on a slant. On that grid it is a simpler piece,
/// which reaches every square: the camel is a knight, and the alfil a wazir.
class OpenBoard {
 public:
  /// The longest reach on its grid for which a sum of leaps gets a `DistanceTable`. A longer one would outgrow it.
  static constexpr std::int32_t maxCompoundReach = 32;

  explicit OpenBoard(const Piece& piece);

  /// Does a slice of the work of building the table for a sum of leaps, and says whether more is left.
  bool advance() { return table_ && table_->advance(); }
  /// Whether distances may be asked for. For a sum of long leaps this never becomes true.
  bool isReady() const { return isSingleLeap() || (table_ && table_->isReady()); }
  bool isSingleLeap() const { return leap_ != Square{}; }

  std::int64_t distance(Square offset) const;
  /// Whether the distance is at most `moves`, which can be quicker to find than the distance itself.
  bool isWithin(Square offset, std::int64_t moves) const;
  /// Every tally of moves that makes up a shortest route. The piece must be a single leap.
  std::vector<MoveTally> tallies(Square offset) const;

 private:
  /// Converts an offset on the board to one on the piece's grid.
  Square onGrid(Square offset) const;

  std::int32_t spacing_;
  /// Whether the grid is turned by 45 degrees, as a piece's is when it keeps to one colour.
  bool isSlanted_;
  /// The piece's leap on its grid, with x ≤ y, or 0,0 for a sum of leaps.
  Square leap_;
  std::optional<LeapLattice> lattice_;
  std::optional<DistanceTable> table_;
};

}  // namespace knightwalk
