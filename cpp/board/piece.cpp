#include "board/piece.hpp"

#include <numeric>
#include <utility>
#include <vector>

#include "board/square_list.hpp"

namespace knightwalk {

std::optional<Piece> Piece::of(std::span<const Square> leaps) {
  if (leaps.empty() || leaps.size() > maxLeaps) return std::nullopt;
  Piece piece;
  std::vector<Square> reflections;
  for (Square leap : leaps) {
    if (!Rect{{0, 0}, {maxPart, maxPart}}.contains(leap) || leap == Square{}) return std::nullopt;
    piece.reach_ = std::max(piece.reach_, chebyshevLength(leap));
    piece.spacing_ = std::gcd(piece.spacing_, std::gcd(leap.x, leap.y));
    for (int image = 0; image < 8; ++image) {
      reflections.push_back(leap);
      leap = image % 2 == 0 ? Square{leap.y, leap.x} : Square{-leap.x, leap.y};
    }
  }
  const SquareList moves(std::move(reflections));
  for (const Square move : moves.all()) {
    piece.moves_[piece.moveCount_++] = move;
    if ((move.x + move.y) / piece.spacing_ % 2 != 0) piece.checkered_ = false;
  }
  return piece;
}

Square Piece::ontoLattice(Square offset) const {
  Square units{offset.x / spacing_, offset.y / spacing_};
  if (checkered_ && ((units.x ^ units.y) & 1) != 0) units.x += units.x > 0 ? -1 : 1;
  return {units.x * spacing_, units.y * spacing_};
}

}  // namespace knightwalk
