#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/square.hpp"

namespace knightwalk {

/// The sum of the colours of some squares, and how many they are.
template <typename Sum>
struct MixOf {
  Sum red = 0;
  Sum green = 0;
  Sum blue = 0;
  Sum squares = 0;

  /// One square of the colour 0xRRGGBB.
  static MixOf of(std::uint32_t colour) { return {colour >> 16 & 255U, colour >> 8 & 255U, colour & 255U, 1}; }

  template <typename Other>
  void add(const MixOf<Other>& other, Sum times = 1) {
    red += times * other.red;
    green += times * other.green;
    blue += times * other.blue;
    squares += times * other.squares;
  }

  /// The average over a cell that is `1 / share` squares, as the bytes R, G, B and A. Alpha is straight.
  std::uint32_t pixel(float share) const {
    if (squares == 0) return 0;
    const auto byteOf = [](float value) { return static_cast<std::uint32_t>(static_cast<std::int32_t>(value + 0.5F)); };
    const float scale = 1 / static_cast<float>(squares);
    return byteOf(static_cast<float>(red) * scale) | byteOf(static_cast<float>(green) * scale) << 8 |
           byteOf(static_cast<float>(blue) * scale) << 16 | byteOf(static_cast<float>(squares) * share * 255) << 24;
  }

  friend bool operator==(const MixOf&, const MixOf&) = default;
};

/// A mix can hold the sum of a cell whose shift is up to `widestMixShift`.
using Mix = MixOf<std::uint32_t>;
constexpr int widestMixShift = 12;

/// One square of each player's colour. The colours are 0xRRGGBB, and are cycled if there are too few.
std::vector<Mix> paletteOf(std::span<const double> colours, std::size_t players);

/// What a picture of a game shows.
struct PictureRequest {
  Grid grid;
  /// The last move shown.
  std::int64_t move = 0;
  /// The last ring shown, in a placing game.
  std::int32_t rings = 0;
  /// The players' colours, as `paletteOf` takes them.
  std::vector<double> colours;
};

/// A picture with a pixel for each cell of a grid, in rows from the top. It starts transparent.
class Pixels {
 public:
  explicit Pixels(const Grid& grid);

  const Grid& grid() const { return grid_; }
  /// The cells of a grid of shift `finer` that lie both in this one and in `squares`.
  Rect partsIn(const Rect& squares, int finer) const;
  /// The share of a cell that one square is.
  float share() const { return share_; }
  std::span<const std::uint32_t> all() const { return pixels_; }
  /// Gives a cell's pixel, which is followed by those of the cells to its right.
  std::uint32_t* at(Square cell) {
    return &pixels_[grid_.indexOf({cell.x, grid_.cells.high.y - cell.y + grid_.cells.low.y})];
  }

  /// Begins a picture that is drawn in parts smaller than its cells. All the parts must lie in `cells`.
  void beginParts(const Rect& cells);
  void addPart(Square cell, const Mix& part) { sums_[summed_.indexOf(cell)].add(part); }
  void endParts();

 private:
  Grid grid_;
  float share_ = 1;
  std::vector<std::uint32_t> pixels_;
  Grid summed_;
  std::vector<MixOf<std::uint64_t>> sums_;
};

}  // namespace knightwalk
