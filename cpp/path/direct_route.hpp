#pragma once

#include <optional>
#include <vector>

#include "path/terrain.hpp"

namespace knightwalk {

/// Looks for a knight's route that is as short as on the open board, without flooding the board.
///
/// No route can be shorter, and squares are tried in route order. So a route found here is the very one that a full
/// search gives. Where edges or blocked squares are in the way, it gives up early.
class DirectRoute {
 public:
  enum class State : std::uint8_t { running, found, failed };

  DirectRoute(const Terrain& terrain, Square from, Square to);

  /// Does a slice of the work.
  State advance();
  std::vector<Square>& squares() { return squares_; }

 private:
  const Terrain& terrain_;
  Square to_;
  std::vector<Square> squares_;
  /// In row order.
  std::vector<Square> deadEnds_;
};

}  // namespace knightwalk
