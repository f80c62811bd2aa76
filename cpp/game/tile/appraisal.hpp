#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace knightwalk {

/// A picture is appraised at this many pixels a side.
constexpr std::size_t appraisedSide = 64;

/// How a game's picture looks from afar.
struct Appraisal {
  /// A picture that scores 1 or more is worth showing.
  double score = 0;
  /// The picture's traits, as a point. Near twins lie less than 1 apart, even if one is turned or mirrored, or has
  /// its players' colours in another order.
  std::vector<float> fingerprint;
};

/// `pixels` are as `shrink` gives them.
Appraisal appraise(std::span<const std::uint32_t> pixels);

}  // namespace knightwalk
