#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "board/square.hpp"
#include "history/journal.hpp"
#include "history/move_codes.hpp"

namespace knightwalk {

/// For each cell of a grid, the earliest move that lands in it. One raster thus shows the walk at every move.
class VisitRaster {
 public:
  static constexpr float unvisited = std::numeric_limits<float>::infinity();
  static constexpr std::size_t bytesPerCell = sizeof(float) + sizeof(std::uint8_t);

  VisitRaster() = default;
  explicit VisitRaster(const Grid& grid) : grid_(grid), moves_(grid.size(), unvisited), codes_(grid.size()) {}

  const Grid& grid() const { return grid_; }
  std::span<const float> moves() const { return moves_; }
  /// The code of each of those moves.
  std::span<const std::uint8_t> codes() const { return codes_; }

  /// Adds one chunk, and says whether it had to be read. Chunks must come in order.
  bool paint(Journal& journal, std::int64_t chunk);
  /// Adds the moves that come next, which must all lie in the grid. Only legs that may reach a new cell are read.
  void paint(const RecentMoves& recent, const MoveCodes& moveCodes);
  /// Adds what another raster shows, be its cells larger or smaller.
  void paint(const VisitRaster& other);

 private:
  bool isFilled(const Rect& cells) const;
  /// Notes a move, if it is the first in a cell of the grid.
  void visit(Square cell, std::int64_t move, std::uint8_t code);
  /// For moves that stay in the grid, from where the piece stood after move `firstMove`.
  void paintInside(std::int64_t firstMove, Square at, std::span<const std::uint8_t> codes, const MoveCodes& moveCodes);
  /// Takes `at` along such moves until one lands in an unvisited cell, and says how many came before that one.
  std::size_t skipVisited(Square& at, std::span<const std::uint8_t> codes, const MoveCodes& moveCodes) const;

  Grid grid_{{{0, 0}, {-1, -1}}};
  std::vector<float> moves_;
  std::vector<std::uint8_t> codes_;
};

}  // namespace knightwalk
