#include "space/space_rules.hpp"

#include <utility>

namespace knightwalk {

std::optional<SpaceRules> SpaceRules::of(const SpaceRequest& request) {
  const std::size_t players = request.leapCounts.size();
  if (!seats(request.turn, players, request.fears)) return std::nullopt;
  if (request.shells < 0 || request.shells > maxPlacingShells) return std::nullopt;

  SpaceRules rules{request.solid, request.turn, {}, {}, request.shells, request.opening, request.base};
  std::span<const Cell> leaps = request.leaps;
  for (const double leapCount : request.leapCounts) {
    const auto count = static_cast<std::size_t>(leapCount);
    auto piece = count <= leaps.size() ? SpacePiece::of(leaps.first(count), request.solid) : std::nullopt;
    if (!piece) return std::nullopt;
    leaps = leaps.subspan(count);
    rules.pieces.push_back(std::move(*piece));
  }
  for (const double feared : request.fears) rules.fears.push_back(static_cast<std::uint32_t>(feared));
  if (request.choose == ChoiceId::lowest && request.bytecode.empty()) return rules;
  rules.customRule = CustomRule::of(request.choose, request.bytecode, request.base);
  if (!rules.customRule) return std::nullopt;
  return rules;
}

}  // namespace knightwalk
