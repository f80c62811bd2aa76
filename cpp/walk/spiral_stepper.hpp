#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "support/square_set.hpp"
#include "walk/stencil.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fast way to take the lowest unvisited square on the square spiral.
///
/// Between two diagonals, numbers grow with the ring and then along it. So while no move crosses a diagonal, the
/// moves rank in an order that depends only on the side, and the first free one is the lowest: no number is computed.
///
/// A branch on each move in turn would be mispredicted often, so for short leaps the first free one is found by a bit
/// scan of one word.
class SpiralStepper final : public Stepper {
 public:
  /// The piece must outlive this.
  SpiralStepper(const Piece& piece, const Rect& board);

  /// Stops early near the board's edge, in a dead end, or where a tile is not at hand.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const override;

 private:
  /// How a run within a tile finds its moves: by the stencil on one of the sides, or else by trying each.
  enum class Finder : std::uint8_t { right, top, left, bottom, inOrder };

  /// A move as one number, so that one comparison ranks it and one addition makes it. From bit 40 up is how far it
  /// goes in the order of the side's numbers; from bit 16 its code; below that its distance among a tile's bits.
  using Option = std::int64_t;
  static constexpr Option none = INT64_MAX;

  struct Side {
    /// Best first, here and in `byRank`.
    std::array<Square, Piece::maxMoves> moves;
    std::array<Option, Piece::maxMoves> byRank;
    /// By its bit in the stencil.
    std::array<Option, 64> byBit;
    /// Called through a pointer, a loop is never inlined, and has the registers to itself.
    Run (SpiralStepper::*runInTile)(const Side&, Square, const Rect&, SquareSet::Bits&, std::span<std::uint8_t>) const;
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
  /// One short leap, clear of the diagonals, where tiles meet.
  Run leapAtSeam(Square from, SquareSet& taken, std::uint8_t& code) const;
  static std::size_t bestOf(Finder finder, std::uint64_t free);
  Option tryInOrder(const Side& side, const SquareSet::Bits& tile, Option at) const;
  template <Finder finder>
  Run runInTile(const Side& side, Square from, const Rect& safe, SquareSet::Bits& tile,
                std::span<std::uint8_t> codes) const;

  std::span<const Square> moves_;
  std::int32_t reach_;
  Stencil stencil_;
  /// The most that one move nears a diagonal.
  std::int32_t diagonalReach_ = 0;
  Rect interior_;
  /// A pointer for the same reason as `Side::runInTile`: it keeps the loop from being inlined.
  decltype(&SpiralStepper::runAnywhere) runAnywhere_ = &SpiralStepper::runAnywhere;
  /// Right, top, left, bottom.
  std::array<Side, 4> sides_;
};

}  // namespace knightwalk
