#pragma once

#include <span>
#include <vector>

#include "game/solid/solid.hpp"

namespace knightwalk {

/// A cache of a piece's moves sorted by the cells that they reach, so that a leaping player takes the first free one
/// and compares nothing. Cells whose moves sort alike share a key, and each key is sorted at its first use.
///
/// The nine mirror planes of a cube cut space into 48 wedges. In the tetrahedron, the cube and the octahedron, a shell
/// is flat within a wedge and a band is straight. So two cells in one wedge have the same order if their shells are
/// both odd or both even, and each wall of the wedge is as far from one as from the other, or out of reach of both.
class MoveOrders {
 public:
  /// Whether the cache can be used. The other two solids' shells never repeat, and a larger piece has too many keys.
  static bool suits(Solid solid, const SolidPiece& piece) {
    return solid != Solid::dodecahedron && solid != Solid::icosahedron && piece.reach <= 3 &&
           piece.moves.size() <= mostMoves;
  }

  MoveOrders(Solid solid, const SolidPiece& piece);

  /// The indices of the piece's moves from `cell`, which lies in `shell`, with the move to the lowest cell first.
  [[gnu::always_inline]] std::span<const std::uint8_t> from(Cell cell, std::int32_t shell) {
    const std::span order(&orders_[keyAt(cell, shell) * moves_.size()], moves_.size());
    if (order[0] == order[1]) sortMoves(cell, order);
    return order;
  }

 private:
  static constexpr std::size_t mostMoves = 48;
  /// The low bits of a key hold three signs and three comparisons, which name the wedge, and the shell's parity.
  static constexpr std::int32_t wedgeBits = 7;

  [[gnu::always_inline]] std::size_t keyAt(Cell cell, std::int32_t shell) const {
    const std::int32_t a = std::abs(cell.x);
    const std::int32_t b = std::abs(cell.y);
    const std::int32_t c = std::abs(cell.z);
    const std::int32_t low = std::min(a, std::min(b, c));
    const std::int32_t high = std::max(a, std::max(b, c));
    const std::int32_t middle = a + b + c - low - high;
    std::int32_t key = 0;
    for (const std::int32_t gap : {low, middle - low, high - middle}) key = key * (far_ + 1) + std::min(gap, far_);
    for (const bool side : {cell.x < 0, cell.y < 0, cell.z < 0, a < b, b < c, c < a, shell % 2 == 1}) {
      key = 2 * key + static_cast<int>(side);
    }
    return static_cast<std::size_t>(key);
  }
  void sortMoves(Cell cell, std::span<std::uint8_t> order) const;

  Solid solid_;
  std::vector<Cell> moves_;
  /// No move crosses a wall of the wedge from this distance, so greater distances share its key.
  std::int32_t far_;
  /// One order for each key, all zeros until it is sorted.
  std::vector<std::uint8_t> orders_;
};

}  // namespace knightwalk
