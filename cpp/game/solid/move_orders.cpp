#include "game/solid/move_orders.hpp"

#include "game/solid/band.hpp"

namespace knightwalk {

MoveOrders::MoveOrders(Solid solid, const SolidPiece& piece)
    : solid_(solid),
      moves_(piece.moves),
      far_(2 * piece.reach),
      orders_(static_cast<std::size_t>((far_ + 1) * (far_ + 1) * (far_ + 1) << wedgeBits) * moves_.size()) {}

void MoveOrders::sortMoves(Cell cell, std::span<std::uint8_t> order) const {
  std::array<std::int64_t, mostMoves> keys{};
  for (std::size_t move = 0; move < moves_.size(); ++move) keys[move] = orderOf(solid_, cell + moves_[move]);
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    std::size_t lower = 0;
    for (std::size_t other = 0; other < moves_.size(); ++other) lower += keys[other] < keys[move] ? 1U : 0U;
    order[lower] = static_cast<std::uint8_t>(move);
  }
}

}  // namespace knightwalk
