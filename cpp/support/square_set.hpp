#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

#include "board/square.hpp"
#include "board/square_list.hpp"
#include "support/loose_squares.hpp"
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

  /// `initial` is read tile by tile as tiles are first used. It and the budget must outlive the set. `stride` is about
  /// how far apart squares come: if that is far, a tile is made only once it proves busy, since a trail may cross
  /// it in a few leaps and never return.
  SquareSet(const SquareList& initial, MemoryBudget& budget, std::int32_t stride = 1);

  bool contains(Square square) { return isAtHand(square) ? containsAtHand(square) : containsSlowly(square); }
  void insert(Square square) { isAtHand(square) ? insertAtHand(square) : insertSlowly(square); }
  /// As `contains`, and slower, but it takes no memory, and is right even once the set is exhausted.
  bool peek(Square square) const;
  /// True once memory could not be had. Answers since then mean nothing.
  bool exhausted() const { return exhausted_; }

  /// Whether a square has a tile that was used lately. That stays so until `contains` or `insert`.
  bool isAtHand(Square square) { return recentAt(square).tag == tagOf(square); }
  bool containsAtHand(Square square) { return contains(*recentAt(square).bits, bitOf(square)); }
  void insertAtHand(Square square) { insert(*recentAt(square).bits, bitOf(square)); }
  /// See `blockAt`. The square is in the block's first column.
  std::uint64_t blockAtHand(Square square) { return blockAt(&(*recentAt(square).bits)[byteOf(bitOf(square))]); }
  /// Null if it is not at hand. It may be read and written for as long as it is.
  Bits* tileAtHand(Square square) { return isAtHand(square) ? recentAt(square).bits : nullptr; }
  static constexpr Rect tileAround(Square square) {
    return Grid{Rect{square, square} >> tileShift, tileShift}.squares();
  }
  /// Row by row, so that a move adds a constant.
  static constexpr std::uint32_t bitOf(Square square) {
    return static_cast<std::uint32_t>((square.y & (tileSide - 1)) << tileShift | (square.x & (tileSide - 1)));
  }
  static bool contains(const Bits& bits, std::uint32_t bit) { return (bits[byteOf(bit)] >> rowOf(bit) & 1U) == 0; }
  static void insert(Bits& bits, std::uint32_t bit) {
    bits[byteOf(bit)] &= static_cast<std::uint8_t>(~(1U << rowOf(bit)));
  }
  /// The byte that holds a bit, and its place there. They ignore all but its low 16 bits.
  static constexpr std::uint32_t byteOf(std::uint32_t bit) { return (bit >> 3 & 31 * tileSide) | bit % tileSide; }
  static constexpr std::uint32_t rowOf(std::uint32_t bit) { return bit / tileSide % 8; }
  /// Eight columns of a strip.
  static std::uint64_t blockAt(const std::uint8_t* byte) {
    std::uint64_t block = 0;
    std::memcpy(&block, byte, sizeof block);
    return block;
  }

 private:
  struct Tile {
    Bits bits{};
    /// Zero while it is listed in `fetched_`.
    std::uint64_t hash = 0;
  };
  struct Recent {
    /// See `tagOf` and `looseTagOf`.
    std::uint64_t tag = 0;
    Bits* bits = nullptr;
    /// While the place has no tile, how often it has been asked about.
    std::uint32_t looseUses = 0;
  };
  /// A tree grows a node at a time, each granted by the budget, where a hash table would double unasked. It is
  /// seldom searched, thanks to `recent_`.
  using Tiles = std::map<std::uint64_t, std::shared_ptr<Tile>>;

  /// Enough for a whole lap of the longest walk. The stride spreads a row, a column or a block of tiles over them.
  static constexpr std::size_t slots = 1 << 13;
  Recent& recentAt(Square square) {
    const Square place = square >> tileShift;
    return recent_[static_cast<std::size_t>(place.y * 91 + place.x) % slots];
  }
  /// Names a square's place by its highest square, so it is never 0.
  static constexpr std::uint64_t tagOf(Square square) { return keyOf(square) | keyOf({tileSide - 1, tileSide - 1}); }
  /// Names a place that is known to have no tile.
  static constexpr std::uint64_t looseTagOf(Square square) { return tagOf(square) - 1; }
  bool containsSlowly(Square square);
  void insertSlowly(Square square);
  /// Counts a use of a square's place, and says whether it is to stay without a tile.
  bool staysLoose(Square square);
  /// Brings a square's tile to hand, making it if need be. Null if the budget refuses.
  Bits* fetch(Square square);
  void mergeEqualTiles();

  const SquareList& initial_;
  MemoryBudget& budget_;
  bool startsLoose_;
  /// The squares of places that have no tile.
  LooseSquares loose_;
  /// By place.
  Tiles tiles_;
  /// The tiles that later ones may be merged with, by hash. Nothing writes to them.
  Tiles settled_;
  /// The entries of `tiles_` that were fetched since the last merge, each with its slot in `recent_`.
  std::vector<std::pair<Recent*, std::shared_ptr<Tile>*>> fetched_;
  /// Kept for reuse: the allocator would split a freed tile among the map's nodes, and the heap would keep growing.
  std::vector<std::shared_ptr<Tile>> spare_;
  /// A cache of `tiles_`. It lists no shared tile, so every tile in it may be written.
  std::array<Recent, slots> recent_{};
  std::size_t distinct_ = 0;
  std::size_t mergeAt_;
  /// Since the last merge.
  std::size_t newTiles_ = 0;
  bool exhausted_ = false;
};

}  // namespace knightwalk
