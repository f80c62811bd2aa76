#include "support/natural.hpp"

#include <algorithm>
#include <cassert>

namespace knightwalk {

Natural Natural::ofBytes(std::span<const std::uint8_t> bytes) {
  Natural number;
  number.words_.resize((bytes.size() + 3) / 4);
  for (std::size_t i = 0; i < bytes.size(); ++i) number.words_[i / 4] |= std::uint32_t{bytes[i]} << 8 * (i % 4);
  number.trim();
  return number;
}

bool Natural::operator<(const Natural& other) const {
  if (words_.size() != other.words_.size()) return words_.size() < other.words_.size();
  return std::lexicographical_compare(words_.rbegin(), words_.rend(), other.words_.rbegin(), other.words_.rend());
}

void Natural::operator+=(const Natural& other) {
  words_.resize(std::max(words_.size(), other.words_.size()) + 1);
  std::uint64_t carry = 0;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    carry += words_[i] + other.wordAt(i);
    words_[i] = static_cast<std::uint32_t>(carry);
    carry >>= 32;
  }
  trim();
}

void Natural::operator-=(const Natural& other) {
  assert(!(*this < other));
  std::uint64_t borrow = 0;
  for (std::size_t i = 0; i < other.words_.size() || borrow != 0; ++i) {
    const std::uint64_t difference = words_[i] - other.wordAt(i) - borrow;
    words_[i] = static_cast<std::uint32_t>(difference);
    borrow = difference >> 63;
  }
  trim();
}

void Natural::trim() {
  while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

}  // namespace knightwalk
