#include "walk/spiral_sides.hpp"

#include <algorithm>

namespace knightwalk {
namespace {

/// Turns the board so that the given side is on top and numbers grow to the right: row order is then number order.
constexpr Square upright(Square s, std::size_t side) {
  if (side == 0) return {s.y, s.x};
  if (side == 1) return {-s.x, s.y};
  return side == 2 ? Square{-s.y, -s.x} : Square{s.x, -s.y};
}

/// Undoes `upright`: each of its four reflections is its own inverse.
constexpr Square restored(Square s, std::size_t side) { return upright(s, side); }

std::size_t sideOf(Square s) {
  if (std::abs(s.x) > std::abs(s.y)) return s.x > 0 ? 0 : 2;
  return s.y > 0 ? 1 : 3;
}

}  // namespace

SpiralSides::SpiralSides(const Piece& piece, const Rect& board)
    : moveCount_(piece.moves().size()), reach_(piece.reach()), interior_(board.grown(-piece.reach())) {
  const std::span<const Square> moves = piece.moves();
  for (std::size_t rank = 0; rank < moves.size(); ++rank) {
    diagonalReach_ = std::max(diagonalReach_, taxicabLength(moves[rank]));
    for (std::size_t side = 0; side < orders_.size(); ++side) {
      // The moves are symmetric and in row order, so reflecting them lists them in this side's order.
      const Square move = restored(moves[rank], side);
      const auto code = static_cast<std::uint8_t>(std::find(moves.begin(), moves.end(), move) - moves.begin());
      orders_[side][rank] = {move.y * SquareSet::tileSide + move.x, move, code};
    }
  }
}

SpiralSides::Run SpiralSides::run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const {
  const std::size_t side = sideOf(from);
  const std::span<const Option> order(orders_[side].data(), moveCount_);
  Run total{0, from, from};
  while (total.moves < codes.size()) {
    const Square at = total.end;
    const Square turned = upright(at, side);
    const std::int32_t clearance = turned.y - std::abs(turned.x) - diagonalReach_;
    if (clearance <= 0 || !interior_.contains(at)) break;

    Run part;
    const Rect inTile = SquareSet::tileAround(at).grown(-reach_);
    if (inTile.contains(at)) {
      SquareSet::Bits& tile = taken.tileOf(at);
      if (taken.exhausted()) break;
      const Rect safe = inTile & interior_ & Rect::around(at, (clearance - 1) / 2);
      part = runInTile(side, at, safe, tile, codes.subspan(total.moves));
      if (part.moves == 0) break;
    } else {
      const auto free = std::ranges::find_if(order, [&](const Option& o) { return !taken.contains(at + o.move); });
      if (free == order.end() || taken.exhausted()) break;
      part = {1, at + free->move, at + free->move};
      taken.insert(part.end);
      codes[total.moves] = free->code;
    }
    total.moves += part.moves;
    total.end = part.end;
    if (upright(total.highest, side) < upright(part.highest, side)) total.highest = part.highest;
  }
  return total;
}

SpiralSides::Run SpiralSides::runInTile(std::size_t side, Square from, const Rect& safe, SquareSet::Bits& tile,
                                        std::span<std::uint8_t> codes) const {
  const Option* const first = orders_[side].data();
  const Option* const last = first + moveCount_;
  std::uint32_t bit = SquareSet::bitOf(from);
  Square at = from;
  Square highest = upright(from, side);
  std::size_t made = 0;
  do {
    const Option* option = first;
    while (option != last && SquareSet::test(tile, bit + static_cast<std::uint32_t>(option->bitOffset))) ++option;
    if (option == last) break;
    bit += static_cast<std::uint32_t>(option->bitOffset);
    SquareSet::set(tile, bit);
    at = at + option->move;
    highest = std::max(highest, upright(at, side));
    codes[made++] = option->code;
  } while (made < codes.size() && safe.contains(at));
  return {made, at, restored(highest, side)};
}

}  // namespace knightwalk
