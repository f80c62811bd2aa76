#include "walk/divisor_sieve.hpp"

#include <algorithm>

#include "board/numbering.hpp"

namespace knightwalk {

bool DivisorSieve::sieveIfWorthIt(Block& block, std::int64_t index) {
  if (block.wanted != index) block.misses = 0;
  block.wanted = index;
  const std::int64_t first = index << blockShift;
  const std::int64_t root = wholeRoot(first + std::int64_t{blockSize} - 1);
  // Sieving costs about this many factorisations: a few steps for each number, and a division for each divisor.
  if (++block.misses < 32 + root / 128) return false;
  if (!block.counts) {
    if (!budget_.take(sizeof(Counts))) return false;
    block.counts = std::make_unique<Counts>();
  }

  Counts& counts = *block.counts;
  counts.fill(0);
  // Each divisor below a number's root pairs with one above it.
  for (std::int64_t divisor = 1; divisor <= root; ++divisor) {
    const std::int64_t square = divisor * divisor - first;
    if (square >= 0) ++counts[static_cast<std::size_t>(square)];
    const std::int64_t start = square >= 0 ? square + divisor : divisor - 1 - (first - 1) % divisor;
    for (auto i = static_cast<std::size_t>(start); i < blockSize; i += static_cast<std::size_t>(divisor))
      counts[i] += 2;
  }
  block.sieved = index;
  block.misses = 0;
  return true;
}

}  // namespace knightwalk
