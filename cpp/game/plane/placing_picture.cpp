#include "game/plane/placing_picture.hpp"

#include <algorithm>
#include <cstring>

namespace knightwalk {
namespace {

constexpr int tileShift = OwnerTiles::tileShift;
/// Work is counted in units of a nanosecond or two.
constexpr std::size_t workPerSlice = 1'000'000;

}  // namespace

PlacingPicture::Shown PlacingPicture::shownUpTo(const Numbering& numbering, Square last) {
  const RingSides sides(numbering, numbering.ringOf(last));
  Shown shown{RingSides(numbering, sides.ring() - 1).inside()};
  for (const Stretch& side : sides.all()) {
    const auto count = static_cast<std::int32_t>(numbering.numberAt(last) - side.number + 1);
    if (count > 0) shown.push_back(Octagon::of(side.upTo(count)));
  }
  return shown;
}

PlacingPicture::PlacingPicture(const PlacingRun& run, const PictureRequest& request)
    : tiles_(run.tiles()),
      pixels_(request.grid),
      palette_(paletteOf(request.colours, run.game().playerCount())),
      shown_(palette_.size(), Shown(1)),
      shift_(std::min(request.grid.shift, tileShift)),
      side_(std::size_t{64} >> shift_),
      blocks_((paintedSlots + 1) * side_ * side_) {
  const std::int32_t rings = std::min(request.rings, run.settled());
  const Placing& game = run.game();
  const Octagon board = RingSides(game.numbering(), rings).inside();
  std::int32_t outermost = -1;
  whollyShown_ = board;
  for (std::size_t player = 0; player < shown_.size() && rings >= 0; ++player) {
    // A player with no later piece in the rings is shown in all of them, so that no edge crosses a tile for its sake.
    const std::int64_t pieces = game.talliesOf(player).before(rings + 1).squares;
    if (game.moveOf(player, pieces - 1) <= request.move) {
      shown_[player] = {board};
      outermost = rings;
    } else if (const std::optional<Placement> latest = run.latestPiece(player, request.move)) {
      shown_[player] = shownUpTo(game.numbering(), latest->square);
      outermost = std::max(outermost, game.numbering().ringOf(latest->square));
    }
    whollyShown_ = whollyShown_ & shown_[player].front();
  }
  places_ = {pixels_.partsIn(RingSides(game.numbering(), outermost).inside().bounds, tileShift)};
  if (request.grid.shift > tileShift) pixels_.beginParts(places_.cells >> (request.grid.shift - tileShift));
}

bool PlacingPicture::advance() {
  // A tile that was not full may have been filled further, or reused, since the last slice.
  read_ = nullptr;
  for (work_ = 0; next_ < places_.size() && work_ < workPerSlice; ++next_) drawTile(places_.cellAt(next_));
  if (next_ < places_.size()) return true;
  pixels_.endParts();
  return false;
}

void PlacingPicture::drawTile(Square place) {
  const Grid& grid = pixels_.grid();
  work_ += side_ * side_ / 4 + 16;
  if (grid.shift > tileShift) {
    mixTile(place);
    pixels_.addPart(place >> (grid.shift - tileShift), mixes_[0]);
    return;
  }

  const Painted wanted{&tiles_.tileAt(place), OwnerTiles::isUpright(place)};
  const bool isReusable = wanted.tile->isFull() && whollyShown_.covers(OwnerTiles::squaresOf(place));
  const std::size_t slot =
      isReusable ? (reinterpret_cast<std::uintptr_t>(wanted.tile) + (wanted.isUpright ? 1 : 0)) % paintedSlots
                 : paintedSlots;
  const std::span<std::uint32_t> block = std::span(blocks_).subspan(slot * side_ * side_, side_ * side_);
  if (!isReusable || painted_[slot].tile != wanted.tile || painted_[slot].isUpright != wanted.isUpright) {
    paintTile(place, block);
    if (isReusable) painted_[slot] = wanted;
  }

  const Grid cells{OwnerTiles::squaresOf(place) >> shift_};
  const Rect part = cells.cells & grid.cells;
  for (Square first = part.low; first.y <= part.high.y; ++first.y) {
    const std::uint32_t* const from = &block[cells.indexOf(first)];
    std::uint32_t* const to = pixels_.at(first);
    for (std::int32_t x = 0; x < part.width(); ++x) to[x] = from[x];
  }
}

bool PlacingPicture::readPieces(Square place, std::size_t player) {
  const Octagon squares = Octagon::of(OwnerTiles::squaresOf(place));
  pieces_.fill(0);
  StripBits any = 0;
  for (const Octagon& shown : shown_[player]) {
    const Octagon part = shown & squares;
    if (part.empty()) continue;
    if (const OwnerTiles::Tile* const tile = &tiles_.tileAt(place); tile != read_) {
      for (std::size_t line = 0; line < 64; ++line) lines_[line] = tile->line(static_cast<int>(line));
      read_ = tile;
    }
    const Octagon lines = OwnerTiles::isUpright(place) ? part.transposed() : part;
    const std::int32_t firstBit = lines.bounds.low.x & ~63;
    for (std::int32_t y = lines.bounds.low.y; y <= lines.bounds.high.y; ++y) {
      const Rect row = lines.row(y);
      const auto line = static_cast<std::size_t>(y & 63);
      pieces_[line] |= lines_[line].squaresOf(player + 1) & bitsBetween(row.low.x - firstBit, row.high.x - firstBit);
      any |= pieces_[line];
    }
    work_ += 500;
  }
  return any != 0;
}

void PlacingPicture::mixTile(Square place) {
  const OwnerTiles::Tile& tile = tiles_.tileAt(place);
  const std::size_t cells = side_ * side_;
  for (std::size_t cell = 0; cell < cells; ++cell) mixes_[cell] = {};
  for (std::size_t player = 0; player < palette_.size(); ++player) {
    std::span<const std::uint16_t> counts = counts_;
    if (shift_ >= OwnerTiles::countedShift && tile.isFull() &&
        shown_[player].front().covers(OwnerTiles::squaresOf(place))) {
      counts = tile.counts(player, shift_);
    } else if (readPieces(place, player)) {
      countCells(pieces_, shift_, counts_);
    } else {
      continue;
    }
    const Mix colour = palette_[player];
    for (std::size_t cell = 0; cell < cells; ++cell) mixes_[cell].add(colour, counts[cell]);
    work_ += 2 * cells + 4;
  }
}

void PlacingPicture::paintTile(Square place, std::span<std::uint32_t> block) {
  const bool isUpright = OwnerTiles::isUpright(place);
  const std::size_t perLine = isUpright ? 1 : side_;
  const std::size_t perBit = isUpright ? side_ : 1;
  work_ += 2 * block.size();
  if (shift_ > 0) {
    mixTile(place);
    const float share = pixels_.share();
    for (std::size_t line = 0; line < side_; ++line) {
      for (std::size_t bit = 0; bit < side_; ++bit) {
        block[line * perLine + bit * perBit] = mixes_[line * side_ + bit].pixel(share);
      }
    }
    return;
  }
  std::memset(block.data(), 0, block.size_bytes());
  for (std::size_t player = 0; player < palette_.size(); ++player) {
    if (!readPieces(place, player)) continue;
    const std::uint32_t pixel = palette_[player].pixel(1);
    for (std::size_t line = 0; line < 64; ++line) {
      forEachBit(pieces_[line],
                 [&](int bit) { block[line * perLine + static_cast<std::size_t>(bit) * perBit] = pixel; });
    }
  }
}

}  // namespace knightwalk
