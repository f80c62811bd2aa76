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

/// Finds the shortest route that comes `skip` routes after another in route order, or as many before it.
///
/// It goes through the routes depth first, and remembers how many continue from each square that it has finished
/// with, to skip them all at once when it meets that square again. So it touches only squares of the routes it skips:
/// a neighbouring route costs no more than its length, and any route no more than counting them all.
class RouteSeek {
 public:
  static constexpr std::size_t memoryCap = 160'000'000;

  /// Starts on the first route, or with `backwards` on the last. The search must have found a route, and must outlive
  /// the seek.
  RouteSeek(RouteSearch& search, Natural skip, bool backwards, std::size_t memory = memoryCap);
  /// Starts on the route that `origin` has found.
  RouteSeek(const RouteSeek& origin, Natural skip, bool backwards);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The route that was found, which is empty if the budget was spent.
  std::span<const Square> route() const { return route_; }
  /// Whether there were too few routes to skip so many, so that the seek stopped on the one at the end.
  bool ranOut() const { return ranOut_; }

 private:
  /// These two each take one step of the depth-first search, and say whether more is left.
  bool step();
  bool backtrack();
  /// Whether the counts are growing so slowly that the memory will be full before they reach `toSkip_`.
  bool willOutgrowMemory(const Natural& count);

  RouteSearch& search_;
  MemoryBudget budget_;
  /// `willOutgrowMemory` makes a forecast each time that the memory in use has quadrupled. These say when next, and how
  /// many more quadruplings the budget allows.
  std::size_t nextForecast_;
  int quadruplingsLeft_ = 3;
  /// The bits of the greatest count so far, and at the last forecast.
  std::int64_t bits_ = 0;
  std::int64_t earlierBits_ = 0;
  Natural toSkip_;
  bool backwards_;
  bool ranOut_ = false;
  /// The beginning of a route, and for each of its squares the routes through it that have been skipped.
  std::vector<Square> route_;
  std::vector<Natural> skipped_;
  /// This many squares of `route_` were copied from the seek that this one started from. Routes through them were not
  /// all skipped here, so their counts are incomplete.
  std::size_t inherited_ = 0;
  /// The last square that was tried as the next of `route_`.
  std::optional<Square> tried_;
  /// The number of routes from each finished square to the target.
  std::map<std::uint64_t, Natural> counts_;
};

}  // namespace knightwalk
