#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "game/game.hpp"
#include "game/plane/strip.hpp"

namespace knightwalk {

/// Who owns each of 64 squares: 0 for nobody, or a player counted from 1. Word i holds binary digit i of every owner.
struct Owners {
  static constexpr std::size_t digitsFor(std::size_t players) {
    return static_cast<std::size_t>(std::bit_width(players));
  }

  /// From `count` words in a row.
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
