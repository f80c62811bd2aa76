#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "support/memory_budget.hpp"

namespace knightwalk {

/// Counts of divisors, sieved in blocks of consecutive numbers. A block is sieved only once it has been asked about so
/// often that factorising has cost as much, so a walk that soon moves on loses little.
class DivisorSieve {
 public:
  /// The budget must outlive this.
  explicit DivisorSieve(MemoryBudget& budget) : budget_(budget) {}

  /// The number of divisors of n, which is from 1 to 2^53. Gives 0 if the block of n has not been sieved.
  std::int32_t divisorsOf(std::int64_t n) {
    Block& block = blocks_[static_cast<std::size_t>(n >> blockShift) % blocks_.size()];
    if (block.sieved != n >> blockShift && !sieveIfWorthIt(block, n >> blockShift)) return 0;
    return (*block.counts)[static_cast<std::size_t>(n) % blockSize];
  }

 private:
  static constexpr int blockShift = 13;
  static constexpr std::size_t blockSize = 1 << blockShift;
  /// No number up to 2^53 has more than 41,472 divisors (OEIS A002183).
  using Counts = std::array<std::uint16_t, blockSize>;

  struct Block {
    /// The index of the block whose counts are held.
    std::int64_t sieved = -1;
    /// The block that would take this one's place, and how often it has been asked about.
    std::int64_t wanted = -1;
    std::int32_t misses = 0;
    std::unique_ptr<Counts> counts;
  };

  bool sieveIfWorthIt(Block& block, std::int64_t index);

  MemoryBudget& budget_;
  /// A direct-mapped cache: a block is kept at its index modulo the size.
  std::array<Block, 1024> blocks_;
};

}  // namespace knightwalk
