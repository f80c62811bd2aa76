#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/numbering.hpp"

namespace knightwalk {

/// Square numbers as users give and read them, counting from `base`. The engine's own count from 1, and this is the
/// one place that converts.
class Labels {
 public:
  static constexpr double none = -1;

  Labels(NumberingId numbering, std::int32_t base) : numbering_(Numbering::of(numbering)), offset_(base - 1) {}

  std::int64_t ofNumber(std::int64_t number) const { return number + offset_; }
  /// The square must be in the numbering's region.
  std::int64_t at(Square square) const { return ofNumber(numbering_.numberAt(square)); }
  /// Row by row from the bottom, with `none` outside the numbering's region. A double holds every label exactly.
  std::vector<double> in(const Rect& area) const;
  /// Nothing for a label below the base or past the edge.
  std::optional<Square> squareOf(std::int64_t label) const;

 private:
  Numbering numbering_;
  std::int32_t offset_;
};

}  // namespace knightwalk
