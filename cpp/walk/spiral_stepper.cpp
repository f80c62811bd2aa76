#include "walk/spiral_stepper.hpp"

#include <algorithm>
#include <bit>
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

SpiralStepper::SpiralStepper(const Piece& piece, const Rect& board)
    : moves_(piece.moves()), reach_(piece.reach()), stencil_(piece), interior_(board.grown(-reach_)) {
  constexpr std::array byStencil{&SpiralStepper::runInTile<Finder::right>, &SpiralStepper::runInTile<Finder::top>,
                                 &SpiralStepper::runInTile<Finder::left>, &SpiralStepper::runInTile<Finder::bottom>};
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    sides_[side].runInTile =
        reach_ <= Stencil::widestReach ? byStencil[side] : &SpiralStepper::runInTile<Finder::inOrder>;
    for (std::size_t rank = 0; rank < moves_.size(); ++rank) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = upright(moves_[rank], side);
      const Option gain = moves_[rank].y * 2 * tileSide + moves_[rank].x;
      const Option code = std::ranges::find(moves_, move) - moves_.begin();
      const Option option = gain << 40 | code << 16 | bitIn(move.y * tileSide + move.x);
      sides_[side].moves[rank] = move;
      sides_[side].byRank[rank] = option;
      diagonalReach_ = std::max(diagonalReach_, taxicabLength(move));
      if (reach_ <= Stencil::widestReach) sides_[side].byBit[stencil_.bitOf(move)] = option;
    }
  }
}

SpiralStepper::Run SpiralStepper::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  Run whole{0, from, 0};
  while (whole.moves < codes.size()) {
    const Run part = runPart(whole.end, taken, codes.subspan(whole.moves));
    if (part.moves == 0) break;
    whole = {whole.moves + part.moves, part.end, std::max(whole.largest, part.largest)};
  }
  return whole;
}

inline SpiralStepper::Run SpiralStepper::runPart(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  const std::int32_t clearance = std::abs(std::abs(from.x) - std::abs(from.y)) - diagonalReach_;
  const Rect inTile = SquareSet::tileAround(from).grown(-reach_) & interior_;
  SquareSet::Bits* const tile = taken.tileAtHand(from);
  if (tile != nullptr && clearance > 0 && inTile.contains(from)) {
    const Rect safe = inTile & Rect::around(from, (clearance - 1) / 2);
    const Side& side = sides_[sideOf(from)];
    return (this->*side.runInTile)(side, from, safe, *tile, codes);
  }
  if (reach_ <= Stencil::widestReach && clearance > 0 && interior_.contains(from))
    return leapAtSeam(from, taken, codes[0]);
  // The slow band along a diagonal or a tile's edge is about `reach_` wide, so a faster way is tried after that many
  // moves.
  return (this->*runAnywhere_)(from, taken, codes.first(std::min(codes.size(), static_cast<std::size_t>(reach_))));
}

inline SpiralStepper::Run SpiralStepper::leapAtSeam(Square from, SquareSet& taken, std::uint8_t& code) const {
  const std::size_t side = sideOf(from);
  const std::uint64_t free = stencil_.freeAround(taken, from);
  if (free == 0) return {};
  code = codeOf(sides_[side].byBit[bestOf(static_cast<Finder>(side), free)]);
  const Square to = from + moves_[code];
  taken.insert(to);
  return {1, to, spiralNumberAt(to)};
}

SpiralStepper::Run SpiralStepper::runAnywhere(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  std::size_t made = 0;
  Square at = from;
  std::int64_t largest = 0;
  while (made < codes.size() && interior_.contains(at)) {
    const Side& side = sides_[sideOf(at)];
    const Pick best = pick(side, at, taken);
    if (best.tile == nullptr) break;
    at = best.square;
    SquareSet::insert(*best.tile, SquareSet::bitOf(at));
    codes[made++] = codeOf(side.byRank[best.rank]);
    largest = std::max(largest, best.number);
  }
  return {made, at, largest};
}

/// A move that crosses a diagonal lands on a further ring than the side's order supposes, never on a nearer one.
inline SpiralStepper::Pick SpiralStepper::pick(const Side& side, Square at, SquareSet& taken) const {
  const auto nearestRing = [&](std::size_t rank) { return chebyshevLength(at) + moves_[rank].y; };
  const std::size_t count = moves_.size();
  Pick best;
  for (;; ++best.rank) {
    if (best.rank == count) return {};
    best.square = at + side.moves[best.rank];
    best.tile = taken.tileAtHand(best.square);
    if (best.tile == nullptr) return {};
    if (!SquareSet::contains(*best.tile, SquareSet::bitOf(best.square))) break;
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
    if (SquareSet::contains(*tile, SquareSet::bitOf(square))) continue;
    best = {tile, rank, square, number};
    ring = chebyshevLength(square);
  }
  return best;
}

/// The free square that is furthest in, and of those the furthest clockwise. There must be one.
inline std::size_t SpiralStepper::bestOf(Finder finder, std::uint64_t free) {
  // Bits run column by column, which suits the right and the left. The other two first keep to their innermost row.
  constexpr std::uint64_t lowestRow = 0x0101'0101'0101'0101;
  const auto half = static_cast<std::uint32_t>(free | free >> 32);
  const std::uint32_t rows = (half | half >> 8) | (half >> 16 | half >> 24);
  if (finder == Finder::top) free &= lowestRow << std::countr_zero(rows);
  if (finder == Finder::bottom) free &= lowestRow << 7 >> std::countl_zero(rows << 24);
  const bool fromEnd = finder == Finder::top || finder == Finder::left;
  return static_cast<std::size_t>(fromEnd ? 63 - std::countl_zero(free) : std::countr_zero(free));
}

inline SpiralStepper::Option SpiralStepper::tryInOrder(const Side& side, const SquareSet::Bits& tile, Option at) const {
  for (const Option option : std::span(side.byRank).first(moves_.size())) {
    if (!SquareSet::contains(tile, bitIn(at + option))) return option;
  }
  return none;
}

template <SpiralStepper::Finder finder>
SpiralStepper::Run SpiralStepper::runInTile(const Side& side, Square from, const Rect& safe, SquareSet::Bits& tile,
                                            std::span<std::uint8_t> codes) const {
  const std::uint32_t toCentre = finder == Finder::inOrder ? 0 : SquareSet::bitOf({reach_, reach_});
  const std::uint32_t firstBit = SquareSet::bitOf(safe.low) - toCentre;
  const std::uint32_t bitSpan = SquareSet::bitOf(safe.high) - SquareSet::bitOf(safe.low);
  const auto width = static_cast<std::uint32_t>(safe.width());
  // Sums of options: their low bits say where, and they compare as the numbers of those squares do.
  Option at = SquareSet::bitOf(from);
  Option highest = at;
  // The next move depends only on `window`. Keeping it apart from `at` takes a table read off the critical path.
  std::uint32_t window = bitIn(at) - toCentre;
  auto code = codes.begin();
  while (code != codes.end() && window - firstBit <= bitSpan && (window - firstBit) % tileSide < width) {
    Option option = none;
    if constexpr (finder == Finder::inOrder) {
      SquareSet::insert(tile, bitIn(at));
      option = tryInOrder(side, tile, at);
      if (option == none) break;
      window = bitIn(at + option);
    } else {
      const std::uint64_t free = stencil_.freeIn(tile, window);
      // The current square is marked after the window is read: a wide read just after a one-byte write would stall.
      SquareSet::insert(tile, window + toCentre);
      if (free == 0) break;
      const std::size_t bit = bestOf(finder, free);
      window = window - toCentre + Stencil::distanceTo(bit);
      option = side.byBit[bit];
    }
    *code++ = codeOf(option);
    at += option;
    highest = std::max(highest, at);
  }
  SquareSet::insert(tile, bitIn(at));
  const Square corner = SquareSet::tileAround(from).low;
  const auto squareOf = [&](Option sum) { return corner + SquareSet::offsetOf(bitIn(sum)); };
  return {static_cast<std::size_t>(code - codes.begin()), squareOf(at), spiralNumberAt(squareOf(highest))};
}

}  // namespace knightwalk
