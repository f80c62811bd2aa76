#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/plane/owner_tiles.hpp"
#include "game/plane/pixels.hpp"
#include "game/plane/placing_run.hpp"

namespace knightwalk {

/// The settled pieces of a placing game up to a move, with each pixel the exact average of its squares.
///
/// A player's pieces up to a move are all its pieces up to some number, so no square's move need be stored: a few
/// octagons for each player cover the squares to show. Only the tiles that the octagons' edges cross are read
/// square by square at every shift.
class PlacingPicture {
 public:
  /// The run must keep every square, and outlive the picture.
  PlacingPicture(const PlacingRun& run, const PictureRequest& request);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  std::span<const std::uint32_t> pixels() const { return pixels_.all(); }

 private:
  /// The squares up to some number: first the whole rings, and then sides of the next.
  using Shown = std::vector<Octagon>;
  /// The pixels of a tile that is full and wholly shown, which serve for every copy of it.
  struct Painted {
    const OwnerTiles::Tile* tile = nullptr;
    bool isUpright = false;
  };
  static constexpr std::size_t paintedSlots = 61;

  static Shown shownUpTo(const Numbering& numbering, Square last);
  void drawTile(Square place);
  /// Leaves a player's shown pieces in `pieces_`, and says whether there are any.
  bool readPieces(Square place, std::size_t player);
  void mixTile(Square place);
  void paintTile(Square place, std::span<std::uint32_t> block);

  const OwnerTiles& tiles_;
  Pixels pixels_;
  std::vector<Mix> palette_;
  std::vector<Shown> shown_;
  /// Within this octagon, every piece of every player is shown.
  Octagon whollyShown_;
  /// Tiles are drawn in cells of this shift, `side_` to a side.
  int shift_;
  std::size_t side_;
  Grid places_;
  std::size_t next_ = 0;
  std::size_t work_ = 0;

  std::array<Painted, paintedSlots> painted_{};
  /// A block of pixels for each of `painted_` and one to spare, in rows from the bottom.
  std::vector<std::uint32_t> blocks_;
  /// The tile whose lines are in `lines_`.
  const OwnerTiles::Tile* read_ = nullptr;
  std::array<Owners, 64> lines_{};
  TileBits pieces_{};
  std::array<std::uint16_t, 1024> counts_{};
  std::array<Mix, 1024> mixes_{};
};

}  // namespace knightwalk
