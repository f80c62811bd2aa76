#include "game/game_request.hpp"

namespace knightwalk {

std::optional<GameRules> GameRules::of(const GameRequest& request) {
  const std::size_t players = request.leapCounts.size();
  const bool places = request.turn == Turn::place;
  if (!seats(request.turn, players, request.fears)) return std::nullopt;

  GameRules rules{request.turn, std::vector<Piece>(players), std::vector<PlacingPlayer>(places ? players : 0),
                  request.opening, Labels(NumberingId::spiral, request.base)};
  std::span<const Square> leaps = request.leaps;
  for (std::size_t player = 0; player < players; ++player) {
    const auto count = static_cast<std::size_t>(request.leapCounts[player]);
    const std::optional<Piece> piece = count <= leaps.size() ? Piece::of(leaps.first(count)) : std::nullopt;
    if (!piece) return std::nullopt;
    leaps = leaps.subspan(count);
    rules.pieces[player] = *piece;
    if (places) rules.placingPlayers[player] = {*piece, static_cast<std::uint32_t>(request.fears[player])};
  }
  if (request.choose == ChoiceId::lowest && request.bytecode.empty()) return rules;
  rules.customRule = CustomRule::of(request.choose, request.bytecode, request.base);
  if (!rules.customRule) return std::nullopt;
  return rules;
}

}  // namespace knightwalk
