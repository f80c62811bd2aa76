#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "path/direct_route.hpp"
#include "path/flood.hpp"
#include "path/terrain.hpp"

namespace knightwalk {

enum class Verdict : std::uint8_t {
  searching,
  found,
  tooLongToList,
  budgetSpent,
  outOfMemory,
  wrongColour,
  offLattice,
  targetBlocked,
  startEnclosed,
  targetEnclosed,
};

/// The shortest route between two squares, or the reason why there is none.
class RouteSearch {
 public:
  static constexpr std::int32_t maxListedMoves = 1'000'000;

  /// Both squares must satisfy `canBeEnd`. The terrain must outlive the search.
  RouteSearch(const Terrain& terrain, Square from, Square to, std::size_t pages = Flood::pageBudget);

  /// Does a slice of the work, and says whether more is left.
  bool advance();

  const Terrain& terrain() const { return terrain_; }
  Square from() const { return from_; }
  Square to() const { return to_; }
  Verdict verdict() const { return verdict_; }
  /// -1 while unknown. It may be known before the route is.
  std::int32_t moves() const { return moves_; }
  /// The first in route order.
  std::span<const Square> route() const { return route_; }
  std::int64_t squaresSearched() const { return fromTarget_ ? fromTarget_->squaresReached() : 0; }

  /// A route may be found without measuring the squares around it. This does a slice of that work, and says whether
  /// more is left. What follows needs `isMeasured`, which stays false if the budget is spent.
  bool measure();
  bool isMeasured() const;
  /// The machine, and not the budget, is what stopped `measure`.
  bool lacksMemory() const { return lacksMemory_; }
  /// The moves from a square to the target. Exact below `moves()`; otherwise that many or more, or negative.
  std::int32_t movesLeftFrom(Square square) const;
  /// The square that follows `start` on a shortest route: the first in route order, or with `reversed` the last. With
  /// `after`, only squares beyond that one count. `start` must be the beginning of a shortest route.
  std::optional<Square> nextSquare(std::span<const Square> start, std::optional<Square> after, bool reversed) const;

 private:
  Verdict decideAtOnce() const;
  void tryDirectRoute();
  void flood();

  const Terrain& terrain_;
  Square from_;
  Square to_;
  std::size_t pages_;
  Verdict verdict_;
  std::int32_t moves_ = -1;
  std::vector<Square> route_;
  std::unique_ptr<DirectRoute> direct_;
  std::unique_ptr<Flood> fromTarget_;
  /// A route is read from `fromTarget_` alone. This search ends the work early if the start is walled in.
  std::unique_ptr<Flood> fromStart_;
  bool targetSideSpent_ = false;
  bool lacksMemory_ = false;
};

}  // namespace knightwalk
