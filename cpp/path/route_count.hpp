#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "path/route_search.hpp"
#include "path/tally_count.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Counts the shortest routes exactly, layer by layer: the routes to a square are those to the squares before it.
/// A single leap on the open board needs no layers: see `TallyCount`.
///
/// A count is refused early or not at all. It forecasts its work while it does the first small part, and after that it
/// goes on to the end, unless the forecast proves wrong several times over.
class RouteCount {
 public:
  /// The most that may be forecast, in additions of one word: some seconds. A knight's route of 1,000 moves takes a
  /// thirtieth of it, and one across the largest board up to a third.
  static constexpr std::int64_t workBudget = 3'000'000'000;

  /// The search must have found a route, and must outlive the count.
  explicit RouteCount(RouteSearch& search, std::int64_t work = workBudget);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The count in bytes, least significant first. Empty if the budget was spent.
  std::vector<std::uint8_t> bytes() const;
  std::int64_t squaresCounted() const { return squaresCounted_; }
  /// The machine, and not the budget, is what stopped it.
  bool lacksMemory() const { return memory_.lacksMemory() || search_.lacksMemory(); }

 private:
  /// Words have 8 spare bits, so that all the moves into a square are added before any carry is.
  static constexpr int wordBits = 56;
  static constexpr std::size_t memoryCap = 64'000'000;
  /// What even a layer of one square costs.
  static constexpr std::int64_t layerCost = 1000;
  /// Forecasts are made for this fraction of the budget, and the work may run to this many budgets.
  static constexpr std::int64_t opening = 20;
  static constexpr std::int64_t overrun = 5;

  void addLayer();
  double forecast(std::int64_t additions, std::int64_t otherWork) const;

  RouteSearch& search_;
  std::optional<TallyCount> byTallies_;
  MemoryBudget memory_{memoryCap};
  std::int64_t budget_;
  std::int64_t work_ = 0;
  bool isRefused_ = false;
  std::int64_t movesLeft_;
  std::int64_t squaresCounted_ = 0;
  /// For each word of the counts, the moves made when it was first needed.
  std::vector<std::int64_t> widenedAt_{0};
  Layer layer_;
  /// A count every `stride_` words, one for each square of the layer. None needs more words than `widenedAt_` has.
  std::vector<std::uint64_t> counts_{1};
  std::size_t stride_ = 1;
};

}  // namespace knightwalk
