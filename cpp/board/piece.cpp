#include "board/piece.hpp"

#include <numeric>
#include <utility>
#include <vector>

#include "board/square_list.hpp"

namespace knightwalk {

std::optional<Piece> Piece::of(std::span<const Square> leaps, Lattice lattice) {
  if (leaps.empty() || leaps.size() > maxLeaps) return std::nullopt;
  Piece piece;
  std::vector<Square> images;
  for (const Square leap : leaps) {
    if (!Rect{{0, 0}, {maxPart, maxPart}}.contains(leap) || leap == Square{}) return std::nullopt;
    piece.reach_ = std::max(piece.reach_, lattice.ringOf(leap));
    piece.spacing_ = std::gcd(piece.spacing_, std::gcd(leap.x, leap.y));
    for (const Square image : lattice.imagesOf(leap)) images.push_back(image);
  }
  const SquareList moves(std::move(images));
  piece.colours_ = lattice.isHexagonal() ? 3 : 2;
  for (const Square move : moves.all()) {
    piece.moves_[piece.moveCount_++] = move;
    if ((move.x - move.y) / piece.spacing_ % piece.colours_ != 0) piece.colours_ = 1;
  }
  return piece;
}

Square Piece::ontoLattice(Square offset) const {
  Square units{offset.x / spacing_, offset.y / spacing_};
  const std::int32_t inwards = units.x > 0 ? -1 : 1;
  while ((std::int64_t{units.x} - units.y) % colours_ != 0) units.x += inwards;
  return {units.x * spacing_, units.y * spacing_};
}

}  // namespace knightwalk
