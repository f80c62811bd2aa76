#pragma once

#include <cstdint>
#include <vector>

#include "path/layers.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Counts the shortest routes exactly, layer by layer: the routes to a square are those to the squares before it.
class RouteCount {
 public:
  /// In additions of one word: some seconds. A knight's route of 1,000 moves takes a fortieth of it, and one across
  /// the largest board up to a quarter.
  static constexpr std::int64_t workBudget = 4'000'000'000;

  /// The search must have found a route, and must outlive the count.
  explicit RouteCount(RouteSearch& search, std::int64_t work = workBudget);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The count in bytes, least significant first. Empty if the budget was spent.
  std::vector<std::uint8_t> bytes() const;
  /// The machine, and not the budget, is what stopped it.
  bool lacksMemory() const { return memory_.lacksMemory() || search_.lacksMemory(); }

 private:
  /// Words have 8 spare bits, so that all the moves into a square are added before any carry is.
  static constexpr int wordBits = 56;
  static constexpr std::size_t memoryCap = 64'000'000;
  /// What even a layer of one square costs. Paid in advance, so a hopelessly long route is refused at once.
  static constexpr std::int64_t layerCost = 1000;

  RouteSearch& search_;
  MemoryBudget memory_{memoryCap};
  std::int64_t workLeft_;
  std::int32_t movesLeft_;
  Layer layer_;
  /// A count every `stride_` words, one for each square of the layer. None needs more than `words_`.
  std::vector<std::uint64_t> counts_{1};
  std::size_t stride_ = 1;
  std::size_t words_ = 1;
};

}  // namespace knightwalk
