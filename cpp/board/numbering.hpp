#pragma once

#include <cstdint>
#include <optional>

#include "board/number_at.hpp"
#include "board/square.hpp"

namespace knightwalk {

/// Out to here every square's number is below 2^53, so JavaScript holds it exactly.
constexpr std::int32_t numberedEdge = 30'000'000;

enum class NumberingId : std::uint8_t { spiral, diamond, halfPlane, diagonal, zigzag, shells };

/// A way to give each square of a region one of the numbers 1, 2, 3, ..., in closed form both ways.
struct Numbering {
  enum class Extent : std::uint8_t { plane, upperHalf, quadrant };

  Extent extent;
  /// A `Square` would be passed through memory, and reading it back whole stalls the processor.
  std::int64_t (*numberByCoordinates)(std::int32_t x, std::int32_t y);
  Square (*uncheckedSquareOf)(std::int64_t);

  static Numbering of(NumberingId id);

  std::int64_t numberAt(Square square) const { return numberByCoordinates(square.x, square.y); }
  bool hasNegativeX() const { return extent != Extent::quadrant; }
  bool hasNegativeY() const { return extent == Extent::plane; }
  /// The numbered squares, as far as the edge.
  Rect region() const;
  /// The `side` by `side` squares nearest the first.
  Rect board(std::int32_t side) const;
  /// Nothing for a number below 1 or past the edge.
  std::optional<Square> squareOf(std::int64_t number) const;
};

/// The floor of the square root, exactly.
std::int64_t wholeRoot(std::int64_t value);

}  // namespace knightwalk
