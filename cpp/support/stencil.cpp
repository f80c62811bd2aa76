#include "support/stencil.hpp"

namespace knightwalk {

Stencil::Stencil(const Piece& piece) : toCentre_{piece.reach(), piece.reach()} {
  if (piece.reach() > widestReach) return;
  std::uint8_t code = 0;
  for (const Square move : piece.moves()) codes_[bitOf(move)] = code++;
  for (std::int32_t index = 0; index < 8; ++index) {
    Row& row = rows_[static_cast<std::size_t>(index)];
    row.index = static_cast<std::uint64_t>(index);
    for (const Square move : piece.moves()) {
      const std::size_t bit = bitOf(move);
      (row.index + bit % 8 < 8 ? row.inLower : row.inUpper) |= 1ULL << bit << index;
      const std::int32_t height = index + move.y;
      row.steps[bit] = {(height >> 3) * SquareSet::tileSide + move.x, &rows_[static_cast<std::size_t>(height & 7)]};
    }
    const std::uint32_t centre = SquareSet::bitOf(toCentre_ + Square{0, index});
    row.toCentreByte = SquareSet::byteOf(centre);
    row.allButCentre = static_cast<std::uint8_t>(~(1U << SquareSet::rowOf(centre)));
  }
}

}  // namespace knightwalk
