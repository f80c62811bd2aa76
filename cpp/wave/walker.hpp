#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wave/wave_board.hpp"

namespace knightwalk {

/// What a walker's chances come to after some moves.
struct Measure {
  /// The root of the mean square distance from the start.
  double spread = 0;
  /// The chance of being on a marked square.
  double found = 0;
  /// What each square's chance would be if the wave were even and about as wide. Pictures scale their colours by it.
  double typical = 1;
};

/// A quantum or a random piece on a `WaveBoard`. Either needs two numbers a square, and only one if the board
/// `alternates`, since the two then lie on different colours.
///
/// The quantum walker keeps a potential P for this move and the last. The leap from x to y holds P(t, y) - P(t-1, x).
/// P(t+1, x) is twice the mean of P(t) over the squares in reach, less P(t-1, x); on a marked square it is P(t-1, x).
/// That reads the same backwards, so a move can be undone.
///
/// The random walker keeps each square's chance divided by its number of leaps, which is what it sends along each. A
/// marked square keeps minus its chance, and the sign tells its neighbours that it sends nothing.
class Walker {
 public:
  /// The board must have been surveyed, and must outlive the walker.
  Walker(const WaveBoard& board, WalkerId id);
  static std::size_t bytesOn(const WaveBoard& board) {
    return board.size() * sizeof(double) * (board.alternates() ? 1 : 2);
  }

  const WaveBoard& board() const { return *board_; }
  std::int32_t moves() const { return moves_; }
  bool canStepBack() const { return id_ == WalkerId::quantum; }

  void restart();
  /// Each of these gives the number of squares that it updated.
  std::size_t step();
  std::size_t stepBack();

  Measure measure() const;
  /// The number on each leap from a square, in the order of the piece's moves. It is 0 for a leap that cannot be made,
  /// and for every leap of a random walker.
  std::vector<double> leapsFrom(Square square) const;

  /// Calls `visit(square, chance)` once for each square of `area` whose chance is not 0.
  template <typename Visit>
  void forEachChance(const Rect& area, Visit visit) const {
    const Square start = board_->rules().start;
    const bool isFolded = board_->isFolded();
    forEachStoredLine(board_->storedPartOf(area), [&](const Line& line, std::span<const double> chances) {
      const auto visitRow = [&](std::int32_t y) {
        if (y < area.low.y || y > area.high.y) return;
        for (std::size_t i = 0; i < line.count; ++i) {
          if (chances[i] == 0) continue;
          const Square square{line.squareAt(i).x, y};
          const Square image{2 * start.x - square.x, y};
          if (area.contains(square)) visit(square, chances[i]);
          if (isFolded && image != square && area.contains(image)) visit(image, chances[i]);
        }
      };
      visitRow(line.first.y);
      if (isFolded && line.first.y != start.y) visitRow(2 * start.y - line.first.y);
    });
  }

 private:
  template <typename Visit>
  void forEachStoredLine(const Rect& within, Visit visit) const {
    std::vector<double> chances;
    board_->forEachLine(within, moves_, [&](const Line& line) {
      if (findChances(line, chances)) visit(line, chances);
    });
  }
  /// Gives false if the piece cannot be on any square of the line.
  bool findChances(const Line& line, std::vector<double>& chances) const;
  void findQuantumChances(const Line& line, double* chances) const;
  /// Overwrites the older of the two arrays, on the squares where the piece can be after `moves`.
  std::size_t update(std::int32_t moves);

  std::size_t arrayAt(std::int32_t moves) const { return board_->alternates() || moves % 2 == 0 ? 0 : board_->size(); }
  const double* now() const { return &values_[arrayAt(moves_)]; }
  const double* before() const { return &values_[arrayAt(moves_ + 1)]; }

  const WaveBoard* board_;
  WalkerId id_;
  std::int32_t moves_ = 0;
  std::vector<double> values_;
};

}  // namespace knightwalk
