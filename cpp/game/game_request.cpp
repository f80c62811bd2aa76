#include "game/game_request.hpp"

namespace knightwalk {

std::optional<GameRules> GameRules::of(const GameRequest& request) {
  const std::size_t players = request.leapCounts.size();
  const bool places = request.turn == Turn::place;
  if (players == 0 || players > (places ? maxPlacingPlayers : maxLeapingPlayers)) return std::nullopt;
  if (places && request.fears.size() != players) return std::nullopt;

  GameRules rules{request.turn, std::vector<Piece>(players), std::vector<PlacingPlayer>(places ? players : 0),
                  request.opening, Labels(NumberingId::spiral, request.base)};
  std::span<const Square> leaps = request.leaps;
  for (std::size_t player = 0; player < players; ++player) {
    const auto count = static_cast<std::size_t>(request.leapCounts[player]);
    const std::optional<Piece> piece = count <= leaps.size() ? Piece::of(leaps.first(count)) : std::nullopt;
    if (!piece) return std::nullopt;
    leaps = leaps.subspan(count);
    rules.pieces[player] = *piece;
    if (!places) continue;
    const auto fears = static_cast<std::uint32_t>(request.fears[player]);
    if (fears >> players != 0) return std::nullopt;
    rules.placingPlayers[player] = {*piece, fears};
  }
  return rules;
}

}  // namespace knightwalk
