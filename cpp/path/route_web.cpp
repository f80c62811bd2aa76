#include "path/route_web.hpp"

#include <utility>

namespace knightwalk {

RouteWeb::RouteWeb(RouteSearch& search) : search_(search) {}

bool RouteWeb::advance() {
  if (!built_) return search_.measure() || (search_.isMeasured() && build());
  if (weighedUp_ + 1 < levels_.size()) {
    const std::size_t index = levels_.size() - 2 - weighedUp_++;
    weighUp(levels_[index], levels_[index + 1]);
  } else if (weighedDown_ + 1 < levels_.size()) {
    weighDown(levels_[weighedDown_], levels_[weighedDown_ + 1]);
    ++weighedDown_;
  }
  return !isComplete();
}

bool RouteWeb::build() {
  const std::int64_t movesLeft = search_.moves() - std::ssize(levels_);
  const bool first = levels_.empty();
  Layer squares = first ? Layer{search_.from()} : search_.layerAfter(levels_.back().squares, movesLeft);
  const std::size_t size = squares.size();
  const std::size_t bytes = 4 * sizeof(Level) + size * squareBytes;
  // On the open board the layers widen to the middle, and the second half mirrors the first.
  const std::int64_t asWide = movesLeft - std::ssize(levels_);
  const bool isHopeless = search_.terrain().isOpen() && asWide > 0 &&
                          static_cast<std::uint64_t>(asWide) * bytes + 2 * std::uint64_t{budget_.used()} > memoryCap;
  if (isHopeless || !budget_.take(bytes)) return false;
  levels_.push_back({std::move(squares), std::vector<double>(size, 1), std::vector<double>(size, 0),
                     std::vector<float>(size, first ? 1 : 0)});
  built_ = movesLeft == 0;
  return true;
}

void RouteWeb::weighUp(Level& level, const Level& next) const {
  forEachMove(search_.usefulMoves(), level.squares, next.squares,
              [&](std::size_t from, std::size_t to) { level.split[from] += next.onward[to]; });
  const double most = std::ranges::max(level.split);
  for (std::size_t i = 0; i < level.split.size(); ++i) level.onward[i] = std::max(level.split[i] / most, 1e-300);
}

void RouteWeb::weighDown(Level& level, Level& next) const {
  for (std::size_t i = 0; i < level.split.size(); ++i) level.split[i] = level.share[i] / level.split[i];
  forEachMove(search_.usefulMoves(), level.squares, next.squares, [&](std::size_t from, std::size_t to) {
    next.share[to] += static_cast<float>(level.split[from] * next.onward[to]);
  });
}

WebMoves RouteWeb::movesIn(const Rect& area, std::size_t most) const {
  WebMoves moves;
  const Rect near = area.grown(search_.terrain().piece.reach());
  for (std::size_t index = 0; index + 1 < levels_.size(); ++index) {
    const Level& level = levels_[index];
    const Level& next = levels_[index + 1];
    if (std::ranges::none_of(level.squares, [&](Square square) { return near.contains(square); })) continue;
    forEachMove(search_.usefulMoves(), level.squares, next.squares, [&](std::size_t i, std::size_t j) {
      const Square from = level.squares[i];
      const Square to = next.squares[j];
      if (!near.contains(from)) return;
      moves.ends.push_back(from);
      moves.ends.push_back(to);
      moves.shares.push_back(level.split[i] * next.onward[j]);
    });
    if (moves.shares.size() > most) return {};
  }
  return moves;
}

std::vector<float> RouteWeb::sharesIn(const Grid& grid) const {
  std::vector<float> shares(grid.size(), -1);
  for (const Level& level : levels_) {
    for (std::size_t i = 0; i < level.squares.size(); ++i) {
      const Square cell = level.squares[i] >> grid.shift;
      if (!grid.cells.contains(cell)) continue;
      float& largest = shares[grid.indexOf(cell)];
      largest = std::max(largest, level.share[i]);
    }
  }
  return shares;
}

}  // namespace knightwalk
