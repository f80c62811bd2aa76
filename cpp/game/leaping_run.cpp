#include "game/leaping_run.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {

LeapingRun::LeapingRun(std::span<const Piece> pieces, Opening opening, MemoryBudget& budget, bool keepsTrails,
                       std::optional<CustomRule> customRule)
    : game_(pieces, opening, budget, std::move(customRule)) {
  if (keepsTrails) trails_.emplace(game_, budget);
}

bool LeapingRun::advance() {
  for (int made = 0; made < movesPerSlice; ++made) {
    if (trails_ && !trails_->reserve()) game_.stopForMemory();
    const std::optional<Leaping::Move> move = game_.step();
    if (!move) return game_.state() == GameState::running;
    if (trails_) trails_->append(*move);
  }
  return true;
}

void LeapingRun::read(std::size_t player, Terms& terms) {
  assert(!trails_);
  if (!std::exchange(hasReadStart_, true)) terms.add(game_.players()[player].start, 0);
  for (int made = 0; made < movesPerSlice; ++made) {
    const std::optional<Leaping::Move> move = game_.step();
    if (!move) return;
    if (move->player == player) terms.add(game_.players()[player].at, static_cast<double>(game_.moves()));
  }
}

}  // namespace knightwalk
