#include "game/plane/leaping_picture.hpp"

#include <algorithm>
#include <utility>

namespace knightwalk {
namespace {

constexpr std::int32_t cellsPerSlice = 200'000;

void addSquare(TrailSums& sums, Square square, std::size_t player, std::uint32_t times) {
  const Square cell = square >> sums.grid.shift;
  if (sums.grid.cells.contains(cell)) sums.cells[sums.grid.indexOf(cell)].add(sums.palette[player], times);
}

}  // namespace

LeapingPicture::LeapingPicture(const Trails& trails, const PictureRequest& request, std::optional<TrailSums>& spare)
    : spare_(spare), pixels_(request.grid), move_(std::clamp<std::int64_t>(request.move, 0, trails.game().moves())) {
  parts_.shift = std::min(request.grid.shift, widestMixShift);
  parts_.cells = pixels_.partsIn(trails.bounds(), parts_.shift);
  row_ = parts_.cells.low.y;
  if (request.grid.shift > parts_.shift) pixels_.beginParts(parts_.cells >> (request.grid.shift - parts_.shift));

  std::vector<Mix> palette = paletteOf(request.colours, trails.game().players().size());
  const bool fits = spare && spare->grid.shift == parts_.shift && (spare->grid.cells & parts_.cells) == parts_.cells &&
                    spare->palette == palette && spare->move - move_ <= move_;
  if (fits) sums_ = std::move(*spare);
  spare.reset();
  if (!fits) sums_ = blankSums(trails, std::move(palette));
  scan_.emplace(trails, sums_.grid.squares(), std::min(sums_.move, move_), std::max(sums_.move, move_));
}

TrailSums LeapingPicture::blankSums(const Trails& trails, std::vector<Mix> palette) const {
  // The grid has a margin, so that the sums can be reused after the camera has moved a little.
  const Grid grid{parts_.cells.grown(std::min(parts_.cells.width(), parts_.cells.height()) / 12), parts_.shift};
  TrailSums sums{grid, std::move(palette), 0, std::vector<Mix>(grid.size())};
  const std::span<const Leaping::Player> players = trails.game().players();
  for (std::size_t player = 0; player < players.size(); ++player) {
    // Players who start together share the first one's square.
    if (player == 0 || players[player].start != players[0].start) addSquare(sums, players[player].start, player, 1);
  }
  return sums;
}

bool LeapingPicture::advance() {
  if (scan_) {
    // The sums wrap round, so adding a square `UINT32_MAX` times takes it away.
    const std::uint32_t times = sums_.move <= move_ ? 1 : UINT32_MAX;
    if (!scan_->advance([&](const Leap& leap) { addSquare(sums_, leap.to, leap.player, times); })) scan_.reset();
    return true;
  }
  for (std::int32_t cells = 0; row_ <= parts_.cells.high.y; ++row_, cells += parts_.cells.width()) {
    if (cells > cellsPerSlice) return true;
    paintRow();
  }
  pixels_.endParts();
  sums_.move = move_;
  spare_ = std::move(sums_);
  return false;
}

void LeapingPicture::paintRow() {
  const Square first{parts_.cells.low.x, row_};
  const std::int32_t width = parts_.cells.width();
  const Mix* const mixes = &sums_.cells[sums_.grid.indexOf(first)];
  if (const int coarser = pixels_.grid().shift - parts_.shift; coarser > 0) {
    for (std::int32_t x = 0; x < width; ++x) pixels_.addPart((first + Square{x, 0}) >> coarser, mixes[x]);
    return;
  }
  std::uint32_t* const row = pixels_.at(first);
  const float share = pixels_.share();
  for (std::int32_t x = 0; x < width; ++x) row[x] = mixes[x].pixel(share);
}

}  // namespace knightwalk
