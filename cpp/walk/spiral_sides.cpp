#include "walk/spiral_sides.hpp"

#include <algorithm>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

constexpr std::int32_t tileSide = SquareSet::tileSide;
static_assert(tileSide * tileSide == 1 << 16, "an option has 16 bits for a distance within a tile");

/// Reflects the board so that the given side is on top and numbers grow to the right: row order is then number order.
constexpr Square upright(Square s, std::size_t side) {
  if (side == 0) return {s.y, s.x};
  if (side == 1) return {-s.x, s.y};
  return side == 2 ? Square{-s.y, -s.x} : Square{s.x, -s.y};
}

std::size_t sideOf(Square s) {
  if (std::abs(s.x) > std::abs(s.y)) return s.x > 0 ? 0 : 2;
  return s.y > 0 ? 1 : 3;
}

}  // namespace

SpiralSides::SpiralSides(const Piece& piece, const Rect& board)
    : moves_(piece.moves()),
      margin_(std::max(piece.reach(), windowReach)),
      interior_(board.grown(-piece.reach())),
      runInTile_(margin_ == windowReach ? &SpiralSides::runInTile<true> : &SpiralSides::runInTile<false>) {
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    for (auto& row : sides_[side].byRow) row.fill(none);
    for (std::size_t rank = 0; rank < moves_.size(); ++rank) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = upright(moves_[rank], side);
      const Option gain = moves_[rank].y * 2 * tileSide + moves_[rank].x;
      const Option code = std::ranges::find(moves_, move) - moves_.begin();
      const Option option = gain << 40 | code << 16 | bitIn(move.y * tileSide + move.x);
      sides_[side].byRank[rank] = option;
      diagonalReach_ = std::max(diagonalReach_, taxicabLength(move));
      if (margin_ != windowReach) continue;

      const Square inWindow = move + Square{windowReach, windowReach};
      auto& row = sides_[side].byRow[static_cast<std::size_t>(inWindow.y)];
      for (std::size_t pattern = 0; pattern < rowPatterns; ++pattern) {
        if ((pattern >> inWindow.x & 1) == 0) row[pattern] = std::min(row[pattern], option);
      }
    }
  }
}

SpiralSides::Run SpiralSides::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  std::size_t made = 0;
  Square at = from;
  std::int64_t largest = 0;
  while (made < codes.size() && interior_.contains(at)) {
    const std::int32_t clearance = std::abs(std::abs(at.x) - std::abs(at.y)) - diagonalReach_;
    const Rect inTile = SquareSet::tileAround(at).grown(-margin_);
    if (clearance > 0 && inTile.contains(at)) {
      SquareSet::Bits& tile = taken.tileOf(at);
      if (taken.exhausted()) break;
      const Rect safe = inTile & interior_ & Rect::around(at, (clearance - 1) / 2);
      const Run part = (this->*runInTile_)(sides_[sideOf(at)], at, safe, tile, codes.subspan(made));
      if (part.moves == 0) break;
      made += part.moves;
      at = part.end;
      largest = std::max(largest, part.largest);
    } else {
      const auto code = clearance > 0 ? firstFree(sides_[sideOf(at)], at, taken) : lowestFree(at, taken);
      if (!code || taken.exhausted()) break;
      codes[made++] = *code;
      at = at + moves_[*code];
      taken.insert(at);
      largest = std::max(largest, spiralNumberAt(at));
    }
  }
  return {made, at, largest};
}

inline std::optional<std::uint8_t> SpiralSides::firstFree(const Side& side, Square at, SquareSet& taken) const {
  for (const Option option : std::span(side.byRank).first(moves_.size())) {
    if (!taken.contains(at + moves_[codeOf(option)])) return codeOf(option);
  }
  return std::nullopt;
}

inline std::optional<std::uint8_t> SpiralSides::lowestFree(Square at, SquareSet& taken) const {
  // Number and code are compared as one value, without a branch.
  std::int64_t best = none;
  for (std::size_t code = 0; code < moves_.size(); ++code) {
    const Square square = at + moves_[code];
    if (!taken.contains(square)) best = std::min(best, spiralNumberAt(square) << 8 | static_cast<std::int64_t>(code));
  }
  return best == none ? std::nullopt : std::optional(static_cast<std::uint8_t>(best));
}

inline SpiralSides::Option SpiralSides::lookUp(const Side& side, const SquareSet::Bits& tile, Option at) {
  const std::uint32_t corner = bitIn(at) - windowReach * (tileSide + 1);
  const auto in = [&](std::size_t row) { return side.byRow[row][SquareSet::sliceAt(tile, corner, row) % rowPatterns]; };
  return std::min(std::min(std::min(in(0), in(1)), std::min(in(2), in(3))), std::min(std::min(in(4), in(5)), in(6)));
}

inline SpiralSides::Option SpiralSides::tryInOrder(const Side& side, const SquareSet::Bits& tile, Option at) const {
  for (const Option option : std::span(side.byRank).first(moves_.size())) {
    if (!SquareSet::test(tile, bitIn(at + option))) return option;
  }
  return none;
}

template <bool fitsWindow>
SpiralSides::Run SpiralSides::runInTile(const Side& side, Square from, const Rect& safe, SquareSet::Bits& tile,
                                        std::span<std::uint8_t> codes) const {
  const std::uint32_t firstBit = SquareSet::bitOf(safe.low);
  const std::uint32_t bitSpan = SquareSet::bitOf(safe.high) - firstBit;
  const auto width = static_cast<std::uint32_t>(safe.width());
  // Sums of options: their low bits say where, and they compare as the numbers of those squares do.
  Option at = SquareSet::bitOf(from);
  Option highest = at;
  auto code = codes.begin();
  while (code != codes.end() && bitIn(at) - firstBit <= bitSpan && (bitIn(at) - firstBit) % tileSide < width) {
    const Option option = fitsWindow ? lookUp(side, tile, at) : tryInOrder(side, tile, at);
    if (option == none) break;
    // A square is marked as it is left: a read straight after the write would have to wait for it.
    SquareSet::set(tile, bitIn(at));
    *code++ = codeOf(option);
    at += option;
    highest = std::max(highest, at);
  }
  SquareSet::set(tile, bitIn(at));
  const auto squareOf = [&](Option sum) { return Grid{SquareSet::tileAround(from)}.cellAt(bitIn(sum)); };
  return {static_cast<std::size_t>(code - codes.begin()), squareOf(at), spiralNumberAt(squareOf(highest))};
}

}  // namespace knightwalk
