#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "board/square.hpp"
#include "game/game.hpp"
#include "game/plane/stretch.hpp"

namespace knightwalk {

/// A bit for each of up to 64 squares with consecutive numbers. The lowest bit is the lowest number.
using StripBits = std::uint64_t;

constexpr StripBits bitAt(int bit) { return StripBits{1} << bit; }
/// The bits from `first` to `last`, both included. Either may lie outside the word.
constexpr StripBits bitsBetween(std::int32_t first, std::int32_t last) {
  first = std::max(first, 0);
  last = std::min(last, 63);
  return first > last ? 0 : ~StripBits{0} >> (63 - (last - first)) << first;
}

/// The 64 bits of two words in a row that begin at bit `first` of the lower.
constexpr StripBits bitsFrom(StripBits low, StripBits high, int first) {
  return low >> first | high << 1 << (63 - first);
}

constexpr StripBits takeLowest(StripBits& bits) {
  const StripBits lowest = bits & (0 - bits);
  bits ^= lowest;
  return lowest;
}

constexpr StripBits reversed(StripBits bits) {
  if (bits == 0 || ~bits == 0) return bits;
  bits = (bits >> 1 & 0x5555555555555555U) | (bits & 0x5555555555555555U) << 1;
  bits = (bits >> 2 & 0x3333333333333333U) | (bits & 0x3333333333333333U) << 2;
  bits = (bits >> 4 & 0x0F0F0F0F0F0F0F0FU) | (bits & 0x0F0F0F0F0F0F0F0FU) << 4;
  bits = (bits >> 8 & 0x00FF00FF00FF00FFU) | (bits & 0x00FF00FF00FF00FFU) << 8;
  bits = (bits >> 16 & 0x0000FFFF0000FFFFU) | (bits & 0x0000FFFF0000FFFFU) << 16;
  return std::rotl(bits, 32);
}

template <typename Visit>
void forEachBit(StripBits bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Up to 64 consecutive squares on one side of one ring of the spiral.
///
/// A square's place along its side is y on the right, ~x at the top, ~y on the left and x at the bottom. It therefore
/// rises with the number, and strips begin at multiples of 64 in x or y whatever their ring.
struct Strip {
  /// The sides are in the spiral's order. A side ends with its corner, and the centre is the bottom of ring 0.
  enum Side : std::uint8_t { right, top, left, bottom };

  std::int32_t ring = 0;
  Side side = bottom;
  /// The place of bit 0, divided by 64.
  std::int32_t index = 0;

  friend constexpr bool operator==(const Strip&, const Strip&) = default;

  static constexpr Strip firstOf(std::int32_t ring, Side side) {
    Strip strip{ring, side};
    strip.index = strip.firstPlace() >> 6;
    return strip;
  }
  static constexpr Strip firstOf(std::int32_t ring) { return ring == 0 ? Strip{} : firstOf(ring, right); }
  static Strip around(Square square) {
    const std::int32_t ring = chebyshevLength(square);
    const bool isBottom = ring == 0 || (square.y == -ring && square.x != -ring);
    Strip strip{ring, isBottom ? bottom : square.x == ring ? right : square.y == ring ? top : left};
    strip.index = strip.placeOf(square) >> 6;
    return strip;
  }

  constexpr bool isUpright() const { return side == right || side == left; }
  /// Whether x or y falls as the numbers rise.
  constexpr bool runsBackwards() const { return side == top || side == left; }
  constexpr std::int32_t lastPlace() const { return runsBackwards() ? ring - 1 : ring; }
  constexpr std::int32_t firstPlace() const { return ring == 0 ? 0 : lastPlace() - 2 * ring + 1; }
  constexpr bool endsSide() const { return index == lastPlace() >> 6; }
  constexpr Strip next() const {
    if (!endsSide()) return {ring, side, index + 1};
    return side == bottom ? firstOf(ring + 1) : firstOf(ring, static_cast<Side>(side + 1));
  }

  /// The bits that stand for squares: not all do at the ends of a side.
  constexpr StripBits squares() const { return bitsBetween(firstPlace() - 64 * index, lastPlace() - 64 * index); }
  constexpr int bitOf(Square square) const { return placeOf(square) & 63; }
  constexpr Square squareAt(int bit) const {
    const std::int32_t place = 64 * index + bit;
    const std::int32_t along = runsBackwards() ? ~place : place;
    const std::int32_t across = side == right || side == top ? ring : -ring;
    return isUpright() ? Square{across, along} : Square{along, across};
  }
  constexpr std::int64_t numberAt(int bit) const {
    const std::int64_t width = 2 * ring + 1;
    return width * width - (width - 1) * (bottom - side) - (lastPlace() - 64 * index - bit);
  }
  /// All 64 bits as a stretch, whether or not they stand for squares.
  constexpr Stretch stretch() const { return {squareAt(0), squareAt(1) - squareAt(0), numberAt(0), 64}; }
  /// Gives the least rectangle round some of the strip's squares.
  constexpr Rect boundsOf(StripBits bits) const {
    const Square first = squareAt(std::countr_zero(bits));
    const Square last = squareAt(63 - std::countl_zero(bits));
    return runsBackwards() ? Rect{last, first} : Rect{first, last};
  }

 private:
  constexpr std::int32_t placeOf(Square square) const {
    const std::int32_t along = isUpright() ? square.y : square.x;
    return runsBackwards() ? ~along : along;
  }
};

/// Who owns each of 64 squares: 0 for nobody, or a player counted from 1. Word i holds binary digit i of every owner.
struct Owners {
  static constexpr std::size_t digitsFor(std::size_t players) {
    return static_cast<std::size_t>(std::bit_width(players));
  }

  /// Reads the digits from `count` words in a row.
  static Owners read(const StripBits* words, std::size_t count) {
    Owners owners;
    for (std::size_t digit = 0; digit < owners.digits.size(); ++digit) {
      owners.digits[digit] = digit < count ? words[digit] : 0;
    }
    return owners;
  }

  StripBits squaresOf(std::size_t owner) const {
    StripBits bits = ~StripBits{0};
    for (std::size_t digit = 0; digit < digits.size(); ++digit)
      bits &= digits[digit] ^ ((StripBits{owner} >> digit & 1U) - 1);
    return bits;
  }
  std::size_t at(int bit) const {
    std::size_t owner = 0;
    for (std::size_t digit = 0; digit < digits.size(); ++digit) {
      owner |= static_cast<std::size_t>(digits[digit] >> bit & 1U) << digit;
    }
    return owner;
  }

  std::array<StripBits, std::bit_width(maxPlacingPlayers)> digits{};
};

}  // namespace knightwalk
