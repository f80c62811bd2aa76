#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

#include "board/square.hpp"
#include "board/square_list.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// A growing set of squares on an endless board, as tiles of bits.
///
/// Equal tiles are merged from time to time, so memory follows the frontier: it does not matter whether what lies
/// behind is full, one colour, or a stripe along an axis.
class SquareSet {
 public:
  static constexpr int tileShift = 8;
  static constexpr std::int32_t tileSide = 1 << tileShift;
  /// In strips 8 squares high, a byte to a column, so that one word is an 8×8 block. `blockAt` may read past the end.
  /// A 1 is a square that is not in the set, since those are what a walk looks for.
  using Bits = std::array<std::uint8_t, tileSide * tileSide / 8 + tileSide + 8>;

  /// `initial` is read tile by tile as tiles are first used. Both arguments must outlive the set.
  SquareSet(const SquareList& initial, MemoryBudget& budget);

  bool contains(Square square) { return contains(tileOf(square), bitOf(square)); }
  void insert(Square square) { insert(tileOf(square), bitOf(square)); }
  /// As `contains`, and slower, but it takes no memory, and is right even once the set is exhausted.
  bool peek(Square square) const;
  /// True once a tile could not be had. Answers since then mean nothing.
  bool exhausted() const { return exhausted_; }

  /// The tile that holds a square, if it was used lately. It may be read and written until `contains` or `insert`.
  Bits* tileAtHand(Square square) {
    const Square place = square >> tileShift;
    const Recent& recent = recent_[slotOf(place)];
    return recent.place == place ? recent.bits : nullptr;
  }
  static constexpr Rect tileAround(Square square) {
    return Grid{Rect{square, square} >> tileShift, tileShift}.squares();
  }
  /// Row by row, so that a move adds a constant.
  static constexpr std::uint32_t bitOf(Square square) {
    return static_cast<std::uint32_t>((square.y & (tileSide - 1)) << tileShift | (square.x & (tileSide - 1)));
  }
  /// Undoes `bitOf`, counting from the tile's low corner.
  static constexpr Square offsetOf(std::uint32_t bit) {
    return {static_cast<std::int32_t>(bit % tileSide), static_cast<std::int32_t>(bit / tileSide)};
  }
  static bool contains(const Bits& bits, std::uint32_t bit) { return (bits[byteOf(bit)] >> rowOf(bit) & 1U) == 0; }
  static void insert(Bits& bits, std::uint32_t bit) {
    bits[byteOf(bit)] &= static_cast<std::uint8_t>(~(1U << rowOf(bit)));
  }
  /// Eight columns from that of `bit`, in its strip or one above.
  static std::uint64_t blockAt(const Bits& bits, std::uint32_t bit, std::size_t stripsUp = 0) {
    std::uint64_t block = 0;
    std::memcpy(&block, &bits[byteOf(bit) + stripsUp * tileSide], sizeof block);
    return block;
  }

 private:
  struct Tile {
    Bits bits{};
    /// Zero while the bits may have changed.
    std::uint64_t hash = 0;
  };
  struct Recent {
    Square place;
    Bits* bits = nullptr;
  };
  /// A tree grows a node at a time, each granted by the budget, where a hash table would double unasked. It is
  /// seldom searched, thanks to `recent_`.
  using Tiles = std::map<std::uint64_t, std::shared_ptr<Tile>>;

  /// Enough for a whole lap of the longest walk. The stride spreads a row, a column or a block of tiles over them.
  static constexpr std::size_t slots = 1 << 14;
  static constexpr std::size_t slotOf(Square place) {
    return static_cast<std::size_t>(place.y * 181 + place.x) % slots;
  }
  static constexpr std::uint32_t byteOf(std::uint32_t bit) { return (bit >> 3 & 31 * tileSide) | bit % tileSide; }
  static constexpr std::uint32_t rowOf(std::uint32_t bit) { return bit / tileSide % 8; }
  Bits& tileOf(Square square) {
    Bits* const tile = tileAtHand(square);
    return tile != nullptr ? *tile : fetch(square >> tileShift);
  }
  Bits& fetch(Square place);
  void mergeEqualTiles();

  const SquareList& initial_;
  MemoryBudget& budget_;
  Tiles tiles_;
  /// Kept for reuse: the allocator would split a freed tile among the map's nodes, and the heap would keep growing.
  std::vector<std::shared_ptr<Tile>> spare_;
  /// A cache of `tiles_`. It lists no shared tile, so every tile in it may be written.
  std::array<Recent, slots> recent_{};
  /// Stands in for a tile that the budget refused.
  Bits scratch_{};
  std::size_t distinct_ = 0;
  std::size_t mergeAt_;
  bool exhausted_ = false;
};

}  // namespace knightwalk
