#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace knightwalk {

/// A square window on a picture that has a pixel for each cell of a board, in rows from the top.
struct Window {
  /// The cells in a row of the picture.
  std::int32_t columns = 0;
  /// Whether each row lies half a cell to the left of the row above it, as hexagons do.
  bool leans = false;
  /// The window's corner, in cells from the upper left corner of the picture's first cell. It may reach past the
  /// picture.
  double left = 0;
  double top = 0;
  /// The window's size in cells and in rows.
  double width = 0;
  double height = 0;
  /// The pixels along a side of the result.
  std::int32_t side = 0;
};

/// Draws what a window shows in `side` by `side` pixels. Both pictures are the bytes R, G, B and straight A.
///
/// A plain average of the cells under a pixel would beat against a game's fine stripes, and give moiré. So each pixel
/// is a weighted average that fades out over its neighbours, by a quadratic B-spline. Every cell counts equally.
std::vector<std::uint32_t> shrink(std::span<const std::uint32_t> picture, const Window& window);

}  // namespace knightwalk
