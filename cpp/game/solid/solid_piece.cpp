#include "game/solid/solid_piece.hpp"

#include <numeric>

namespace knightwalk {

std::optional<SolidPiece> SolidPiece::of(std::span<const Cell> leaps, Solid solid) {
  if (leaps.empty() || leaps.size() > maxLeaps) return std::nullopt;
  SolidPiece piece;
  for (Cell leap : leaps) {
    if (!Box{{}, {maxPart, maxPart, maxPart}}.contains(leap) || leap == Cell{}) return std::nullopt;
    piece.reach = std::max(piece.reach, chebyshevLength(leap));
    piece.spacing = std::gcd(std::gcd(piece.spacing, leap.x), std::gcd(leap.y, leap.z));
    for (int order = 0; order < 6; ++order) {
      leap = order % 2 == 0 ? Cell{leap.y, leap.x, leap.z} : Cell{leap.x, leap.z, leap.y};
      for (int signs = 0; signs < 8; ++signs) {
        const auto sign = [signs](int axis) { return 1 - 2 * (signs >> axis & 1); };
        const Cell move{sign(0) * leap.x, sign(1) * leap.y, sign(2) * leap.z};
        if (std::ranges::find(piece.moves, move) == piece.moves.end()) piece.moves.push_back(move);
        piece.shellReach = std::max(piece.shellReach, shellOf(solid, move));
      }
    }
  }
  return piece;
}

}  // namespace knightwalk
