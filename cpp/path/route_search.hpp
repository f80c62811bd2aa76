#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "path/direct_route.hpp"
#include "path/flood.hpp"
#include "path/shortest_routes.hpp"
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

/// Finds the first shortest route between two squares, or the reason why there is none.
///
/// Where the distances on the open board are a good guide, it tries a `DirectRoute` first. Otherwise it floods from the
/// target, and more slowly from the start, in case the start is walled in.
class RouteSearch {
 public:
  static constexpr std::int32_t maxListedMoves = 1'000'000;

  /// Both squares must satisfy `Terrain::canBeEnd`. The terrain must outlive the search.
  RouteSearch(const Terrain& terrain, Square from, Square to, std::size_t pages = Flood::pageBudget);

  /// Does a slice of the work, and says whether more is left.
  bool advance();

  const Terrain& terrain() const { return terrain_; }
  Square from() const { return from_; }
  Square to() const { return to_; }
  Verdict verdict() const { return verdict_; }
  /// The route's length, or -1 while that is unknown. It may be known before the route is.
  std::int64_t moves() const { return moves_; }
  /// The squares of the shortest route that comes first in route order.
  std::span<const Square> route() const { return route_; }
  /// The piece's moves, less some that no shortest route makes. This is empty until a route is found.
  std::span<const Square> usefulMoves() const { return usefulMoves_; }
  std::int64_t squaresSearched() const { return fromTarget_ ? fromTarget_->squaresReached() : 0; }

  /// Counting or listing routes needs each square's distance to the target, which a direct route does not give. This
  /// does a slice of the work of finding those, and says whether more is left.
  bool mapDistances();
  /// Whether `mapDistances` has succeeded. This never becomes true if its budget is spent.
  bool hasDistances() const;
  /// Whether `mapDistances` stopped because the machine had no more memory.
  bool lacksMemory() const { return lacksMemory_; }
  /// Whether a route was found directly, between squares too far apart for `mapDistances`.
  bool isTooFarToMap() const { return isTooFarToMap_; }
  /// The layer that follows `layer` and lies `movesLeft` moves from the target. It needs `hasDistances` or
  /// `isTooFarToMap`. In the second case it may hold extra squares, from which every route of that length to the target
  /// is blocked.
  Layer layerAfter(std::span<const Square> layer, std::int64_t movesLeft) const;
  /// The square that follows `start` on a shortest route: the first in route order, or with `reversed` the last. With
  /// `after`, only squares beyond that one count. `start` must begin a shortest route. It needs `hasDistances`.
  std::optional<Square> nextSquare(std::span<const Square> start, std::optional<Square> after, bool reversed) const;

 private:
  Verdict decideAtOnce() const;
  /// Whether `square` is `movesLeft` moves from the target. It must be one move from a square that is one further.
  bool isOnRoute(Square square, std::int64_t movesLeft) const;
  bool wouldOutgrowFlood() const;
  void startFromOpenBoard();
  void tryDirectRoute();
  void findUsefulMoves();
  void flood();

  const Terrain& terrain_;
  Square from_;
  Square to_;
  std::size_t pages_;
  Verdict verdict_;
  std::int64_t moves_ = -1;
  std::vector<Square> route_;
  std::vector<Square> usefulMoves_;
  /// Whether the search is waiting for the open board to build its table for a sum of leaps.
  bool awaitsOpenBoard_ = false;
  /// Whether the open board gives the true distances, so that no flood is needed.
  bool isOpen_ = false;
  std::unique_ptr<DirectRoute> direct_;
  /// The limit, if any, that the flood reached while `direct_` was running. It is the verdict if `direct_` fails.
  Verdict floodVerdict_ = Verdict::searching;
  std::unique_ptr<Flood> fromTarget_;
  /// A route is read from `fromTarget_` alone. This flood only ends the work early if the start is walled in.
  std::unique_ptr<Flood> fromStart_;
  bool isTooFarToMap_ = false;
  bool targetSideSpent_ = false;
  bool lacksMemory_ = false;
};

}  // namespace knightwalk
