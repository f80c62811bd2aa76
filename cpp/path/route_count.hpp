#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "path/route_search.hpp"
#include "support/memory_budget.hpp"
#include "support/natural.hpp"

namespace knightwalk {

/// Counts a single leap's shortest routes on the open board. Its moves may come in any order there, so each tally of
/// moves gives a multinomial coefficient of routes. The count is the sum of those.
class TallyCount {
 public:
  /// The count is refused at once if it would take more than `work`, in the units of `RouteCount::workBudget`.
  TallyCount(std::vector<MoveTally> tallies, std::int64_t work);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The count, or zero if it was refused.
  const Natural& total() const { return total_; }

 private:
  /// The tallies still to count, each with its greatest part last. The count starts from that part, and adds the moves
  /// of the other parts one at a time.
  std::vector<MoveTally> tallies_;
  /// The part of the last tally that is being added, and how many of its moves have been.
  std::size_t part_ = 0;
  std::uint32_t added_ = 0;
  /// The number of ways to order the moves of that tally that have been added so far.
  Natural orders_{1};
  Natural total_;
};

/// Counts the shortest routes exactly, layer by layer: a square's count is the sum of the counts of the squares that
/// lead to it from the layer before. A single leap on the open board needs no layers: see `TallyCount`.
///
/// A count that would take too long is refused, and the refusal should come quickly. So a count forecasts its work
/// during the first small part of its budget, and after that goes on to the end, unless the forecast proves wrong
/// several times over.
class RouteCount {
 public:
  /// The most work that may be forecast, in additions of one word, which comes to some seconds. A knight's route of
  /// 1,000 moves takes a thirtieth of it, and one across the largest board up to a third.
  static constexpr std::int64_t workBudget = 3'000'000'000;

  /// The search must have found a route, and must outlive the count.
  explicit RouteCount(RouteSearch& search, std::int64_t work = workBudget);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The count in bytes, least significant first. It is empty if the count was refused.
  std::vector<std::uint8_t> bytes() const;
  std::int64_t squaresCounted() const { return squaresCounted_; }
  /// Whether the count stopped because the machine had no more memory.
  bool lacksMemory() const { return memory_.lacksMemory() || search_.lacksMemory(); }

 private:
  /// Words have 8 spare bits, so that all the moves into a square are added before any carry is.
  static constexpr int wordBits = 56;
  static constexpr std::size_t memoryCap = 64'000'000;
  /// The fixed work of a layer, however few squares it has.
  static constexpr std::int64_t layerCost = 1000;
  /// Forecasts are made until the budget divided by this has been used.
  static constexpr std::int64_t forecastDivisor = 20;
  /// After the last forecast, the work may run to this many budgets.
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
  /// The routes to each square of `layer_`, in `stride_` words apiece. No count uses more words than `widenedAt_` has.
  std::vector<std::uint64_t> counts_{1};
  std::size_t stride_ = 1;
};

}  // namespace knightwalk
