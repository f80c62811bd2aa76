#include "game/plane/pixels.hpp"

#include <bit>
#include <cassert>

namespace knightwalk {

static_assert(std::endian::native == std::endian::little, "A pixel's lowest byte must come first");

std::vector<Mix> paletteOf(std::span<const double> colours, std::size_t players) {
  std::vector<Mix> palette(players);
  for (std::size_t player = 0; player < players; ++player) {
    palette[player] = Mix::of(colours.empty() ? 0 : static_cast<std::uint32_t>(colours[player % colours.size()]));
  }
  return palette;
}

Pixels::Pixels(const Grid& grid) : grid_(grid), pixels_(grid.size()) {
  for (int shift = 0; shift < grid.shift; ++shift) share_ /= 4;
}

Rect Pixels::partsIn(const Rect& squares, int finer) const {
  // Clipping cells first keeps a very wide grid from overflowing.
  const Grid near{grid_.cells & squares >> grid_.shift, grid_.shift};
  return squares.empty() || near.cells.empty() ? Rect{{}, {-1, -1}} : (near.squares() & squares) >> finer;
}

void Pixels::beginParts(const Rect& cells) {
  assert(cells.empty() || (cells & grid_.cells) == cells);
  summed_ = {cells};
  sums_ = std::vector<MixOf<std::uint64_t>>(summed_.size());
}

void Pixels::endParts() {
  for (std::size_t i = 0; i < sums_.size(); ++i) *at(summed_.cellAt(i)) = sums_[i].pixel(share_);
}

}  // namespace knightwalk
