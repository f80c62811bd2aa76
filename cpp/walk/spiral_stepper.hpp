#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "support/square_set.hpp"
#include "support/stencil.hpp"
#include "walk/leeway.hpp"
#include "walk/spiral_search.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// The fast way to take the lowest unvisited square on the square spiral.
///
/// While no move crosses a diagonal, the moves rank in an order that depends only on the side, and the first free one
/// is the lowest: no number is computed.
///
/// A branch on each move in turn would be mispredicted often, so for short leaps the first free one is found by a bit
/// scan of one word.
class SpiralStepper final : public Stepper {
 public:
  /// A piece that reaches further is too seldom far enough inside a tile.
  static constexpr std::int32_t widestReach = 32;

  /// The piece must outlive this.
  SpiralStepper(const Piece& piece, const Rect& board);

  /// Stops early in a dead end, at the edge of the numbered squares, or when `taken` is exhausted.
  Run run(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  /// How a run within a tile finds its moves: by the stencil on one of the sides, or else by trying each.
  enum class Finder : std::uint8_t { right, top, left, bottom, inOrder };

  /// Where a run within a tile stands, and the highest-numbered square that it has stood on, with its side upright.
  struct Progress {
    Leeway at;
    Leeway highest;
  };

  struct Side {
    /// For short leaps by their bits in the stencil, and for others best first.
    std::array<Leeway::Change, 64> changes;
    /// How far each move goes among a tile's bits, best first.
    std::array<std::uint32_t, Piece::maxMoves> distances;
    /// Called through a pointer, a loop is never inlined, and has the registers to itself.
    std::size_t (SpiralStepper::*loop)(const Side&, Square, SquareSet::Bits&, std::uint8_t*, Progress&) const;
  };

  /// Goes on by the fastest way that holds at `from`, for as long as it holds.
  Run runPart(Square from, SquareSet& taken, std::span<std::uint8_t> codes) const;
  /// Goes on while the piece is in `area`, which is upright, and from which every square in reach is in one tile.
  Run runInTile(Square from, std::size_t side, const Rect& area, SquareSet& taken, std::span<std::uint8_t> codes) const;
  /// One short leap, clear of the diagonals, where tiles meet.
  Run leapAtSeam(Square from, std::size_t side, SquareSet& taken, std::uint8_t& code) const;
  static std::size_t bestOf(Finder finder, std::uint64_t free);
  /// Leaves the last square unmarked, and gives the number of moves.
  template <Finder finder>
  std::size_t loop(const Side& side, Square from, SquareSet::Bits& tile, std::uint8_t* codes, Progress& progress) const;

  std::span<const Square> moves_;
  std::int32_t reach_;
  Stencil stencil_;
  /// The most that one move nears a diagonal.
  std::int32_t diagonalReach_ = 0;
  Rect interior_;
  std::array<Side, spiralSides> sides_;
  SpiralSearch search_;
};

}  // namespace knightwalk
