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

std::vector<std::uint8_t> Natural::bytes() const {
  std::vector<std::uint8_t> bytes(4 * words_.size());
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(words_[i / 4] >> 8 * (i % 4));
  return bytes;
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

void Natural::operator*=(std::uint32_t factor) {
  words_.push_back(0);
  std::uint64_t carry = 0;
  for (std::uint32_t& word : words_) {
    carry += std::uint64_t{word} * factor;
    word = static_cast<std::uint32_t>(carry);
    carry >>= 32;
  }
  trim();
}

void Natural::operator/=(std::uint32_t divisor) {
  std::uint64_t rest = 0;
  for (std::size_t i = words_.size(); i-- > 0;) {
    rest = rest << 32 | words_[i];
    words_[i] = static_cast<std::uint32_t>(rest / divisor);
    rest %= divisor;
  }
  trim();
}

void Natural::trim() {
  while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

}  // namespace knightwalk
