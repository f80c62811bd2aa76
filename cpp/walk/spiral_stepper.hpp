#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "support/stencil.hpp"
#include "walk/spiral_search.hpp"

namespace knightwalk {

/// A piece's position in a small rectangle, and how many moves it may still make, packed into one word for the inner
/// loop of `SpiralStepper`. One addition makes a move, one test says whether the loop may go on, and one comparison
/// puts two positions in row order.
///
/// From the highest bits down, the fields are the distances from the bottom, left, top and right edges, the moves
/// left, and room for the sum of the moves' codes. Each of the first five has a guard bit, which clears if it goes
/// below 0.
class PackedPosition {
 public:
  /// What a move adds to the word. The lowest byte is the move's code, so one table gives the loop both.
  using Change = std::int64_t;
  /// The limit on a side of the rectangle, on the length of a move, and on the number of moves.
  static constexpr std::int32_t most = 256;

  /// `area` must hold `at`, and `moves` must be at least 1. No more than `most` of them are allowed.
  PackedPosition(Square at, const Rect& area, std::size_t moves)
      : fields_(guardBits() + pack(at - area.low, area.high - at,
                                   static_cast<std::int64_t>(std::min<std::size_t>(moves, most)) - 1)) {
    assert(area.contains(at) && area.width() <= most && area.height() <= most && moves > 0);
  }

  /// The code must be below 64.
  static constexpr Change changeBy(Square move, std::uint8_t code) { return pack(move, Square{} - move, -1) + code; }
  void apply(Change change) { fields_ += change; }
  /// Whether the piece is still inside, with a move left.
  bool mayMove() const { return (fields_ & guardBits()) == guardBits(); }
  /// The piece's offset from the rectangle's low corner.
  Square offset() const {
    const auto distanceAt = [&](int bit) {
      return static_cast<std::int32_t>((fields_ >> bit) & (4 * most - 1)) - 2 * most;
    };
    return {distanceAt(43), distanceAt(53)};
  }
  friend bool operator<(PackedPosition a, PackedPosition b) { return a.fields_ < b.fields_; }

 private:
  static constexpr std::int64_t pack(Square fromLow, Square toHigh, std::int64_t moves) {
    const auto at = [](int bit, std::int64_t value) { return value << bit; };
    return at(53, fromLow.y) + at(43, fromLow.x) + at(33, toHigh.y) + at(23, toHigh.x) + at(14, moves);
  }
  static constexpr std::int64_t guardBits() { return pack({2 * most, 2 * most}, {2 * most, 2 * most}, most); }

  std::int64_t fields_;
};

/// Takes the lowest unvisited square on the square spiral, with an inner loop that works on the bits of one tile.
///
/// While no move crosses a diagonal, the moves rank in an order that depends only on the side of the spiral, and the
/// first free one is the lowest: no number is computed. A branch on each move in turn would often be mispredicted, so a
/// short leaper finds that move by a bit scan of its `Stencil`.
///
/// Near a diagonal or the edge of a tile, it leaves the moves to a `SpiralSearch`.
class SpiralStepper final : public Stepper {
 public:
  /// A piece that reaches further is too seldom far enough inside a tile.
  static constexpr std::int32_t widestReach = 32;

  /// The piece must outlive this.
  SpiralStepper(const Piece& piece, const Rect& board);

  /// Stops early in a dead end, at the edge of the numbered squares, or when `taken` is exhausted.
  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  /// How the inner loop finds a move: by scanning the stencil as one of the four sides needs, or by trying each move.
  enum class Finder : std::uint8_t { right, top, left, bottom, inOrder };

  /// Where the inner loop stands, and the highest-numbered square that it has stood on. Both have their side upright.
  struct Progress {
    PackedPosition at;
    PackedPosition highest;
  };

  struct Side {
    /// Each move's change of position. A short leaper's are indexed by their bits in the stencil, and others' by rank.
    std::array<PackedPosition::Change, 64> changes;
    /// What each move adds to a square's index in its tile, by rank.
    std::array<std::uint32_t, Piece::maxMoves> indexSteps;
    /// The inner loop is called through a pointer, so that it is never inlined and has the registers to itself.
    std::size_t (SpiralStepper::*loop)(const Side&, Square, SquareSet::Bits&, std::uint8_t*, Progress&) const;
  };

  /// Runs the inner loop if it can start at `from`, and otherwise makes a few moves by `search_`.
  Steps makeSomeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes);
  /// Moves while the piece is in `area`. That is upright, and no move from it leaves the tile or crosses a diagonal.
  Steps moveInTile(Square from, std::size_t side, const Rect& area, SquareSet& taken,
                   std::span<std::uint8_t> codes) const;
  /// The inner loop, which returns the number of moves that it made. The caller must mark the last square as taken.
  template <Finder finder>
  std::size_t loop(const Side& side, Square from, SquareSet::Bits& tile, std::uint8_t* codes, Progress& progress) const;

  std::span<const Square> moves_;
  std::int32_t reach_;
  Stencil stencil_;
  /// The squares from which every move stays on the board.
  Rect interior_;
  std::array<Side, spiralSides> sides_;
  SpiralSearch search_;
};

}  // namespace knightwalk
