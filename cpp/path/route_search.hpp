#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "path/direct_route.hpp"
#include "path/flood.hpp"
#include "path/layers.hpp"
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
  std::int64_t moves() const { return moves_; }
  /// The first in route order.
  std::span<const Square> route() const { return route_; }
  /// Once a route is found: the piece's moves, less some that no shortest route makes.
  std::span<const Square> usefulMoves() const { return usefulMoves_; }
  std::int64_t squaresSearched() const { return fromTarget_ ? fromTarget_->squaresReached() : 0; }

  /// A route may be found without measuring the squares around it. This does a slice of that work, and says whether
  /// more is left. What follows needs `isMeasured`, which stays false if the budget is spent.
  bool measure();
  bool isMeasured() const;
  /// The machine, and not the budget, is what stopped `measure`.
  bool lacksMemory() const { return lacksMemory_; }
  /// The route was found directly, and is too long for `measure`.
  bool isBeyondMeasure() const { return isBeyondMeasure_; }
  /// The layer after `layer`, whose squares are `movesLeft` from the target. Where the search `isBeyondMeasure`, it
  /// also has squares from which only blocked ones lead on in time.
  Layer layerAfter(std::span<const Square> layer, std::int64_t movesLeft) const;
  /// The square that follows `start` on a shortest route: the first in route order, or with `reversed` the last. With
  /// `after`, only squares beyond that one count. `start` must be the beginning of a shortest route.
  std::optional<Square> nextSquare(std::span<const Square> start, std::optional<Square> after, bool reversed) const;

 private:
  Verdict decideAtOnce() const;
  /// For a square one move from one that is `movesLeft + 1` from the target.
  bool leadsOn(Square square, std::int64_t movesLeft) const;
  bool isHopelessToMeasure() const;
  void consultOpenBoard();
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
  /// The open board is yet to be asked.
  bool consultsOpenBoard_ = false;
  /// It has given the length, and gives every other distance too.
  bool isOpen_ = false;
  std::unique_ptr<DirectRoute> direct_;
  /// The limit that the search reached meanwhile, if any.
  Verdict ifDirectFails_ = Verdict::searching;
  std::unique_ptr<Flood> fromTarget_;
  /// A route is read from `fromTarget_` alone. This search ends the work early if the start is walled in.
  std::unique_ptr<Flood> fromStart_;
  bool isBeyondMeasure_ = false;
  bool targetSideSpent_ = false;
  bool lacksMemory_ = false;
};

}  // namespace knightwalk
