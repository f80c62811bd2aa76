#include "path/direct_route.hpp"

#include "path/route_order.hpp"

namespace knightwalk {
namespace {

constexpr int stepsPerSlice = 1024;
constexpr std::int64_t leastPatience = 50'000;
constexpr std::int64_t mostPatience = 10'000'000;
constexpr std::int64_t workPerLength = 2000;
constexpr std::int32_t mostEndingMoves = 32;
constexpr std::size_t widestEnding = 2000;
/// A route too long to list goes this far a move at a time, to get past the blocked squares near its start.
constexpr std::size_t movesBeforeStriding = 256;
/// A node of the map, with the allocator's overhead.
constexpr std::size_t deadEndBytes = 48;

}  // namespace

DirectRoute::DirectRoute(const Terrain& terrain, Square from, Square to, std::int64_t mostListed)
    : terrain_(terrain),
      open_(*terrain.open),
      to_(to),
      mostListed_(mostListed),
      moves_(open_.distance(to - from)),
      patience_(terrain.endless ? mostPatience : leastPatience),
      squares_{from},
      ending_{{to}},
      entrance_(to) {
  std::int64_t depth = 0;
  terrain.blocked.forEachIn(Rect::around(to, mostEndingMoves * terrain.piece.reach()), [&](Square square) {
    if (!terrain.piece.canTravel(to - square) || !open_.isWithin(to - square, mostEndingMoves)) return;
    while (!open_.isWithin(to - square, depth - 2)) ++depth;
  });
  // The start is never part of it, as that may be blocked.
  endingMoves_ = static_cast<std::size_t>(std::min(depth, moves_ - 1));
}

DirectRoute::State DirectRoute::advance() {
  for (int i = 0; i < stepsPerSlice; ++i) {
    if (work_ > patience_) return State::failed;
    if (ending_.size() <= endingMoves_ && ending_.back().size() <= widestEnding) {
      extendEnding();
      break;
    }
    if (const State state = step(); state != State::running) return state;
  }
  return State::running;
}

bool DirectRoute::isStruggling() const { return work_ > leastPatience; }

void DirectRoute::extendEnding() {
  const std::int64_t before = moves_ - std::ssize(ending_);
  work_ += std::ssize(ending_.back()) * std::ssize(terrain_.piece.moves());
  ending_.push_back(layerAfter(terrain_.piece.moves(), ending_.back(), [&](Square square) {
    return open_.isWithin(square - squares_.front(), before) && terrain_.isFree(square);
  }));
  if (ending_.back().empty()) {
    tryLonger();
  } else {
    entrance_ = ending_.back().front();
  }
}

DirectRoute::State DirectRoute::step() {
  const Square at = squares_.back();
  const std::int64_t left = moves_ - std::ssize(squares_);
  if (at == to_) return State::found;
  if (moves_ > mostListed_ && squares_.size() > movesBeforeStriding) {
    return stridesToEnding(at, left + 2 - std::ssize(ending_)) ? State::found : State::failed;
  }
  tried_ = nextInOrder(terrain_.piece.moves(), at, to_, tried_, false,
                       [&](Square square) { return open_.isWithin(to_ - square, left); });
  if (tried_ && mayLeadOn(*tried_, left)) {
    squares_.push_back(*tried_);
    tried_.reset();
    return State::running;
  }
  work_ += std::ssize(terrain_.piece.moves());
  if (tried_) return State::running;
  if (squares_.size() == 1) {
    tryLonger();
    return State::running;
  }
  if (!memory_.take(deadEndBytes)) return State::failed;
  deadEnds_[keyOf(at)] = left + 1;
  squares_.pop_back();
  tried_ = at;
  return State::running;
}

void DirectRoute::tryLonger() {
  ++moves_;
  work_ += workPerLength;
  ending_.resize(1);
  entrance_ = to_;
}

bool DirectRoute::mayLeadOn(Square square, std::int64_t left) {
  const std::int64_t toEnding = left + 1 - std::ssize(ending_);
  if (toEnding <= 0) return std::ranges::binary_search(ending_[static_cast<std::size_t>(left)], square, std::less{});
  const auto deadEnd = deadEnds_.find(keyOf(square));
  if (!terrain_.isFree(square) || (deadEnd != deadEnds_.end() && deadEnd->second >= left)) return false;
  if (ending_.size() == 1 || open_.isWithin(entrance_ - square, toEnding)) return true;
  for (const Square entrance : ending_.back()) {
    ++work_;
    if (!open_.isWithin(entrance - square, toEnding)) continue;
    entrance_ = entrance;
    return true;
  }
  return false;
}

/// Any route will do where none is listed, so this makes one move many times over, and never turns back.
bool DirectRoute::stridesToEnding(Square at, std::int64_t left) const {
  const auto stride = [&](Square move, std::int32_t times) {
    const std::int64_t x = at.x + std::int64_t{move.x} * times;
    const std::int64_t y = at.y + std::int64_t{move.y} * times;
    if (std::max(std::abs(x), std::abs(y)) > terrain_.board.high.x) return false;
    const Square landing{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    const auto isInTheWay = [&](Square square) {
      const Square offset = square - at;
      const std::int64_t count = move.x != 0 ? offset.x / move.x : offset.y / move.y;
      return count > 0 && count <= times && offset.x == count * move.x && offset.y == count * move.y;
    };
    if (!open_.isWithin(entrance_ - landing, left - times) || std::ranges::any_of(terrain_.blocked.all(), isInTheWay)) {
      return false;
    }
    at = landing;
    left -= times;
    return true;
  };
  for (std::int32_t times = 1 << 30; times > 0;) {
    if (!std::ranges::any_of(terrain_.piece.moves(), [&](Square move) { return stride(move, times); })) times /= 2;
  }
  return left == 0;
}

}  // namespace knightwalk
