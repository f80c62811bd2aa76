#include "game/plane/plane_run.hpp"

namespace knightwalk {

std::optional<PlaneRules> planeRulesOf(const GameRequest<Square>& request) {
  if (request.leapKinds.size() != request.leaps.size()) return std::nullopt;
  auto kinds = request.leapKinds.begin();
  std::optional<PlaneRules> rules = PlaneRules::of(request, [&](std::span<const Square> leaps) {
    std::vector<PieceMove> moves;
    for (const Square leap : leaps) {
      const auto kind = static_cast<unsigned>(*kinds++);
      moves.push_back({leap, (kind & ridingLeap) != 0, (kind & oneWayLeap) != 0});
    }
    return Attacks::of(moves, Numbering::of(request.numbering).lattice());
  });
  if (rules && request.turn == Turn::leap && leapersOf(*rules).empty()) return std::nullopt;
  return rules;
}

std::vector<Piece> leapersOf(const PlaneRules& rules) {
  std::vector<Piece> leapers;
  for (const Attacks& piece : rules.pieces) {
    const std::optional<Piece>& leaper = piece.leaper();
    if (!leaper) return {};
    leapers.push_back(*leaper);
  }
  return leapers;
}

}  // namespace knightwalk
