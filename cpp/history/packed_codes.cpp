#include "history/packed_codes.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>

namespace knightwalk {
namespace {

static_assert(std::endian::native == std::endian::little, "codes are moved a word at a time");

using Word = std::uint64_t;

/// Codes are moved in groups, which fill a word at a byte each and a whole number of bytes when packed.
constexpr std::size_t groupCodes = sizeof(Word);

/// These masks have the lowest bit set in each quarter of a word, and in each half.
constexpr Word quarters = 0x0001'0001'0001'0001;
constexpr Word halves = 0x0000'0001'0000'0001;

constexpr Word lowBits(std::size_t count) { return (Word{1} << count) - 1; }

Word load(const std::uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

void store(std::uint8_t* bytes, Word word) { std::memcpy(bytes, &word, sizeof word); }

/// Packs a group of one-byte codes into `bits` bits each. It closes the gaps within pairs, then within fours, and then
/// between the two fours.
Word packed(Word word, std::size_t bits) {
  const auto close = [&](Word staying, std::size_t gap) { word = (word & staying) | (word & ~staying) >> gap; };
  close(lowBits(8) * quarters, 8 - bits);
  close(lowBits(16) * halves, 16 - 2 * bits);
  close(lowBits(32), 32 - 4 * bits);
  return word;
}

/// Reverses `packed`. Any bits that follow the group in the word are dropped.
Word unpacked(Word word, std::size_t bits) {
  const auto open = [&](Word staying, std::size_t width, std::size_t gap) {
    word = (word & staying) | (word & staying << width) << gap;
  };
  open(lowBits(4 * bits), 4 * bits, 32 - 4 * bits);
  open(lowBits(2 * bits) * halves, 2 * bits, 16 - 2 * bits);
  open(lowBits(bits) * quarters, bits, 8 - bits);
  return word;
}

}  // namespace

std::size_t PackedCodes::Position::inWholeGroups(std::size_t count) const {
  return code % groupCodes == 0 ? std::min(count, slabCodes - code) / groupCodes * groupCodes : 0;
}

PackedCodes::PackedCodes(std::size_t range, MemoryBudget& budget)
    : budget_(budget), bits_(static_cast<std::size_t>(std::bit_width(range - 1))) {}

PackedCodes::Position PackedCodes::positionOf(std::int64_t index) const {
  assert(index >= forgotten_);
  const auto kept = static_cast<std::uint64_t>(index - forgotten_);
  return {static_cast<std::size_t>(kept / slabCodes), static_cast<std::size_t>(kept % slabCodes)};
}

bool PackedCodes::reserve(std::size_t count) {
  while (positionOf(size_ + static_cast<std::int64_t>(count)).slab >= slabs_.size()) {
    if (!budget_.take(slabBytes())) return false;
    slabs_.emplace_back(slabBytes());
  }
  return true;
}

void PackedCodes::append(std::span<const std::uint8_t> codes) {
  const std::size_t bits = bits_;
  while (!codes.empty()) {
    const Position position = positionOf(size_);
    assert(position.slab < slabs_.size());
    std::uint8_t* group = &slabs_[position.slab][position.code / groupCodes * bits];
    const std::size_t whole = position.inWholeGroups(codes.size());
    for (std::size_t i = 0; i < whole; i += groupCodes, group += bits) store(group, packed(load(&codes[i]), bits));
    if (whole == 0) {
      const std::size_t before = position.code % groupCodes * bits;
      store(group, (load(group) & lowBits(before)) | Word{codes[0]} << before);
    }
    const std::size_t count = std::max<std::size_t>(whole, 1);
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
    const Position position = positionOf(from);
    const std::uint8_t* group = &slabs_[position.slab][position.code / groupCodes * bits];
    const std::size_t whole = position.inWholeGroups(codes.size());
    for (std::size_t i = 0; i < whole; i += groupCodes, group += bits) store(&codes[i], unpacked(load(group), bits));
    if (whole == 0)
      codes[0] = static_cast<std::uint8_t>(load(group) >> position.code % groupCodes * bits & lowBits(bits));
    const std::size_t count = std::max<std::size_t>(whole, 1);
    from += static_cast<std::int64_t>(count);
    codes = codes.subspan(count);
  }
}

void PackedCodes::forgetBefore(std::int64_t index) {
  const std::size_t count = positionOf(index).slab;
  slabs_.erase(slabs_.begin(), slabs_.begin() + static_cast<std::ptrdiff_t>(count));
  budget_.giveBack(count * slabBytes());
  forgotten_ += static_cast<std::int64_t>(count * slabCodes);
}

}  // namespace knightwalk
