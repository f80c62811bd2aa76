#include "path/route_search.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

/// For a target within this many squares, a flood is quicker than building the table for a sum of leaps.
constexpr std::int32_t nearby = 128;

}  // namespace

RouteSearch::RouteSearch(const Terrain& terrain, Square from, Square to, std::size_t pages)
    : terrain_(terrain), from_(from), to_(to), pages_(pages), verdict_(decideAtOnce()) {
  if (verdict_ == Verdict::found) {
    moves_ = 0;
    route_.push_back(from);
  }
  if (verdict_ != Verdict::searching || !(terrain.endless || terrain.piece.isKnight())) return;
  if (terrain.open->isSingleLeap()) {
    startFromOpenBoard();
  } else {
    awaitsOpenBoard_ = chebyshevLength(to - from) > nearby;
  }
}

Verdict RouteSearch::decideAtOnce() const {
  const Square offset = to_ - from_;
  if (offset == Square{}) return Verdict::found;
  if (!terrain_.isFree(to_)) return Verdict::targetBlocked;
  if (terrain_.piece.keepsColour() && ((offset.x ^ offset.y) & 1) != 0) return Verdict::wrongColour;
  return terrain_.piece.canTravel(offset) ? Verdict::searching : Verdict::offLattice;
}

bool RouteSearch::advance() {
  if (verdict_ != Verdict::searching) return false;
  if (awaitsOpenBoard_) {
    awaitsOpenBoard_ = terrain_.open->advance();
    if (terrain_.open->isReady()) startFromOpenBoard();
  } else if (direct_) {
    tryDirectRoute();
  } else {
    flood();
  }
  return verdict_ == Verdict::searching;
}

void RouteSearch::startFromOpenBoard() {
  isOpen_ = terrain_.isOpen();
  if (isOpen_) moves_ = terrain_.open->distance(to_ - from_);
  if (moves_ > maxListedMoves) {
    verdict_ = Verdict::tooLongToList;
  } else {
    direct_ = std::make_unique<DirectRoute>(terrain_, from_, to_, maxListedMoves);
  }
}

void RouteSearch::tryDirectRoute() {
  const DirectRoute::State state = direct_->advance();
  if (state == DirectRoute::State::found) {
    moves_ = direct_->moves();
    verdict_ = moves_ > maxListedMoves ? Verdict::tooLongToList : Verdict::found;
    if (verdict_ == Verdict::found) route_ = std::move(direct_->squares());
    findUsefulMoves();
    isTooFarToMap_ = wouldOutgrowFlood();
    fromStart_.reset();
    fromTarget_.reset();
  } else if (state == DirectRoute::State::failed) {
    verdict_ = floodVerdict_;
  } else {
    // A slow direct route takes turns with the flood, which sees sooner that the start or the target is walled in.
    if (direct_->isSlow() && floodVerdict_ == Verdict::searching) flood();
    if (verdict_ == Verdict::budgetSpent || verdict_ == Verdict::outOfMemory) std::swap(verdict_, floodVerdict_);
    if (verdict_ == Verdict::searching) return;
  }
  direct_.reset();
}

void RouteSearch::findUsefulMoves() {
  // On the open board a route's moves can come in any order, so a move that cannot come first is never made.
  const OpenBoard& open = *terrain_.open;
  for (const Square move : terrain_.piece.moves()) {
    if (!open.isReady() || open.isWithin(to_ - from_ - move, moves_ - 1)) usefulMoves_.push_back(move);
  }
}

void RouteSearch::flood() {
  if (!fromStart_) fromStart_ = std::make_unique<Flood>(terrain_, from_, std::nullopt, pages_);
  bool advancesStartSide = targetSideSpent_;
  if (!targetSideSpent_) {
    mapDistances();
    if (hasDistances()) {
      fromStart_.reset();
      moves_ = fromTarget_->distanceTo(from_);
      verdict_ = moves_ > maxListedMoves ? Verdict::tooLongToList : Verdict::found;
      if (verdict_ == Verdict::found) {
        findUsefulMoves();
        route_.push_back(from_);
        while (const std::optional<Square> next = nextSquare(route_, {}, false)) route_.push_back(*next);
        assert(route_.back() == to_);
      }
      return;
    }
    // The start's flood gets a sixteenth of the work. If the target's is complete, there is no route, and the start's
    // catches up to learn which region is smaller: that one is reported as walled in.
    const bool whole = fromTarget_->state() == Flood::State::complete;
    advancesStartSide = fromStart_->squaresReached() * (whole ? 1 : 16) <= fromTarget_->squaresReached() &&
                        (whole || fromStart_->state() == Flood::State::running);
    if (whole && (!advancesStartSide || fromStart_->state() == Flood::State::spent)) verdict_ = Verdict::targetEnclosed;
    if (fromTarget_->state() == Flood::State::spent) {
      targetSideSpent_ = true;
      fromTarget_.reset();
    }
  }
  if (advancesStartSide) fromStart_->advance();

  const bool metTarget = fromStart_->distanceTo(to_) != Flood::unreached;
  if (verdict_ == Verdict::searching && fromStart_->state() == Flood::State::complete && !metTarget) {
    verdict_ = Verdict::startEnclosed;
  } else if (targetSideSpent_ &&
             (metTarget || terrain_.blocked.empty() || fromStart_->state() == Flood::State::spent)) {
    verdict_ = lacksMemory_ ? Verdict::outOfMemory : Verdict::budgetSpent;
  }
  if (verdict_ != Verdict::searching) {
    fromStart_.reset();
    fromTarget_.reset();
  }
}

bool RouteSearch::mapDistances() {
  if (hasDistances() || isTooFarToMap_) return false;
  if (!fromTarget_) fromTarget_ = std::make_unique<Flood>(terrain_, to_, from_, pages_);
  fromTarget_->advance();
  lacksMemory_ = fromTarget_->lacksMemory();
  if (hasDistances()) return false;
  if (fromTarget_->state() == Flood::State::running) return true;
  if (verdict_ == Verdict::found) {
    isTooFarToMap_ = true;
    fromTarget_.reset();
  }
  return false;
}

bool RouteSearch::hasDistances() const {
  return isOpen_ || (fromTarget_ && fromTarget_->distanceTo(from_) != Flood::unreached);
}

bool RouteSearch::wouldOutgrowFlood() const {
  // A flood fills at least a diamond. One this wide has more pages than the budget, even if long leaps skip some.
  const bool isVast = moves_ > 128 && std::max<std::int64_t>(chebyshevLength(to_ - from_), moves_) > 4200;
  // With fewer blocked squares than the route has moves, no wall can keep the flood small.
  return terrain_.endless && !isOpen_ && isVast && std::ssize(terrain_.blocked.all()) < moves_;
}

bool RouteSearch::isOnRoute(Square square, std::int64_t movesLeft) const {
  if (fromTarget_) return fromTarget_->distanceTo(square) == movesLeft;
  return terrain_.open->isWithin(to_ - square, movesLeft) && (isOpen_ || terrain_.isFree(square));
}

Layer RouteSearch::layerAfter(std::span<const Square> layer, std::int64_t movesLeft) const {
  assert(hasDistances() || isTooFarToMap());
  return knightwalk::layerAfter(usefulMoves_, layer, [&](Square square) { return isOnRoute(square, movesLeft); });
}

std::optional<Square> RouteSearch::nextSquare(std::span<const Square> start, std::optional<Square> after,
                                              bool reversed) const {
  assert(hasDistances() && !start.empty());
  const std::int64_t left = moves_ - std::ssize(start);
  if (left < 0) return std::nullopt;
  return nextInOrder(usefulMoves_, start.back(), to_, after, reversed,
                     [&](Square square) { return isOnRoute(square, left); });
}

}  // namespace knightwalk
