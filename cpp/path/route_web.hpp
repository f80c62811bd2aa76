#pragma once

#include <cstdint>
#include <vector>

#include "path/route_search.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

struct WebMoves {
  /// Two for each move: where it starts, and where it lands.
  std::vector<Square> ends;
  /// For each move, the share of the routes that use it.
  std::vector<double> shares;
};

/// Every move that lies on a shortest route, with the share of the routes that use it.
class RouteWeb {
 public:
  /// The search must have found a route, and must outlive the web.
  explicit RouteWeb(RouteSearch& search);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// False if the budget was spent.
  bool isComplete() const { return weighedDown_ + 1 == levels_.size() && weighedUp_ + 1 == levels_.size() && built_; }

  /// The moves near `area`. None if there are more than `most`.
  WebMoves movesIn(const Rect& area, std::size_t most) const;
  /// For each cell, the largest share of the routes that pass through one of its squares; -1 where none does.
  std::vector<float> sharesIn(const Grid& grid) const;

 private:
  static constexpr std::size_t memoryCap = 160'000'000;
  /// Vectors may hold twice what they use.
  static constexpr std::size_t squareBytes = 2 * sizeof(Square) + 2 * sizeof(double) + sizeof(float);

  struct Level {
    Layer squares;
    /// In proportion to the routes from each square to the target. Scaled per level, since they outgrow a double.
    std::vector<double> onward;
    /// The share of all routes through each square, divided by the sum of `onward` over the squares after it.
    std::vector<double> split;
    std::vector<float> share;
  };

  bool build();
  void weighUp(Level& level, const Level& next) const;
  void weighDown(Level& level, Level& next) const;

  RouteSearch& search_;
  MemoryBudget budget_{memoryCap};
  std::vector<Level> levels_;
  bool built_ = false;
  std::size_t weighedUp_ = 0;
  std::size_t weighedDown_ = 0;
};

}  // namespace knightwalk
