#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace knightwalk {

/// A whole number of any size, from 0 up.
class Natural {
 public:
  Natural() = default;
  explicit Natural(std::uint32_t value) : words_(value == 0 ? 0 : 1, value) {}
  /// Reads a number from its bytes, least significant first.
  static Natural ofBytes(std::span<const std::uint8_t> bytes);
  /// The number's bytes, least significant first. Zero has none.
  std::vector<std::uint8_t> bytes() const;

  bool isZero() const { return words_.empty(); }
  std::int64_t bitWidth() const { return isZero() ? 0 : 32 * std::ssize(words_) - std::countl_zero(words_.back()); }
  std::size_t heapBytes() const { return words_.capacity() * sizeof(std::uint32_t); }

  bool operator<(const Natural& other) const;
  void operator+=(const Natural& other);
  /// `other` must not be greater.
  void operator-=(const Natural& other);
  void operator*=(std::uint32_t factor);
  /// Divides, rounding down.
  void operator/=(std::uint32_t divisor);

 private:
  std::uint64_t wordAt(std::size_t index) const { return index < words_.size() ? words_[index] : 0; }
  void trim();

  /// The digits in base 2^32, least significant first. The last is never 0.
  std::vector<std::uint32_t> words_;
};

}  // namespace knightwalk
