#include "game/plane/number_pages.hpp"

#include <algorithm>

namespace knightwalk {

bool NumberPages::setApart(std::size_t layer, std::int64_t number, StripBits low, StripBits high) {
  const auto setWord = [&](std::int64_t at, StripBits bits) {
    if (bits == 0 || at < firstNumber_) return true;
    if (!reserve(at)) return false;
    pages_[pageOf(at)][offsetOf(at) + layer] |= bits;
    return true;
  };
  return setWord(number, low) && setWord(number + 64, high);
}

bool NumberPages::makePage(std::size_t page) {
  constexpr std::size_t entryBytes = sizeof(std::vector<StripBits>);
  if (const std::size_t capacity = pages_.capacity(); page >= capacity) {
    if (!budget_.take(2 * (page + 1) * entryBytes)) return false;
    pages_.reserve(2 * (page + 1));
    budget_.giveBack(capacity * entryBytes);
  }
  if (!budget_.take(blank_.size() * sizeof(StripBits))) return false;
  pages_.resize(std::max(pages_.size(), page + 1));
  pages_[page] = blank_;
  return true;
}

void NumberPages::forgetBefore(std::int64_t number) {
  const std::size_t end = std::min(pageOf(number), pages_.size());
  for (std::size_t page = pageOf(firstNumber_); page < end; ++page) {
    budget_.giveBack(pages_[page].size() * sizeof(StripBits));
    pages_[page] = std::vector<StripBits>();
  }
  firstNumber_ = number >> pageShift << pageShift;
  // Waiting until half of the list is dead keeps the cost of moving the rest in proportion.
  if (2 * end < pages_.size()) return;
  pages_.erase(pages_.begin(), pages_.begin() + static_cast<std::ptrdiff_t>(end));
  firstPage_ += static_cast<std::int64_t>(end);
}

}  // namespace knightwalk
