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
///
/// Which one that is cannot be predicted. For short leaps it is therefore looked up, a row of squares at a time,
/// instead of being tried for with branches.
class SpiralSides {
 public:
  struct Run {
    std::size_t moves = 0;
    Square end;
    /// The largest number that the run landed on.
    std::int64_t largest = 0;
  };

  /// The piece must outlive this.
  SpiralSides(const Piece& piece, const Rect& board);

  /// Walks on from `from`, marking `taken` and writing each move's index to `codes`. Stops early, perhaps at once,
  /// near the board's edge, in a dead end, or where a tile is not at hand.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;

 private:
  /// The squares around a piece of short leaps are its window, which reaches 2 squares or this many.
  static constexpr std::int32_t widestReach = 3;
  static constexpr std::size_t windowSide = 2 * widestReach + 1;
  static constexpr std::size_t rowPatterns = 1 << windowSide;

  /// A move as one number, so that one comparison ranks it and one addition makes it. From bit 40 up is how far it
  /// goes in the order of the side's numbers; from bit 16 its code; below that its distance among a tile's bits.
  using Option = std::int64_t;
  static constexpr Option none = INT64_MAX;

  struct Side {
    /// Best first, here and in `byRank`.
    std::array<Square, Piece::maxMoves> moves;
    std::array<Option, Piece::maxMoves> byRank;
    /// The best move into each row of the window, for each pattern of taken squares in that row.
    std::array<std::array<Option, rowPatterns>, windowSide> byRow;
  };

  struct Pick {
    /// Null if there is no free square, or no telling without a tile that is not at hand.
    SquareSet::Bits* tile = nullptr;
    std::size_t rank = 0;
    Square square;
    std::int64_t number = 0;
  };

  static std::uint8_t codeOf(Option option) { return static_cast<std::uint8_t>(option >> 16); }
  static std::uint32_t bitIn(Option sum) { return static_cast<std::uint16_t>(sum); }

  /// Goes on by the fastest way that holds at `from`, for as long as it holds.
  Run runPart(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;
  /// The slowest way, which holds across tiles and diagonals.
  Run runAnywhere(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;
  Pick pick(const Side& side, Square at, SquareSet& taken) const;
  template <std::uint32_t windowReach>
  static Option lookUp(const Side& side, SquareSet::Bits& tile, Option at);
  Option tryInOrder(const Side& side, SquareSet::Bits& tile, Option at) const;
  /// A `windowReach` of 0 is for leaps too long for a window.
  template <std::uint32_t windowReach>
  Run runInTile(const Side& side, Square from, const Rect& safe, SquareSet::Bits& tile,
                std::span<std::uint8_t> codes) const;

  std::span<const Square> moves_;
  /// How far from a tile's edges the piece must be for all that is read to lie in that tile.
  std::int32_t margin_;
  /// The most that one move nears a diagonal.
  std::int32_t diagonalReach_ = 0;
  Rect interior_;
  /// Called through a pointer, a loop is never inlined, and has the registers to itself.
  decltype(&SpiralSides::runInTile<0>) runInTile_;
  decltype(&SpiralSides::runAnywhere) runAnywhere_ = &SpiralSides::runAnywhere;
  /// Right, top, left, bottom.
  std::array<Side, 4> sides_;
};

}  // namespace knightwalk
