#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "board/square_set.hpp"

namespace knightwalk {

/// The fast way to take the lowest unvisited square on the square spiral.
///
/// Between two diagonals, numbers grow with the ring and then along it. So while no move crosses a diagonal, the
/// moves rank in an order that depends only on the side, and the first free one is the lowest: no number is computed.
class SpiralSides {
 public:
  struct Run {
    std::size_t moves = 0;
    Square end;
    /// The square of the run with the largest number.
    Square highest;
  };

  SpiralSides(const Piece& piece, const Rect& board);

  /// Walks on from `from`, marking `taken` and writing each move's index to `codes`. Stops early, perhaps at once,
  /// near a diagonal or the board's edge, in a dead end, or when memory runs out.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;

 private:
  struct Option {
    /// The move as a distance between bits of one tile.
    std::int32_t bitOffset = 0;
    Square move;
    std::uint8_t code = 0;
  };
  using Order = std::array<Option, Piece::maxMoves>;

  Run runInTile(std::size_t side, Square from, const Rect& safe, SquareSet::Bits& tile,
                std::span<std::uint8_t> codes) const;

  /// Right, top, left, bottom.
  std::array<Order, 4> orders_{};
  std::size_t moveCount_;
  std::int32_t reach_;
  /// The most that one move nears a diagonal.
  std::int32_t diagonalReach_ = 0;
  Rect interior_;
};

}  // namespace knightwalk
