#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "board/square.hpp"
#include "board/square_list.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// The members of a `SquareSet` that lie too far apart to be worth a tile of bits. It is a hash set with linear probing
/// that hashes a square's cell, 2^shift squares wide, so that one cell's squares can be counted or taken out together.
class LooseSquares {
 public:
  /// The budget must outlive this.
  LooseSquares(int shift, MemoryBudget& budget) : shift_(shift), budget_(budget) {}

  bool contains(Square square) const;
  /// Adds a square, and returns how many its cell now holds, or 0 if the budget has no room for it.
  std::size_t insert(Square square);
  /// Removes the squares of a cell, and returns them.
  std::vector<Square> takeOut(Square cell);

 private:
  static constexpr Square vacant{INT32_MIN, 0};

  Square cellOf(Square square) const { return square >> shift_; }
  /// The slot at which probing for a cell's squares starts.
  std::size_t homeOf(Square cell) const;
  bool isUsed(std::size_t slot) const { return slots_[slot].x != vacant.x; }
  std::size_t after(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }
  /// Puts a square that is not yet in the table into the first vacant slot for it.
  void put(Square square);
  bool grow();

  int shift_;
  MemoryBudget& budget_;
  /// The number of slots is zero or a power of two, and at most half of them are used.
  std::vector<Square> slots_;
  std::size_t size_ = 0;
  /// The bounds of every square so far. A walk mostly asks about squares outside them, which then cost no cache miss.
  Rect bounds_{{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
};

/// A growing set of squares on an endless board, kept as tiles of bits. A tile's *position* is counted in tiles.
///
/// From time to time, equal tiles are merged into one that is copied on write. So a walk's memory grows with its
/// frontier and not its area, whether what lies behind is full, one colour, or a stripe along an axis.
class SquareSet {
 public:
  static constexpr int tileShift = 8;
  static constexpr std::int32_t tileSide = 1 << tileShift;
  /// A tile is stored in strips 8 squares high, a byte to a column, so that one word is an 8×8 block. The padding lets
  /// `blockAt` read past the last strip. A 1 is a square that is not in the set, since those are what a walk looks for.
  using Bits = std::array<std::uint8_t, tileSide * tileSide / 8 + tileSide + 8>;

  /// `initial` is read tile by tile as tiles are first used. It and the budget must outlive the set. `stride` is about
  /// how far apart squares come: if that is far, a tile is made only once it proves busy, since a walk may cross
  /// it in a few leaps and never return.
  SquareSet(const SquareList& initial, MemoryBudget& budget, std::int32_t stride = 1);

  bool contains(Square square) {
    return isCached(square) ? contains(*cacheAt(square).bits, bitOf(square)) : containsSlowly(square);
  }
  void insert(Square square) { isCached(square) ? insert(*cacheAt(square).bits, bitOf(square)) : insertSlowly(square); }
  /// A slower `contains` that allocates nothing, and so is right even once the set is exhausted.
  bool peek(Square square) const;
  /// Whether the budget has ever refused memory. The answers of `contains` since then mean nothing.
  bool exhausted() const { return exhausted_; }

  /// The tile that holds a square, or null unless it was used lately. Inner loops may read and write it directly,
  /// until the next call of `contains` or `insert`.
  Bits* cachedTile(Square square) { return isCached(square) ? cacheAt(square).bits : nullptr; }
  static constexpr Rect tileAround(Square square) {
    return Grid{Rect{square, square} >> tileShift, tileShift}.squares();
  }
  /// A square's index within its tile. Indices run row by row, so that a move adds a constant.
  static constexpr std::uint32_t bitOf(Square square) {
    return static_cast<std::uint32_t>((square.y & (tileSide - 1)) << tileShift | (square.x & (tileSide - 1)));
  }
  static bool contains(const Bits& bits, std::uint32_t bit) { return (bits[byteOf(bit)] >> rowOf(bit) & 1U) == 0; }
  static void insert(Bits& bits, std::uint32_t bit) {
    bits[byteOf(bit)] &= static_cast<std::uint8_t>(~(1U << rowOf(bit)));
  }
  /// The byte that holds an index's bit, and the bit's row in that byte. Both use only the index's low 16 bits.
  static constexpr std::uint32_t byteOf(std::uint32_t bit) { return (bit >> 3 & 31 * tileSide) | bit % tileSide; }
  static constexpr std::uint32_t rowOf(std::uint32_t bit) { return bit / tileSide % 8; }
  /// Reads eight columns of a strip as one word.
  static std::uint64_t blockAt(const std::uint8_t* byte) {
    std::uint64_t block = 0;
    std::memcpy(&block, byte, sizeof block);
    return block;
  }

 private:
  struct Tile {
    Bits bits{};
    /// The tile's key in `shared_`, or zero while it may be written and is listed in `fetched_`.
    std::uint64_t hash = 0;
  };
  struct CacheEntry {
    /// See `tagOf` and `looseTagOf`.
    std::uint64_t tag = 0;
    Bits* bits = nullptr;
    /// How often the position has been asked about while it has had no tile.
    std::uint32_t looseUses = 0;
  };
  /// A tree grows a node at a time, each granted by the budget, where a hash table would double unasked. It is
  /// seldom searched, thanks to `cache_`.
  using Tiles = std::map<std::uint64_t, std::shared_ptr<Tile>>;

  /// The cache has room for the tiles of a whole lap of the longest walk.
  static constexpr std::size_t slots = 1 << 13;
  CacheEntry& cacheAt(Square square) {
    const Square position = square >> tileShift;
    // The odd factor spreads a row, a column or a block of tiles over different slots.
    return cache_[static_cast<std::size_t>(position.y * 91 + position.x) % slots];
  }
  bool isCached(Square square) { return cacheAt(square).tag == tagOf(square); }
  /// The cache's tag for a square's tile: the key of the tile's last square, which an empty entry's 0 never matches.
  static constexpr std::uint64_t tagOf(Square square) { return keyOf(square) | keyOf({tileSide - 1, tileSide - 1}); }
  /// The cache's tag for a position that is known to have no tile.
  static constexpr std::uint64_t looseTagOf(Square square) { return tagOf(square) - 1; }
  bool containsSlowly(Square square);
  void insertSlowly(Square square);
  /// Counts a use of a square's position, and says whether its squares should stay in `loose_`.
  bool staysLoose(Square square);
  /// Puts a square's tile in the cache, first making or copying it if need be. Gives null if the budget refuses.
  Bits* fetch(Square square);
  void mergeEqualTiles();

  const SquareList& initial_;
  MemoryBudget& budget_;
  /// Whether a new position's squares go to `loose_` until it proves busy.
  bool startsLoose_;
  /// The squares of positions that have no tile.
  LooseSquares loose_;
  /// The tile at each position. Positions with equal tiles may share one.
  Tiles tiles_;
  /// The tiles that later ones may be merged with, by hash. Nothing writes to them.
  Tiles shared_;
  /// The entries of `tiles_` that were fetched since the last merge, each with its slot in `cache_`.
  std::vector<std::pair<CacheEntry*, std::shared_ptr<Tile>*>> fetched_;
  /// Unused tiles are kept, since the allocator would split a freed one among map nodes and the heap would grow.
  std::vector<std::shared_ptr<Tile>> spare_;
  /// A cache of `tiles_`. It lists no shared tile, so every tile in it may be written.
  std::array<CacheEntry, slots> cache_{};
  /// How many different tiles are in use, and the count at which they are next merged.
  std::size_t distinct_ = 0;
  std::size_t mergeAt_;
  /// How many positions have got their first tile since the last merge.
  std::size_t newTiles_ = 0;
  bool exhausted_ = false;
};

}  // namespace knightwalk
