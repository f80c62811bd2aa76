#include "path/direct_route.hpp"

#include "path/knight_distance.hpp"
#include "path/route_order.hpp"

namespace knightwalk {
namespace {

constexpr std::size_t maxDeadEnds = 2048;
constexpr int squaresPerSlice = 4096;

}  // namespace

DirectRoute::DirectRoute(const Terrain& terrain, Square from, Square to) : terrain_(terrain), to_(to), squares_{from} {}

DirectRoute::State DirectRoute::advance() {
  for (int i = 0; i < squaresPerSlice; ++i) {
    const Square at = squares_.back();
    if (at == to_) return State::found;
    const std::int32_t left = knightDistance(to_ - at) - 1;
    const std::optional<Square> next = nextInOrder(terrain_.piece, at, to_, {}, false, [&](Square square) {
      return knightDistance(to_ - square) == left && terrain_.isFree(square) &&
             !std::binary_search(deadEnds_.begin(), deadEnds_.end(), square);
    });
    if (next) {
      squares_.push_back(*next);
      continue;
    }
    squares_.pop_back();
    if (squares_.empty() || deadEnds_.size() == maxDeadEnds) return State::failed;
    deadEnds_.insert(std::lower_bound(deadEnds_.begin(), deadEnds_.end(), at), at);
  }
  return State::running;
}

}  // namespace knightwalk
