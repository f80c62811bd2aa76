#include "walk/spiral_sides.hpp"

#include <algorithm>
#include <cstdlib>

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
      margin_(std::max(piece.reach(), 2)),
      interior_(board.grown(-piece.reach())),
      runInTile_(margin_ == 2   ? &SpiralSides::runInTile<2>
                 : margin_ == 3 ? &SpiralSides::runInTile<3>
                                : &SpiralSides::runInTile<0>) {
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    for (auto& row : sides_[side].byRow) row.fill(none);
    for (std::size_t rank = 0; rank < moves_.size(); ++rank) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = upright(moves_[rank], side);
      const Option gain = moves_[rank].y * 2 * tileSide + moves_[rank].x;
      const Option code = std::ranges::find(moves_, move) - moves_.begin();
      const Option option = gain << 40 | code << 16 | bitIn(move.y * tileSide + move.x);
      sides_[side].moves[rank] = move;
      sides_[side].byRank[rank] = option;
      diagonalReach_ = std::max(diagonalReach_, taxicabLength(move));
      if (margin_ > widestReach) continue;

      const Square inWindow = move + Square{margin_, margin_};
      auto& row = sides_[side].byRow[static_cast<std::size_t>(inWindow.y)];
      for (std::size_t pattern = 0; pattern < rowPatterns; ++pattern) {
        if ((pattern >> inWindow.x & 1) == 0) row[pattern] = std::min(row[pattern], option);
      }
    }
  }
}

SpiralSides::Run SpiralSides::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  Run whole{0, from, 0};
  while (whole.moves < codes.size()) {
    const Run part = runPart(whole.end, taken, codes.subspan(whole.moves));
    if (part.moves == 0) break;
    whole = {whole.moves + part.moves, part.end, std::max(whole.largest, part.largest)};
  }
  return whole;
}

inline SpiralSides::Run SpiralSides::runPart(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  const std::int32_t clearance = std::abs(std::abs(from.x) - std::abs(from.y)) - diagonalReach_;
  const Rect inTile = SquareSet::tileAround(from).grown(-margin_) & interior_;
  SquareSet::Bits* const tile = taken.tileAtHand(from);
  if (tile != nullptr && clearance > 0 && inTile.contains(from)) {
    const Rect safe = inTile & Rect::around(from, (clearance - 1) / 2);
    return (this->*runInTile_)(sides_[sideOf(from)], from, safe, *tile, codes);
  }
  // The shorter its leaps, the sooner a piece is clear of the diagonal or the tile's edge.
  return (this->*runAnywhere_)(from, taken, codes.first(std::min(codes.size(), static_cast<std::size_t>(margin_))));
}

SpiralSides::Run SpiralSides::runAnywhere(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  std::size_t made = 0;
  Square at = from;
  std::int64_t largest = 0;
  while (made < codes.size() && interior_.contains(at)) {
    const Side& side = sides_[sideOf(at)];
    const Pick best = pick(side, at, taken);
    if (best.tile == nullptr) break;
    at = best.square;
    SquareSet::set(*best.tile, SquareSet::bitOf(at));
    codes[made++] = codeOf(side.byRank[best.rank]);
    largest = std::max(largest, best.number);
  }
  return {made, at, largest};
}

/// A move that crosses a diagonal lands on a further ring than the side's order supposes, never on a nearer one.
inline SpiralSides::Pick SpiralSides::pick(const Side& side, Square at, SquareSet& taken) const {
  const auto nearestRing = [&](std::size_t rank) { return chebyshevLength(at) + moves_[rank].y; };
  const std::size_t count = moves_.size();
  Pick best;
  for (;; ++best.rank) {
    if (best.rank == count) return {};
    best.square = at + side.moves[best.rank];
    best.tile = taken.tileAtHand(best.square);
    if (best.tile == nullptr) return {};
    if (!SquareSet::test(*best.tile, SquareSet::bitOf(best.square))) break;
  }
  best.number = spiralNumberAt(best.square);
  std::int32_t ring = chebyshevLength(best.square);
  const bool keepsSide = ring == nearestRing(best.rank) && std::abs(best.square.x) != std::abs(best.square.y);
  if (keepsSide) return best;

  for (std::size_t rank = best.rank + 1; rank < count && nearestRing(rank) <= ring; ++rank) {
    const Square square = at + side.moves[rank];
    const std::int64_t number = spiralNumberAt(square);
    if (number > best.number) continue;
    SquareSet::Bits* const tile = taken.tileAtHand(square);
    if (tile == nullptr) return {};
    if (SquareSet::test(*tile, SquareSet::bitOf(square))) continue;
    best = {tile, rank, square, number};
    ring = chebyshevLength(square);
  }
  return best;
}

/// Also marks the square that the piece is on. If that were done on landing, these reads would wait for the write.
template <std::uint32_t windowReach>
SpiralSides::Option SpiralSides::lookUp(const Side& side, SquareSet::Bits& tile, Option at) {
  const std::uint32_t corner = bitIn(at) - windowReach * (tileSide + 1);
  std::array<std::uint32_t, 2 * windowReach + 1> patterns{};
  for (std::size_t row = 0; row < patterns.size(); ++row) {
    patterns[row] = SquareSet::sliceAt(tile, corner, row) % rowPatterns;
  }
  SquareSet::set(tile, bitIn(at));
  // In pairs, so that the comparisons need not wait for each other.
  const auto in = [&](std::size_t row) { return row < patterns.size() ? side.byRow[row][patterns[row]] : none; };
  return std::min(std::min(std::min(in(0), in(1)), std::min(in(2), in(3))), std::min(std::min(in(4), in(5)), in(6)));
}

/// Marks the square too, as `lookUp` does.
inline SpiralSides::Option SpiralSides::tryInOrder(const Side& side, SquareSet::Bits& tile, Option at) const {
  SquareSet::set(tile, bitIn(at));
  for (const Option option : std::span(side.byRank).first(moves_.size())) {
    if (!SquareSet::test(tile, bitIn(at + option))) return option;
  }
  return none;
}

template <std::uint32_t windowReach>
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
    const Option option = windowReach > 0 ? lookUp<windowReach>(side, tile, at) : tryInOrder(side, tile, at);
    if (option == none) break;
    *code++ = codeOf(option);
    at += option;
    highest = std::max(highest, at);
  }
  SquareSet::set(tile, bitIn(at));
  const Square corner = SquareSet::tileAround(from).low;
  const auto squareOf = [&](Option sum) { return corner + SquareSet::offsetOf(bitIn(sum)); };
  return {static_cast<std::size_t>(code - codes.begin()), squareOf(at), spiralNumberAt(squareOf(highest))};
}

}  // namespace knightwalk
