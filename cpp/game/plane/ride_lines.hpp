#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/attacks.hpp"
#include "board/lines.hpp"
#include "game/plane/stretch.hpp"
#include "game/plane/strip.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// The squares that one player's pieces attack by one ride.
///
/// A line is all the squares that differ by multiples of the ride's step. Only the pieces that attack more of a line
/// than those before them are kept: its first piece, or if the ride goes one way, each piece that is furthest back.
class RideLines {
 public:
  struct Rider {
    Square square;
    std::int64_t move = 0;
  };

  explicit RideLines(Ride ride);

  /// Whether a piece on the square would attack nothing new.
  bool isCovered(Square square) const {
    const std::size_t slot = slotOf(square);
    return isTaken(slot) && (!ride_.isOneWay || isAhead(square, riders_[latest_[slot]].rider));
  }
  /// Adds a piece on a square that is not covered, and says whether the budget had room.
  [[nodiscard]] bool add(Rider rider, MemoryBudget& budget);

  /// Of some empty squares of a stretch, gives those that are attacked.
  StripBits attackedAmong(const Stretch& stretch, StripBits squares) const;
  /// Whether a stretch of any length lies on one line, which attacks all of it.
  bool attacksWhole(const Stretch& stretch) const;
  /// The earliest piece to attack a square, of those that are kept.
  std::optional<Rider> firstAttacker(Square square) const;

 private:
  struct Kept {
    Rider rider;
    /// The index in `riders_` of the line's piece before this one, or 0.
    std::uint32_t earlier = 0;
  };

  /// A line that has no slot yet gets one that is out of range.
  std::size_t slotOf(Square square) const {
    return static_cast<std::size_t>(lines_.through(square)) + latest_.size() / 2;
  }
  bool isTaken(std::size_t slot) const { return slot < latest_.size() && (taken_[slot / 64] >> slot % 64 & 1U) != 0; }
  /// Gives `isTaken` for 64 slots in a row.
  StripBits takenFrom(std::size_t slot) const;
  bool isAhead(Square square, const Rider& rider) const {
    const Square offset = square - rider.square;
    return offset.x * ride_.step.x + offset.y * ride_.step.y > 0;
  }
  [[nodiscard]] bool widen(MemoryBudget& budget);

  Ride ride_;
  Lines lines_;
  /// For each line, the index in `riders_` of its latest piece, or 0. Line 0 is in the middle.
  std::vector<std::uint32_t> latest_;
  /// A bit for each entry of `latest_` that is not 0.
  std::vector<StripBits> taken_;
  /// The first entry is not used.
  std::vector<Kept> riders_{1};
};

}  // namespace knightwalk
