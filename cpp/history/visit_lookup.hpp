#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "history/recording.hpp"

namespace knightwalk {

/// Finds the move that first visited each of a few squares, among the moves that a recording still keeps.
class VisitLookup {
 public:
  /// The recording must outlive the lookup.
  VisitLookup(Recording& recording, std::vector<Square> squares);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  std::span<const Square> squares() const { return squares_; }
  /// One for each square: 0 for the start, and `unbounded` where no move was found.
  std::span<const std::int64_t> moves() const { return moves_; }

 private:
  static std::size_t slotOf(Square square) { return static_cast<std::size_t>((square.y & 31) << 5 | (square.x & 31)); }
  /// Says whether the chunk had to be read.
  bool search(std::int64_t chunk);

  Journal& journal_;
  std::vector<Square> squares_;
  std::vector<std::int64_t> moves_;
  /// Set for the slot of every square asked about, which rules out nearly all others with one look.
  std::bitset<1024> wanted_;
  Rect area_;
  std::int64_t chunk_ = 0;
};

}  // namespace knightwalk
