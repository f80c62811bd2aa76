#pragma once

#include <span>
#include <vector>

#include "space/space_piece.hpp"

namespace knightwalk {

/// A piece's moves from any cell, in the order of the cells that they reach, worked out once for each kind of place.
///
/// The nine mirror planes of a cube cut space into 48 wedges. In the tetrahedron, the cube and the octahedron, a shell
/// is flat within a wedge and a band is straight. So two places in one wedge have the same order if their shells are
/// both odd or both even, and each wall of the wedge is as far from one as from the other, or out of reach of both.
class MoveOrders {
 public:
  /// The other solids' shells never repeat, and a larger piece has too many kinds of place.
  static bool suits(Solid solid, const SpacePiece& piece) {
    return solid != Solid::dodecahedron && solid != Solid::icosahedron && piece.reach <= 3 &&
           piece.moves.size() <= mostMoves;
  }

  MoveOrders(Solid solid, const SpacePiece& piece);

  /// Indices into the piece's moves, from the lowest cell. `shell` is the cell's.
  [[gnu::always_inline]] std::span<const std::uint8_t> from(Cell cell, std::int32_t shell) {
    const std::span order(&orders_[placeOf(cell, shell) * moves_.size()], moves_.size());
    if (order[0] == order[1]) workOut(cell, order);
    return order;
  }

 private:
  static constexpr std::size_t mostMoves = 48;
  /// Three signs, three comparisons of the coordinates' sizes, and the shell's parity.
  static constexpr std::int32_t sideBits = 7;

  [[gnu::always_inline]] std::size_t placeOf(Cell cell, std::int32_t shell) const {
    const std::int32_t a = std::abs(cell.x);
    const std::int32_t b = std::abs(cell.y);
    const std::int32_t c = std::abs(cell.z);
    const std::int32_t low = std::min(a, std::min(b, c));
    const std::int32_t high = std::max(a, std::max(b, c));
    const std::int32_t middle = a + b + c - low - high;
    std::int32_t place = 0;
    for (const std::int32_t gap : {low, middle - low, high - middle}) place = place * (far_ + 1) + std::min(gap, far_);
    for (const bool side : {cell.x < 0, cell.y < 0, cell.z < 0, a < b, b < c, c < a, shell % 2 == 1}) {
      place = 2 * place + static_cast<int>(side);
    }
    return static_cast<std::size_t>(place);
  }
  void workOut(Cell cell, std::span<std::uint8_t> order) const;

  Solid solid_;
  std::vector<Cell> moves_;
  /// No move crosses a wall from this far.
  std::int32_t far_;
  /// All zeros for a place that has not been met.
  std::vector<std::uint8_t> orders_;
};

}  // namespace knightwalk
