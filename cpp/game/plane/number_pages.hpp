#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "game/plane/strip.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Some layers of a bit for each square's number, from the lowest number that is not forgotten. They are kept in pages
/// that are made when first written, so a player that is far ahead and places few pieces takes little memory.
class NumberPages {
 public:
  /// The budget must outlive the object.
  NumberPages(std::size_t layers, MemoryBudget& budget)
      : budget_(budget), layers_(layers), blank_(wordsPerLayer * layers) {}

  /// Gives a word of each layer, for the 64 numbers from a multiple of 64 that include `number`.
  const StripBits* wordsAt(std::int64_t number) const {
    const std::size_t page = pageOf(number);
    return &(isMade(page) ? pages_[page] : blank_)[offsetOf(number)];
  }
  /// Gives a layer's bits for 64 numbers from any `number`.
  StripBits read(std::size_t layer, std::int64_t number) const {
    return bitsFrom(wordsAt(number)[layer], wordsAt(number + 64)[layer], static_cast<int>(number & 63));
  }

  /// Makes the page of a number that is not forgotten, if the budget has room.
  [[nodiscard]] bool reserve(std::int64_t number) {
    const std::size_t page = pageOf(number);
    return isMade(page) || makePage(page);
  }
  /// Sets some of a layer's bits for 64 numbers from any `number`, but for those that are forgotten. It says whether
  /// the budget had room.
  [[nodiscard, gnu::always_inline]] bool set(std::size_t layer, std::int64_t number, StripBits bits) {
    const auto shift = static_cast<int>(number & 63);
    const StripBits low = bits << shift;
    const StripBits high = std::rotl(bits, shift) ^ low;
    // Mostly both words lie in one page that is already made, which is then looked up once.
    const std::size_t page = number >= firstNumber_ ? pageOf(number) : SIZE_MAX;
    if (!isMade(page) || wordOf(number) + 1 == wordsPerLayer) return setApart(layer, number, low, high);
    StripBits* const word = &pages_[page][offsetOf(number) + layer];
    word[0] |= low;
    word[layers_] |= high;
    return true;
  }

  void forgetBefore(std::int64_t number);

 private:
  static constexpr int pageShift = 12;
  static constexpr std::size_t wordsPerLayer = (1U << pageShift) / 64;

  std::size_t pageOf(std::int64_t number) const {
    assert(number >= firstNumber_);
    return static_cast<std::size_t>((number >> pageShift) - firstPage_);
  }
  bool isMade(std::size_t page) const { return page < pages_.size() && !pages_[page].empty(); }
  static std::size_t wordOf(std::int64_t number) { return static_cast<std::size_t>(number >> 6) % wordsPerLayer; }
  std::size_t offsetOf(std::int64_t number) const { return wordOf(number) * layers_; }
  /// Sets bits in the word of `number` and in the next, wherever they lie.
  bool setApart(std::size_t layer, std::int64_t number, StripBits low, StripBits high);
  bool makePage(std::size_t page);

  MemoryBudget& budget_;
  std::size_t layers_;
  std::vector<StripBits> blank_;
  /// The pages from `firstPage_` on. A page is empty if it has not been written, or lies before `firstNumber_`.
  std::vector<std::vector<StripBits>> pages_;
  std::int64_t firstPage_ = 0;
  std::int64_t firstNumber_ = 0;
};

}  // namespace knightwalk
