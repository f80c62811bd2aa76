#include "game/plane/colouring_picture.hpp"

#include <algorithm>

namespace knightwalk {
namespace {

constexpr std::int32_t squaresPerSlice = 1'000'000;

// No cell reaches across an axis, so none holds more squares than this.
static_assert(maxColouringRings < 1 << widestMixShift, "A mix must hold a quarter of the board");

}  // namespace

ColouringPicture::ColouringPicture(const ColouringRun& run, const PictureRequest& request)
    : run_(run),
      pixels_(request.grid),
      palette_(paletteOf(request.colours, run.game().playerCount())),
      move_(std::min(request.move, run.numbering().countWithin(std::min(request.rings, run.rings())))),
      rings_(RingSides(run.numbering(), run.ringOfMove(move_)).inside()),
      area_(pixels_.partsIn(rings_.bounds, 0)),
      row_(area_.low.y),
      sums_(area_.empty() ? 0 : static_cast<std::size_t>((area_ >> request.grid.shift).width())) {}

Rect ColouringPicture::shownIn(std::int32_t y) const {
  Rect row = rings_.row(y) & area_;
  while (!row.empty() && run_.numbering().numberAt(row.low) > move_) ++row.low.x;
  while (!row.empty() && run_.numbering().numberAt(row.high) > move_) --row.high.x;
  return row;
}

bool ColouringPicture::advance() {
  const int shift = pixels_.grid().shift;
  const std::int32_t firstCell = area_.low.x >> shift;
  for (std::int32_t squares = 0; row_ <= area_.high.y; ++row_, squares += area_.width()) {
    if (squares > squaresPerSlice) return true;
    if (const Rect row = shownIn(row_); !row.empty()) {
      const std::uint16_t* owner = run_.game().rowFrom(row.low);
      for (std::int32_t x = row.low.x; x <= row.high.x; ++x, ++owner) {
        sums_[static_cast<std::size_t>((x >> shift) - firstCell)].add(palette_[*owner - 1U]);
      }
    }
    if (row_ < area_.high.y && (row_ + 1) >> shift == row_ >> shift) continue;
    std::ranges::transform(sums_, pixels_.at({firstCell, row_ >> shift}),
                           [&](const Mix& sum) { return sum.pixel(pixels_.share()); });
    std::ranges::fill(sums_, Mix{});
  }
  return false;
}

bool ColouringCloseUp::advance() {
  const std::vector<std::uint16_t> found = run_.ownersIn(grid().cells);
  for (std::size_t index = 0; index < found.size(); ++index) {
    const Square square = grid().cellAt(index);
    if (found[index] != ColouringRun::noSquare) take(square, found[index] - 1U, run_.numbering().numberAt(square));
  }
  return false;
}

}  // namespace knightwalk
