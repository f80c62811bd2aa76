#include "game/plane/cell_counts.hpp"

#include <bit>
#include <cassert>

namespace knightwalk {
namespace {

/// Every other field of 2^shift bits, from the lowest.
constexpr StripBits evenFields(int shift) { return ~StripBits{0} / (bitAt(1 << shift) + 1); }

/// Adds all the cells of a line at once, as fields of a word. A field of `side` bits cannot hold the sum of `side`
/// lines, so the even and the odd cells are summed apart.
template <int shift>
void countSmallCells(const TileBits& lines, std::uint16_t* counts) {
  constexpr std::size_t side = 1U << shift;
  constexpr StripBits field = ~StripBits{0} >> (64 - 2 * side);
  for (std::size_t first = 0; first < lines.size(); first += side) {
    StripBits even = 0;
    StripBits odd = 0;
    for (std::size_t line = first; line < first + side; ++line) {
      StripBits sums = lines[line];
      sums -= sums >> 1 & evenFields(0);
      if (shift > 1) sums = (sums & evenFields(1)) + (sums >> 2 & evenFields(1));
      if (shift > 2) sums = (sums + (sums >> 4)) & evenFields(2);
      even += sums & evenFields(shift);
      odd += sums >> side & evenFields(shift);
    }
    for (std::size_t bit = 0; bit < 64; bit += 2 * side) {
      *counts++ = static_cast<std::uint16_t>(even >> bit & field);
      *counts++ = static_cast<std::uint16_t>(odd >> bit & field);
    }
  }
}

void countLargeCells(const TileBits& lines, std::size_t side, std::uint16_t* counts) {
  const StripBits field = ~StripBits{0} >> (64 - side);
  for (std::size_t first = 0; first < lines.size(); first += side) {
    for (std::size_t bit = 0; bit < 64; bit += side) {
      int count = 0;
      for (std::size_t line = first; line < first + side; ++line) count += std::popcount(lines[line] >> bit & field);
      *counts++ = static_cast<std::uint16_t>(count);
    }
  }
}

}  // namespace

void countCells(const TileBits& lines, int shift, std::span<std::uint16_t> counts) {
  assert(shift >= 1 && shift <= 6 && counts.size() >= 4096U >> 2 * shift);
  if (shift == 1) return countSmallCells<1>(lines, counts.data());
  if (shift == 2) return countSmallCells<2>(lines, counts.data());
  if (shift == 3) return countSmallCells<3>(lines, counts.data());
  countLargeCells(lines, std::size_t{1} << shift, counts.data());
}

}  // namespace knightwalk
