#pragma once

#include <array>
#include <cassert>
#include <span>
#include <vector>

#include "game/plane/strip.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// The rings of a placing game that can still change or have yet to be read: a band that moves outwards.
///
/// Each strip has a few words in a row: the digits of its `Owners`, then for each player the squares that it attacks.
class OpenRings {
 public:
  /// The budget must outlive the object.
  OpenRings(std::size_t players, MemoryBudget& budget);

  /// Opens the rings up to `ring`, and says whether the budget had room.
  [[nodiscard]] bool openThrough(std::int32_t ring);
  void closeBefore(std::int32_t ring);
  std::int32_t first() const { return first_; }
  std::int32_t end() const { return static_cast<std::int32_t>(rings_.size()); }

  std::size_t digits() const { return digits_; }
  std::size_t wordsPerStrip() const { return wordsPerStrip_; }
  /// Gives a strip's words, which are followed by those of the next strip on the same side.
  const StripBits* wordsOf(const Strip& strip) const { return wordsAt(strip); }
  Owners ownersOf(const Strip& strip) const { return Owners::read(wordsOf(strip), digits_); }

  /// Players count from 0.
  void occupy(const Strip& strip, StripBits pieces, std::size_t player);
  /// Marks what the pieces attack from ring `innermost` outwards. `moves` must have every symmetry of the square.
  void attack(const Strip& strip, StripBits pieces, std::size_t player, std::span<const Square> moves,
              std::int32_t innermost);

 private:
  struct Ring {
    std::vector<StripBits> words;
    /// Where the strip of index 0 lies on each side.
    std::array<StripBits*, 4> middles{};
  };

  StripBits* wordsAt(const Strip& strip) const {
    assert(strip.ring >= first_ && strip.ring < end());
    return rings_[static_cast<std::size_t>(strip.ring)].middles[strip.side] +
           strip.index * static_cast<std::ptrdiff_t>(wordsPerStrip_);
  }
  void attackNearCorner(const Strip& strip, StripBits pieces, std::size_t word, Square move, std::int32_t innermost);

  MemoryBudget& budget_;
  std::size_t digits_;
  std::size_t wordsPerStrip_;
  /// This is indexed by ring, and the entries before `first_` are empty.
  std::vector<Ring> rings_;
  std::int32_t first_ = 0;
};

}  // namespace knightwalk
