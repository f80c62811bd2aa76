#include "path/route_search.hpp"

#include <cassert>
#include <utility>

#include "path/knight_distance.hpp"
#include "path/route_order.hpp"

namespace knightwalk {

RouteSearch::RouteSearch(const Terrain& terrain, Square from, Square to, std::size_t pages)
    : terrain_(terrain), from_(from), to_(to), pages_(pages), verdict_(decideAtOnce()) {
  if (verdict_ == Verdict::found) {
    moves_ = 0;
    route_.push_back(from);
  }
  if (verdict_ != Verdict::searching || !terrain.piece.isKnight()) return;
  const std::int32_t openMoves = knightDistance(to - from);
  if (terrain.isOpenKnight()) moves_ = openMoves;
  if (openMoves <= maxListedMoves) {
    direct_ = std::make_unique<DirectRoute>(terrain, from, to);
  } else if (terrain.isOpenKnight()) {
    verdict_ = Verdict::tooLongToList;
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
  if (direct_) {
    tryDirectRoute();
  } else {
    flood();
  }
  return verdict_ == Verdict::searching;
}

void RouteSearch::tryDirectRoute() {
  const DirectRoute::State state = direct_->advance();
  if (state == DirectRoute::State::running) return;
  if (state == DirectRoute::State::found) {
    route_ = std::move(direct_->squares());
    moves_ = static_cast<std::int32_t>(route_.size()) - 1;
    verdict_ = Verdict::found;
  }
  direct_.reset();
}

void RouteSearch::flood() {
  if (!fromStart_) fromStart_ = std::make_unique<Flood>(terrain_, from_, std::nullopt, pages_);
  bool startsTurn = targetSideSpent_;
  if (!targetSideSpent_) {
    measure();
    if (isMeasured()) {
      fromStart_.reset();
      moves_ = fromTarget_->distanceTo(from_);
      verdict_ = moves_ > maxListedMoves ? Verdict::tooLongToList : Verdict::found;
      if (verdict_ == Verdict::found) {
        route_.push_back(from_);
        while (const std::optional<Square> next = nextSquare(route_, {}, false)) route_.push_back(*next);
        assert(route_.back() == to_);
      }
      return;
    }
    // Once the target's side is known whole, the smaller side is the one to call walled in. Until then the start's
    // side gets a sixteenth of the work.
    const bool whole = fromTarget_->state() == Flood::State::complete;
    startsTurn = fromStart_->squaresReached() * (whole ? 1 : 16) <= fromTarget_->squaresReached() &&
                 (whole || fromStart_->state() == Flood::State::running);
    if (whole && (!startsTurn || fromStart_->state() == Flood::State::spent)) verdict_ = Verdict::targetEnclosed;
    if (fromTarget_->state() == Flood::State::spent) {
      targetSideSpent_ = true;
      fromTarget_.reset();
    }
  }
  if (startsTurn) fromStart_->advance();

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

bool RouteSearch::measure() {
  if (isMeasured()) return false;
  if (!fromTarget_) fromTarget_ = std::make_unique<Flood>(terrain_, to_, from_, pages_);
  fromTarget_->advance();
  lacksMemory_ = fromTarget_->lacksMemory();
  return !isMeasured() && fromTarget_->state() == Flood::State::running;
}

bool RouteSearch::isMeasured() const {
  return terrain_.isOpenKnight() || (fromTarget_ && fromTarget_->distanceTo(from_) != Flood::unreached);
}

std::int32_t RouteSearch::movesLeftFrom(Square square) const {
  return fromTarget_ ? fromTarget_->distanceTo(square) : knightDistance(to_ - square);
}

std::optional<Square> RouteSearch::nextSquare(std::span<const Square> start, std::optional<Square> after,
                                              bool reversed) const {
  assert(isMeasured() && !start.empty());
  const std::int32_t left = moves_ - static_cast<std::int32_t>(start.size());
  if (left < 0) return std::nullopt;
  return nextInOrder(terrain_.piece, start.back(), to_, after, reversed,
                     [&](Square square) { return movesLeftFrom(square) == left; });
}

}  // namespace knightwalk
