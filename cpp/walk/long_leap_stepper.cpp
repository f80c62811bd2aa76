#include "walk/long_leap_stepper.hpp"

#include <algorithm>

namespace knightwalk {

Stepper::Run LongLeapStepper::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  // Enough to show that a pair repeats.
  constexpr std::size_t stretch = 16;
  Run whole{0, from, 0};
  while (whole.moves < codes.size()) {
    const std::span<const std::uint8_t> made = codes.first(whole.moves);
    const std::span<std::uint8_t> rest = codes.subspan(whole.moves);
    Run part;
    if (made.size() >= stretch && taken.isAtHand(whole.end) &&
        std::equal(made.end() - stretch, made.end() - 2, made.end() - stretch + 2, std::equal_to{})) {
      part = shuttle_.run({made.end()[-2], made.back()}, whole.end, taken, rest);
    }
    if (part.moves == 0) part = search_.run(whole.end, taken, rest.first(std::min(rest.size(), stretch)));
    if (part.moves == 0) break;
    whole = whole.then(part);
  }
  return whole;
}

}  // namespace knightwalk
