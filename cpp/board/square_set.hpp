#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

#include "board/allowance.hpp"
#include "board/square.hpp"
#include "board/square_list.hpp"

namespace knightwalk {

/// A growing set of squares on an endless board, as tiles of bits.
///
/// Equal tiles are merged from time to time, so memory follows the frontier: it does not matter whether what lies
/// behind is full, one colour, or a stripe along an axis.
class SquareSet {
 public:
  static constexpr int tileShift = 8;
  static constexpr std::int32_t tileSide = 1 << tileShift;
  /// Row by row. A spare word lets `sliceAt` read past the last square.
  using Bits = std::array<std::uint8_t, tileSide * tileSide / 8 + 8>;

  /// `initial` is read tile by tile as tiles are first used. Both arguments must outlive the set.
  SquareSet(const SquareList& initial, Allowance& allowance);

  bool contains(Square square) { return test(tileOf(square), bitOf(square)); }
  void insert(Square square) { set(tileOf(square), bitOf(square)); }
  /// `contains` for onlookers: slower, but it takes no memory, and is right even once the set is exhausted.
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
  static constexpr std::uint32_t bitOf(Square square) {
    return static_cast<std::uint32_t>((square.y & (tileSide - 1)) << tileShift | (square.x & (tileSide - 1)));
  }
  /// Undoes `bitOf`, counting from the tile's low corner.
  static constexpr Square offsetOf(std::uint32_t bit) {
    return {static_cast<std::int32_t>(bit % tileSide), static_cast<std::int32_t>(bit / tileSide)};
  }
  static bool test(const Bits& bits, std::uint32_t bit) { return (bits[bit / 8] >> (bit % 8) & 1U) != 0; }
  static void set(Bits& bits, std::uint32_t bit) { bits[bit / 8] |= static_cast<std::uint8_t>(1U << (bit % 8)); }
  /// At least 8 squares, rightwards from the one `row` rows above `bit`.
  static std::uint32_t sliceAt(const Bits& bits, std::uint32_t bit, std::size_t row) {
    std::uint16_t slice = 0;
    std::memcpy(&slice, &bits[bit / 8 + row * tileSide / 8], sizeof slice);
    return std::uint32_t{slice} >> (bit % 8);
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
  /// Seldom searched, thanks to `recent_`; a hash map would add over a kilobyte to the widget.
  using Tiles = std::map<std::uint64_t, std::shared_ptr<Tile>>;

  /// Enough for a whole lap of the longest walk. The stride spreads a row, a column or a block of tiles over them.
  static constexpr std::size_t slots = 1 << 14;
  static constexpr std::size_t slotOf(Square place) {
    return static_cast<std::size_t>(place.y * 181 + place.x) % slots;
  }
  Bits& tileOf(Square square) {
    Bits* const tile = tileAtHand(square);
    return tile != nullptr ? *tile : fetch(square >> tileShift);
  }
  Bits& fetch(Square place);
  void mergeEqualTiles();

  const SquareList& initial_;
  Allowance& allowance_;
  Tiles tiles_;
  /// Kept for reuse: if freed, their room would be nibbled by the map's nodes and no longer hold a tile.
  std::vector<std::shared_ptr<Tile>> spare_;
  /// Only tiles that nothing shares are listed here.
  std::array<Recent, slots> recent_{};
  Bits scratch_{};
  std::size_t distinct_ = 0;
  std::size_t mergeAt_;
  bool exhausted_ = false;
};

}  // namespace knightwalk
