#include "game/tile/shrink.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace knightwalk {
namespace {

/// Red, green and blue, each times alpha, and then alpha. All run from 0 to 255.
using Colour = float __attribute__((vector_size(16)));

Colour colourOf(std::uint32_t pixel) {
  const auto byteAt = [pixel](int shift) {
    return static_cast<float>(static_cast<std::int32_t>(pixel >> shift & 255U));
  };
  return Colour{byteAt(0), byteAt(8), byteAt(16), 255} * (byteAt(24) * (1.0F / 255));
}

std::uint32_t pixelOf(Colour colour) {
  if (colour[3] < 0.5F) return 0;
  const auto byteOf = [](float value) { return static_cast<std::uint32_t>(std::min(value + 0.5F, 255.0F)); };
  const Colour straight = colour * (255 / colour[3]);
  return byteOf(straight[0]) | byteOf(straight[1]) << 8 | byteOf(straight[2]) << 16 | byteOf(colour[3]) << 24;
}

/// The spline is 0 from this many pixels off its centre.
constexpr double reach = 1.5;

/// The share of the spline's area that lies before a point.
double areaBefore(double at) {
  const double distance = std::min(std::abs(at), reach);
  const double rest = reach - distance;
  const double beyond = distance > 0.5 ? rest * rest * rest / 6 : 0.5 - distance * (0.75 - distance * distance / 3);
  return at < 0 ? beyond : 1 - beyond;
}

/// The cells that one pixel averages along one axis.
struct Taps {
  std::int32_t first = 0;
  std::vector<float> weights;

  std::int32_t end() const { return first + static_cast<std::int32_t>(weights.size()); }
  float weightOf(std::int32_t cell) const { return weights[static_cast<std::size_t>(cell - first)]; }
};

/// The taps of `side` pixels that together cover `length` cells from `start`.
std::vector<Taps> tapsAlong(double start, double length, std::int32_t side) {
  const double step = length / side;
  std::vector<Taps> all;
  for (std::int32_t pixel = 0; pixel < side; ++pixel) {
    const double centre = start + (pixel + 0.5) * step;
    Taps& taps = all.emplace_back(static_cast<std::int32_t>(std::floor(centre - reach * step)));
    for (std::int32_t cell = taps.first; cell < centre + reach * step; ++cell) {
      const double weight = areaBefore((cell + 1 - centre) / step) - areaBefore((cell - centre) / step);
      taps.weights.push_back(static_cast<float>(weight));
    }
  }
  return all;
}

/// Averages a row of cells into pixels. The taps are for a row that lies `offset` cells further to the right.
void shrinkRow(std::span<const Colour> cells, std::span<const Taps> across, std::int32_t offset, Colour* pixels) {
  for (const Taps& taps : across) {
    Colour sum{};
    const std::int32_t end = std::min(taps.end(), static_cast<std::int32_t>(cells.size()) - offset);
    for (std::int32_t cell = std::max(taps.first, -offset); cell < end; ++cell) {
      const std::int32_t column = cell + offset;
      sum += cells[static_cast<std::size_t>(column)] * taps.weightOf(cell);
    }
    *pixels++ = sum;
  }
}

}  // namespace

std::vector<std::uint32_t> shrink(std::span<const std::uint32_t> picture, const Window& window) {
  const auto side = static_cast<std::size_t>(window.side);
  const auto columns = static_cast<std::size_t>(window.columns);
  const std::vector<Taps> down = tapsAlong(window.top, window.height, window.side);
  // Rows that lean are a whole number of cells from the first row or from the second, so two sets of taps serve all.
  const std::array across{tapsAlong(window.left, window.width, window.side),
                          tapsAlong(window.left + 0.5, window.width, window.side)};
  const std::int32_t firstRow = std::max(down.front().first, 0);
  const std::int32_t endRow = std::min(down.back().end(), static_cast<std::int32_t>(picture.size() / columns));

  std::vector<Colour> narrow(static_cast<std::size_t>(std::max(endRow - firstRow, 0)) * side);
  const auto narrowRow = [&](std::int32_t row) { return &narrow[static_cast<std::size_t>(row - firstRow) * side]; };
  std::vector<Colour> cells(columns);
  for (std::int32_t row = firstRow; row < endRow; ++row) {
    std::ranges::transform(picture.subspan(static_cast<std::size_t>(row) * columns, columns), cells.begin(), colourOf);
    shrinkRow(cells, across[window.leans && row % 2 == 1 ? 1 : 0], window.leans ? row / 2 : 0, narrowRow(row));
  }

  std::vector<std::uint32_t> pixels;
  pixels.reserve(side * side);
  std::vector<Colour> sums;
  for (const Taps& taps : down) {
    sums.assign(side, Colour{});
    for (std::int32_t row = std::max(taps.first, firstRow); row < std::min(taps.end(), endRow); ++row) {
      const Colour* const from = narrowRow(row);
      const float weight = taps.weightOf(row);
      for (std::size_t x = 0; x < side; ++x) sums[x] += from[x] * weight;
    }
    for (const Colour sum : sums) pixels.push_back(pixelOf(sum));
  }
  return pixels;
}

}  // namespace knightwalk
