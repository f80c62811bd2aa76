#include "game/plane/trails.hpp"

#include <algorithm>
#include <cassert>

namespace knightwalk {

static_assert(Piece::maxMoves * (maxLeapingPlayers + 1) <= 1 << 16, "A step must hold a code and a whole round");

Trails::Trails(const Leaping& game, MemoryBudget& budget)
    : game_(game), budget_(budget), byPlayer_(game.players().size()) {
  assert(game.moves() == 0);
  for (const Leaping::Player& player : game.players()) bounds_ = bounds_ | player.start;
  milestones_.push_back({0, bounds_});
}

bool Trails::reserve() {
  // It is also in two lists, which double as they grow.
  if (!hasRoom_) hasRoom_ = budget_.take(sizeof(Stretch) + 8 * sizeof(void*));
  return hasRoom_;
}

void Trails::append(Leaping::Move move) {
  assert(hasRoom_);
  const Leaping::Player& player = game_.players()[move.player];
  const std::int64_t now = game_.moves();
  std::vector<Stretch*>& trail = byPlayer_[move.player];
  if (trail.empty() || trail.back()->size == Stretch::capacity) {
    const Square start = player.at - player.piece.moves()[move.leap];
    stretches_.push_back(std::make_unique<Stretch>(Stretch{move.player, start, {start, start}, now, now}));
    trail.push_back(stretches_.back().get());
    hasRoom_ = false;
  }
  Stretch& stretch = *trail.back();
  const auto gap = static_cast<std::size_t>(now - stretch.lastMove);
  stretch.steps[stretch.size++] = static_cast<std::uint16_t>(gap * Piece::maxMoves + move.leap);
  stretch.lastMove = now;
  stretch.bounds = stretch.bounds | player.at;
  bounds_ = bounds_ | player.at;
  if (now == GameMilestone::after(milestones_.back().move)) milestones_.push_back({now, bounds_});
}

std::vector<GameMilestone> Trails::milestones() const {
  std::vector<GameMilestone> milestones = milestones_;
  if (milestones.back().move < game_.moves()) milestones.push_back({game_.moves(), bounds_});
  return milestones;
}

Positions Trails::positions(std::int64_t move) const {
  move = std::min(move, game_.moves());
  Positions positions{std::vector<Square>(byPlayer_.size()), std::nullopt};
  for (std::size_t player = 0; player < byPlayer_.size(); ++player) {
    const std::vector<Stretch*>& trail = byPlayer_[player];
    const auto current = std::ranges::upper_bound(trail, move, {}, &Stretch::lastMove);
    Square& at = positions.squares[player];
    at = current == trail.end() ? game_.players()[player].at : (*current)->start;
    if (current == trail.end()) continue;
    forEachLeap(**current, [&](const Leap& leap) {
      if (leap.move <= move) at = leap.to;
      if (leap.move == move + 1) positions.next = leap;
    });
  }
  return positions;
}

}  // namespace knightwalk
