#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/catch_tostring.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cstdint>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "board/square.hpp"

template <>
struct Catch::StringMaker<knightwalk::Square> {
  static std::string convert(knightwalk::Square s) { return std::to_string(s.x) + "," + std::to_string(s.y); }
};

template <>
struct Catch::StringMaker<knightwalk::Rect> {
  static std::string convert(const knightwalk::Rect& r) {
    return StringMaker<knightwalk::Square>::convert(r.low) + " to " + StringMaker<knightwalk::Square>::convert(r.high);
  }
};

namespace knightwalk::test {

using Squares = std::vector<Square>;

inline const Squares knight{{1, 2}};
inline const Squares gnu{{1, 2}, {1, 3}};

template <typename Value>
std::vector<Value> listOf(std::span<const Value> values) {
  return {values.begin(), values.end()};
}

template <typename Job>
void finish(Job& job) {
  while (job.advance()) {
  }
}

/// The same cases on every platform: the standard fixes the generator, though not its distributions.
class Random {
 public:
  explicit Random(int seed) : engine_(static_cast<std::uint64_t>(seed)) {}

  /// From `low` to `high`, both included.
  template <typename Whole>
  Whole between(Whole low, Whole high) {
    return low + static_cast<Whole>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool oneIn(int cases) { return between(1, cases) == 1; }
  Square in(const Rect& area) { return {between(area.low.x, area.high.x), between(area.low.y, area.high.y)}; }

  Squares several(int count, const Rect& area) {
    Squares squares;
    for (int i = 0; i < count; ++i) squares.push_back(in(area));
    return squares;
  }

  /// The knight often, since it has paths of its own; otherwise a sum of leaps with parts up to `longest`.
  Squares leaps(std::int32_t longest) {
    if (oneIn(3)) return knight;
    return several(between(1, oneIn(8) ? 8 : 2), {{0, 1}, {longest, longest}});
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace knightwalk::test
