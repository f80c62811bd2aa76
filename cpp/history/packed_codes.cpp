#include "history/packed_codes.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>

namespace knightwalk {

static_assert(std::endian::native == std::endian::little, "codes are moved a word at a time");

PackedCodes::PackedCodes(std::size_t range, MemoryBudget& budget)
    : budget_(budget), bits_(static_cast<std::size_t>(std::bit_width(range - 1))) {}

PackedCodes::Place PackedCodes::placeOf(std::int64_t index) const {
  assert(index >= forgotten_);
  const auto kept = static_cast<std::uint64_t>(index - forgotten_);
  return {static_cast<std::size_t>(kept / slabCodes), static_cast<std::size_t>(kept % slabCodes)};
}

bool PackedCodes::reserve(std::size_t count) {
  while (placeOf(size_ + static_cast<std::int64_t>(count)).slab >= slabs_.size()) {
    if (!budget_.take(slabBytes())) return false;
    slabs_.emplace_back(slabBytes());
  }
  return true;
}

void PackedCodes::append(std::span<const std::uint8_t> codes) {
  const std::size_t bits = bits_;
  while (!codes.empty()) {
    const Place place = placeOf(size_);
    const std::size_t count = std::min(codes.size(), slabCodes - place.code);
    assert(place.slab < slabs_.size());
    std::uint8_t* byte = &slabs_[place.slab][place.code * bits / 8];
    std::size_t filled = place.code * bits % 8;
    std::uint64_t word = *byte & ((1U << filled) - 1);
    for (const std::uint8_t code : codes.first(count)) {
      word |= std::uint64_t{code} << filled;
      filled += bits;
      if (filled >= 32) {
        std::memcpy(byte, &word, 4);
        byte += 4;
        word >>= 32;
        filled -= 32;
      }
    }
    std::memcpy(byte, &word, 4);
    size_ += static_cast<std::int64_t>(count);
    codes = codes.subspan(count);
  }
}

std::uint8_t PackedCodes::pop() {
  assert(size_ > 0);
  std::uint8_t code = 0;
  read(--size_, {&code, 1});
  return code;
}

void PackedCodes::read(std::int64_t from, std::span<std::uint8_t> codes) const {
  const std::size_t bits = bits_;
  while (!codes.empty()) {
    const Place place = placeOf(from);
    const std::size_t count = std::min(codes.size(), slabCodes - place.code);
    const std::uint8_t* slab = slabs_[place.slab].data();
    std::size_t bit = place.code * bits;
    for (std::uint8_t& code : codes.first(count)) {
      std::uint32_t word = 0;
      std::memcpy(&word, slab + bit / 8, 4);
      code = static_cast<std::uint8_t>(word >> bit % 8 & ((1U << bits) - 1));
      bit += bits;
    }
    from += static_cast<std::int64_t>(count);
    codes = codes.subspan(count);
  }
}

void PackedCodes::forgetBefore(std::int64_t index) {
  const std::size_t count = placeOf(index).slab;
  slabs_.erase(slabs_.begin(), slabs_.begin() + static_cast<std::ptrdiff_t>(count));
  budget_.giveBack(count * slabBytes());
  forgotten_ += static_cast<std::int64_t>(count * slabCodes);
}

}  // namespace knightwalk
