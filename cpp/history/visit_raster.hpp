#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "board/square.hpp"
#include "history/journal.hpp"
#include "history/move_codes.hpp"

namespace knightwalk {

/// Holds the earliest move that lands in each cell of a grid. Hiding the cells after some move shows the walk as it was
/// then, so one raster serves for every move.
class VisitRaster {
 public:
  static constexpr float unvisited = std::numeric_limits<float>::infinity();
  static constexpr std::size_t bytesPerCell = sizeof(float) + sizeof(std::uint8_t);

  VisitRaster() = default;
  explicit VisitRaster(const Grid& grid) : grid_(grid), moves_(grid.size(), unvisited), codes_(grid.size()) {}

  const Grid& grid() const { return grid_; }
  std::span<const float> moves() const { return moves_; }
  /// The move code of each cell's earliest move.
  std::span<const std::uint8_t> codes() const { return codes_; }

  /// Adds one chunk of a journal, and returns whether it had to be decoded. Chunks must be added in order.
  bool paint(Journal& journal, std::int64_t chunk);
  /// Adds the walk's next moves, which must all lie in the grid. A leg is skipped if every cell in its bounds is
  /// visited.
  void paint(const RecentMoves& recent, const MoveCodes& moveCodes);
  /// Adds the moves of another raster, whose cells may be larger or smaller.
  void paint(const VisitRaster& other);

 private:
  bool areAllVisited(const Rect& cells) const;
  /// Notes a move, if it is the first in a cell of the grid.
  void visit(Square cell, std::int64_t move, std::uint8_t code);
  /// Adds moves that are known to stay in the grid. The piece starts from `at`, where it stood after move `firstMove`.
  void paintInside(std::int64_t firstMove, Square at, std::span<const std::uint8_t> codes, const MoveCodes& moveCodes);
  /// Advances `at` by moves that stay in the grid, until one lands in an unvisited cell. It returns how many moves came
  /// before that one.
  std::size_t skipVisited(Square& at, std::span<const std::uint8_t> codes, const MoveCodes& moveCodes) const;

  Grid grid_{{{0, 0}, {-1, -1}}};
  std::vector<float> moves_;
  std::vector<std::uint8_t> codes_;
};

}  // namespace knightwalk
