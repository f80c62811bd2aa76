#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "board/numbering.hpp"
#include "game/plane/stretch.hpp"
#include "game/plane/strip.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// A set of squares in a tile of 64 by 64, a word to a line.
using TileBits = std::array<StripBits, 64>;

/// Counts the squares in each cell of 2^shift by 2^shift, for a shift from 1 to 6. `counts` gets 4096 / 4^shift of
/// them: first the cells of the lowest lines, from the lowest bits up.
void countCells(const TileBits& lines, int shift, std::span<std::uint16_t> counts);

/// The owners of the settled squares of a placing game, in tiles of 64 by 64.
///
/// Far out most games are flat or periodic, so equal tiles are stored once. A tile is 64 lines of 64 squares that run
/// the way a square ring does there, which lets most stretches be stored as one line.
class OwnerTiles {
 public:
  static constexpr int tileShift = 6;
  /// A full tile knows each player's count in cells of this shift and of those up to `tileShift`.
  static constexpr int countedShift = 4;

  class Tile {
   public:
    Owners line(int index) const { return Owners::read(&words_[static_cast<std::size_t>(index) * digits_], digits_); }
    bool isFull() const { return !counts_.empty(); }
    /// Gives a player's counts in the order of `countCells`. The tile must be full. Players count from 0.
    std::span<const std::uint16_t> counts(std::size_t player, int shift) const;

   private:
    friend class OwnerTiles;
    std::vector<StripBits> words_;
    std::size_t digits_ = 0;
    std::vector<std::uint16_t> counts_;
    std::uint64_t hash_ = 0;
    Tile* nextInBucket_ = nullptr;
  };

  /// Whether the lines of the tile at a place are columns, from the left. If not they are rows, from the bottom.
  static bool isUpright(Square place) { return bandOf(place.x) > bandOf(place.y); }
  static Rect squaresOf(Square place) { return Grid{{place, place}, tileShift}.squares(); }

  /// The budget must outlive the object.
  OwnerTiles(const Numbering& numbering, std::size_t players, MemoryBudget& budget);
  OwnerTiles(const OwnerTiles&) = delete;
  OwnerTiles& operator=(const OwnerTiles&) = delete;

  /// The last ring stored; -1 at first.
  std::int32_t lastRing() const { return lastRing_; }
  /// Makes room for the next ring, if the budget has it.
  [[nodiscard]] bool reserve();
  /// Stores a stretch of the next ring that lies in one tile. `digits` are those of its `Owners`.
  void store(const Stretch& stretch, const StripBits* digits);
  /// Ends the next ring, once all its squares are stored.
  void endRing() { ++lastRing_; }
  /// Processes a few newly filled tiles, and says whether there were any. Each is replaced by an equal tile if one is
  /// stored, or else has its pieces counted.
  bool tidy();

  /// A tile's `place` is any of its squares divided by 64. At least one of its squares must be stored.
  const Tile& tileAt(Square place) const { return *tiles_[indexOf(place)]; }
  /// The owners of the tile at a place, a byte to a square, row by row from the bottom.
  std::array<std::uint8_t, 64 * 64> unpack(Square place) const;
  /// The stretch must be stored, and lie in one tile. Bits beyond its length mean nothing.
  Owners ownersOf(const Stretch& stretch) const;

 private:
  /// Tiles lie in square bands round the four that meet at the centre.
  static std::int32_t bandOf(std::int32_t place) { return place < 0 ? ~place : place; }
  static std::size_t tilesInBands(std::int32_t bands) { return 4 * static_cast<std::size_t>(bands * bands); }
  static std::size_t indexOf(Square place);

  std::size_t tileBytes() const;
  /// The places in a band at which the numbering has squares.
  std::vector<Square> placesIn(std::int32_t band) const;
  void share(std::size_t index);
  void count(Tile& tile) const;

  Numbering numbering_;
  MemoryBudget& budget_;
  std::size_t players_;
  std::size_t digits_;
  std::int32_t lastRing_ = -1;
  /// The tiles are in the order of `indexOf`. There is none where the numbering has no squares.
  std::vector<Tile*> tiles_;
  /// The indexes of the tiles that wait to be tidied, by the ring that fills them.
  std::multimap<std::int32_t, std::size_t> filling_;
  std::vector<std::unique_ptr<Tile>> owned_;
  /// Tiles that turned out to be copies are wiped, and wait here for the next band.
  std::vector<Tile*> spare_;
  std::vector<Tile*> buckets_;
};

}  // namespace knightwalk
