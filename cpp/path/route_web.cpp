#include "path/route_web.hpp"

#include <utility>

namespace knightwalk {

RouteWeb::RouteWeb(RouteSearch& search) : search_(search) {}

bool RouteWeb::advance() {
  if (!built_) return search_.mapDistances() || (search_.hasDistances() && build());
  if (weighedBackwards_ + 1 < layers_.size()) {
    const std::size_t index = layers_.size() - 2 - weighedBackwards_++;
    weighBackwards(layers_[index], layers_[index + 1]);
  } else if (weighedForwards_ + 1 < layers_.size()) {
    weighForwards(layers_[weighedForwards_], layers_[weighedForwards_ + 1]);
    ++weighedForwards_;
  }
  return !isComplete();
}

bool RouteWeb::build() {
  const std::int64_t movesLeft = search_.moves() - std::ssize(layers_);
  const bool first = layers_.empty();
  Layer squares = first ? Layer{search_.from()} : search_.layerAfter(layers_.back().squares, movesLeft);
  const std::size_t size = squares.size();
  const std::size_t bytes = 4 * sizeof(WeightedLayer) + size * squareBytes;
  // On the open board the layers widen to the middle, and the second half mirrors the first.
  const std::int64_t asWide = movesLeft - std::ssize(layers_);
  const bool willOutgrowMemory =
      search_.terrain().isOpen() && asWide > 0 &&
      static_cast<std::uint64_t>(asWide) * bytes + 2 * std::uint64_t{budget_.used()} > memoryCap;
  if (willOutgrowMemory || !budget_.take(bytes)) return false;
  layers_.push_back({std::move(squares), std::vector<double>(size, 1), std::vector<double>(size, 0),
                     std::vector<float>(size, first ? 1 : 0)});
  built_ = movesLeft == 0;
  return true;
}

void RouteWeb::weighBackwards(WeightedLayer& layer, const WeightedLayer& next) const {
  forEachMove(search_.usefulMoves(), layer.squares, next.squares,
              [&](std::size_t from, std::size_t to) { layer.split[from] += next.onward[to]; });
  const double most = std::ranges::max(layer.split);
  for (std::size_t i = 0; i < layer.split.size(); ++i) layer.onward[i] = std::max(layer.split[i] / most, 1e-300);
}

void RouteWeb::weighForwards(WeightedLayer& layer, WeightedLayer& next) const {
  for (std::size_t i = 0; i < layer.split.size(); ++i) layer.split[i] = layer.share[i] / layer.split[i];
  forEachMove(search_.usefulMoves(), layer.squares, next.squares, [&](std::size_t from, std::size_t to) {
    next.share[to] += static_cast<float>(layer.split[from] * next.onward[to]);
  });
}

WebMoves RouteWeb::movesIn(const Rect& area, std::size_t most) const {
  WebMoves moves;
  const Rect near = area.grown(search_.terrain().piece.reach());
  for (std::size_t index = 0; index + 1 < layers_.size(); ++index) {
    const WeightedLayer& layer = layers_[index];
    const WeightedLayer& next = layers_[index + 1];
    if (std::ranges::none_of(layer.squares, [&](Square square) { return near.contains(square); })) continue;
    forEachMove(search_.usefulMoves(), layer.squares, next.squares, [&](std::size_t i, std::size_t j) {
      const Square from = layer.squares[i];
      const Square to = next.squares[j];
      if (!near.contains(from)) return;
      moves.ends.push_back(from);
      moves.ends.push_back(to);
      moves.shares.push_back(layer.split[i] * next.onward[j]);
    });
    if (moves.shares.size() > most) return {};
  }
  return moves;
}

std::vector<float> RouteWeb::sharesIn(const Grid& grid) const {
  std::vector<float> shares(grid.size(), -1);
  for (const WeightedLayer& layer : layers_) {
    for (std::size_t i = 0; i < layer.squares.size(); ++i) {
      const Square cell = layer.squares[i] >> grid.shift;
      if (!grid.cells.contains(cell)) continue;
      float& largest = shares[grid.indexOf(cell)];
      largest = std::max(largest, layer.share[i]);
    }
  }
  return shares;
}

}  // namespace knightwalk
