#pragma once

#include <cstdint>
#include <vector>

#include "path/route_search.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

struct WebMoves {
  /// Each move has two squares here: where it starts, and where it lands.
  std::vector<Square> ends;
  /// For each move, the share of the routes that use it.
  std::vector<double> shares;
};

/// Every move that lies on a shortest route, with the share of the routes that use it. It builds the layers, counts
/// the routes onward from each square in a pass from the target, and divides the shares in a pass from the start.
class RouteWeb {
 public:
  /// The search must have found a route, and must outlive the web.
  explicit RouteWeb(RouteSearch& search);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Whether the web may be read. This never becomes true if the budget is spent.
  bool isComplete() const {
    return weighedForwards_ + 1 == layers_.size() && weighedBackwards_ + 1 == layers_.size() && built_;
  }

  /// The moves that start within a leap of `area`, or none if there are more than `most`.
  WebMoves movesIn(const Rect& area, std::size_t most) const;
  /// For each cell, the largest share of the routes that pass through one of its squares; -1 where none does.
  std::vector<float> sharesIn(const Grid& grid) const;

 private:
  static constexpr std::size_t memoryCap = 160'000'000;
  /// The memory for one square of a layer. The square counts twice, since its vector grew by doubling.
  static constexpr std::size_t squareBytes = 2 * sizeof(Square) + 2 * sizeof(double) + sizeof(float);

  struct WeightedLayer {
    Layer squares;
    /// The routes from each square to the target. Each layer has its own scale, since the counts outgrow a double.
    std::vector<double> onward;
    /// The share of all routes through each square, divided by the sum of `onward` over the squares after it.
    std::vector<double> split;
    /// The share of all routes that pass through each square.
    std::vector<float> share;
  };

  /// Adds a layer, and says whether there was memory for it.
  bool build();
  void weighBackwards(WeightedLayer& layer, const WeightedLayer& next) const;
  void weighForwards(WeightedLayer& layer, WeightedLayer& next) const;

  RouteSearch& search_;
  MemoryBudget budget_{memoryCap};
  std::vector<WeightedLayer> layers_;
  bool built_ = false;
  std::size_t weighedBackwards_ = 0;
  std::size_t weighedForwards_ = 0;
};

}  // namespace knightwalk
