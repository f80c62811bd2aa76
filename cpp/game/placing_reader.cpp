#include "game/placing_reader.hpp"

namespace knightwalk {

GameState PlacingReader::state() const {
  if (next_.ring > rings_) return GameState::settled;
  return game_.isOutOfMemory() && next_.ring > game_.settled() ? GameState::outOfMemory : GameState::running;
}

void PlacingReader::read(Terms& terms) {
  constexpr int stripsPerSlice = 1024;
  if (state() != GameState::running) return;
  if (next_.ring > game_.settled()) game_.advance();
  for (int strips = 0; strips < stripsPerSlice && next_.ring <= game_.settled(); ++strips, next_ = next_.next()) {
    const StripBits squares = game_.rings().ownersOf(next_).squaresOf(owner_) & next_.squares();
    forEachBit(squares, [&](int bit) {
      terms.add(next_.squareAt(bit), owner_ == 0 ? never : static_cast<double>(game_.moveOf(owner_ - 1, read_++)));
    });
  }
  game_.forgetThrough(next_.ring - 1);
}

}  // namespace knightwalk
