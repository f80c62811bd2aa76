#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/piece.hpp"
#include "path/distance_table.hpp"
#include "path/leap_lattice.hpp"

namespace knightwalk {

/// A piece's distances on the endless board with nothing blocked, found with no search of the area between. Offsets
/// must be ones that the piece can travel.
///
/// The squares that a piece reaches form a grid, perhaps a wider one or on a slant. On that grid it is a simpler piece,
/// which reaches every square: the camel is a knight, and the alfil a wazir.
class OpenBoard {
 public:
  /// A sum of longer leaps would outgrow its table.
  static constexpr std::int32_t maxCompoundReach = 32;

  explicit OpenBoard(const Piece& piece);

  /// Does a slice of the work that a sum of leaps needs first, and says whether more is left.
  bool advance() { return table_ && table_->advance(); }
  /// What follows needs this. For a sum of long leaps it stays false.
  bool isReady() const { return isSingleLeap() || (table_ && table_->isReady()); }
  bool isSingleLeap() const { return leap_ != Square{}; }

  std::int64_t distance(Square offset) const;
  /// Quicker than `distance`.
  bool isWithin(Square offset, std::int64_t moves) const;
  /// Every way to make up a shortest route of a single leap.
  std::vector<MoveTally> tallies(Square offset) const;

 private:
  Square onGrid(Square offset) const;

  std::int32_t spacing_;
  bool isSlanted_;
  /// On the grid, with x ≤ y. 0,0 for a sum of leaps.
  Square leap_;
  std::optional<LeapLattice> lattice_;
  std::optional<DistanceTable> table_;
};

}  // namespace knightwalk
