#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/memory_budget.hpp"

namespace knightwalk {

/// A long list of small numbers, called codes, each stored in as few bits as their range needs. It grows in slabs of a
/// fixed size, so nothing is ever copied, and the oldest slabs can be freed.
class PackedCodes {
 public:
  /// Every code must be below `range`, which is at most 256. The budget must outlive the list.
  PackedCodes(std::size_t range, MemoryBudget& budget);

  std::int64_t size() const { return size_; }
  /// Makes room for `count` more codes, or returns false if the budget is too small.
  [[nodiscard]] bool reserve(std::size_t count);
  /// Adds codes for which `reserve` has made room.
  void append(std::span<const std::uint8_t> codes);
  std::uint8_t pop();
  void read(std::int64_t from, std::span<std::uint8_t> codes) const;
  /// Frees the slabs that lie wholly before `index`. No code before `index` may be read afterwards.
  void forgetBefore(std::int64_t index);

 private:
  static constexpr std::size_t slabCodes = std::size_t{1} << 15;
  struct Position {
    std::size_t slab;
    std::size_t code;

    /// Codes are packed eight at a time. This says how many of the next `count` fill whole groups of eight in this
    /// slab, which is 0 in the middle of a group.
    std::size_t inWholeGroups(std::size_t count) const;
  };

  Position positionOf(std::int64_t index) const;
  /// A slab has eight spare bytes, so that a whole word can be read or written at its last code.
  std::size_t slabBytes() const { return slabCodes / 8 * bits_ + 8; }

  MemoryBudget& budget_;
  std::size_t bits_;
  std::vector<std::vector<std::uint8_t>> slabs_;
  std::int64_t forgotten_ = 0;
  std::int64_t size_ = 0;
};

}  // namespace knightwalk
