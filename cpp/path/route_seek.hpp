#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "path/route_search.hpp"
#include "support/memory_budget.hpp"
#include "support/natural.hpp"

namespace knightwalk {

/// Finds the shortest route that lies a given number of places from another, in route order.
///
/// It goes through the routes depth first, and remembers how many lead on from each square that it has finished with,
/// to pass them all at once when it meets that square again. So it touches only squares of the routes that it passes:
/// a neighbouring route costs no more than its length, and any route no more than counting them all.
class RouteSeek {
 public:
  static constexpr std::size_t memoryCap = 160'000'000;

  /// Starts on the first route, or with `backwards` on the last. The search must have found a route, and must outlive
  /// the seek.
  RouteSeek(RouteSearch& search, Natural places, bool backwards, std::size_t memory = memoryCap);
  /// Starts on the route that `origin` has found.
  RouteSeek(const RouteSeek& origin, Natural places, bool backwards);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Empty if the budget was spent.
  std::span<const Square> route() const { return route_; }
  /// There were too few routes to go so far, and it stopped on the one at the end.
  bool ranOut() const { return ranOut_; }

 private:
  /// These say whether more is left.
  bool step();
  bool retreat();
  /// Whether the counts are growing too slowly for the memory to last.
  bool isHopeless(const Natural& count);

  RouteSearch& search_;
  MemoryBudget budget_;
  /// The memory in use at which `isHopeless` next makes a forecast, and how many more times that can be quadrupled.
  std::size_t nextForecast_;
  int quadruplingsLeft_ = 3;
  /// The bits of the greatest count so far, and at the last forecast.
  std::int64_t bits_ = 0;
  std::int64_t earlierBits_ = 0;
  Natural placesLeft_;
  bool backwards_;
  bool ranOut_ = false;
  /// The beginning of a route, and for each of its squares the routes through it that have been passed.
  std::vector<Square> route_;
  std::vector<Natural> passed_;
  /// This many squares of `route_` come from the origin. Routes through them were not all passed here, so their counts
  /// are incomplete.
  std::size_t inherited_ = 0;
  /// The last square that was tried after the end of `route_`.
  std::optional<Square> tried_;
  /// The routes from each finished square to the target.
  std::map<std::uint64_t, Natural> counts_;
};

}  // namespace knightwalk
