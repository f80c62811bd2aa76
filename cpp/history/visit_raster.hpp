#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "board/square.hpp"
#include "history/journal.hpp"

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
  /// Adds what another raster shows, be its cells larger or smaller.
  void paint(const VisitRaster& other);

 private:
  bool isFilled(const Rect& cells) const;

  Grid grid_{{{0, 0}, {-1, -1}}};
  std::vector<float> moves_;
  std::vector<std::uint8_t> codes_;
};

}  // namespace knightwalk
