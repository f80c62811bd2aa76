// Apart from the inner loop, which is built for speed: built that way, this sort would be a seventh of the module.
#include <algorithm>

#include "space/space_leaping.hpp"

namespace knightwalk {

[[gnu::noinline]] void SpaceLeaping::turnToNearestFace(Player& player) const {
  const Face nearest =
      *std::ranges::max_element(faces_, {}, [&](const Face& face) { return face.heightOf(player.at); });
  player.height = nearest.heightOf(player.at);
  if (nearest == player.face) return;
  std::swap(player.face, player.lastFace);
  std::swap(player.moves, player.lastMoves);
  if (nearest == player.face) return;

  player.face = nearest;
  player.moves = player.lastMoves;
  for (Move& move : player.moves) move.height = nearest.heightOf(move.offset);
  // A heapsort is as quick for so few, and a sixth of the code of `sort`.
  std::ranges::partial_sort(player.moves, player.moves.end(), {}, &Move::height);
}

}  // namespace knightwalk
