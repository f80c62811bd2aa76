#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/memory_budget.hpp"

namespace knightwalk {

/// A long list of small numbers, stored in as few bits as they need.
class PackedCodes {
 public:
  /// Every code is below `range`, which is at most 256.
  PackedCodes(std::size_t range, MemoryBudget& budget);

  std::int64_t size() const { return size_; }
  /// Makes room for `count` more codes, if the budget has it.
  [[nodiscard]] bool reserve(std::size_t count);
  /// Room must have been reserved.
  void append(std::span<const std::uint8_t> codes);
  std::uint8_t pop();
  void read(std::int64_t from, std::span<std::uint8_t> codes) const;
  /// Frees what it can of the codes before `index`, which may no longer be read.
  void forgetBefore(std::int64_t index);

 private:
  static constexpr std::size_t slabCodes = std::size_t{1} << 15;
  struct Place {
    std::size_t slab;
    std::size_t code;

    /// How many of `count` codes from here on lie in whole groups of this slab. None if a group has begun.
    std::size_t inWholeGroups(std::size_t count) const;
  };

  Place placeOf(std::int64_t index) const;
  /// With room for a whole word to be read or written at the last byte.
  std::size_t slabBytes() const { return slabCodes / 8 * bits_ + 8; }

  MemoryBudget& budget_;
  std::size_t bits_;
  std::vector<std::vector<std::uint8_t>> slabs_;
  std::int64_t forgotten_ = 0;
  std::int64_t size_ = 0;
};

}  // namespace knightwalk
