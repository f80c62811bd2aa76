#include "path/direct_route.hpp"

namespace knightwalk {
namespace {

constexpr int stepsPerSlice = 1024;
/// Past this much work a flood is worth starting. A finite board can always be flooded, so there it is also the limit.
constexpr std::int64_t slowWork = 50'000;
constexpr std::int64_t mostWork = 10'000'000;
/// The work that is charged for each new length, so that a search which finds nothing to try still ends.
constexpr std::int64_t workPerLength = 2000;
constexpr std::int32_t mostTailMoves = 32;
constexpr std::size_t widestTail = 2000;
/// A route that is too long to list makes this many moves singly, to get past the blocked squares near its start.
constexpr std::size_t movesBeforeLines = 256;
/// The size of an entry of `deadEnds_`, with the allocator's overhead.
constexpr std::size_t deadEndBytes = 48;

}  // namespace

DirectRoute::DirectRoute(const Terrain& terrain, Square from, Square to, std::int64_t mostListed)
    : terrain_(terrain),
      open_(*terrain.open),
      to_(to),
      mostListed_(mostListed),
      moves_(open_.distance(to - from)),
      workLimit_(terrain.endless ? mostWork : slowWork),
      squares_{from},
      tail_{{to}},
      tailEntry_(to) {
  std::int64_t depth = 0;
  terrain.blocked.forEachIn(Rect::around(to, mostTailMoves * terrain.piece.reach()), [&](Square square) {
    if (!terrain.piece.canTravel(to - square) || !open_.isWithin(to - square, mostTailMoves)) return;
    while (!open_.isWithin(to - square, depth - 2)) ++depth;
  });
  // The tail never includes the start, which may be blocked.
  tailMoves_ = static_cast<std::size_t>(std::min(depth, moves_ - 1));
}

DirectRoute::State DirectRoute::advance() {
  for (int i = 0; i < stepsPerSlice; ++i) {
    if (work_ > workLimit_) return State::failed;
    if (tail_.size() <= tailMoves_ && tail_.back().size() <= widestTail) {
      extendTail();
      break;
    }
    if (const State state = step(); state != State::running) return state;
  }
  return State::running;
}

bool DirectRoute::isSlow() const { return work_ > slowWork; }

void DirectRoute::extendTail() {
  const std::int64_t before = moves_ - std::ssize(tail_);
  work_ += std::ssize(tail_.back()) * std::ssize(terrain_.piece.moves());
  tail_.push_back(layerAfter(terrain_.piece.moves(), tail_.back(), [&](Square square) {
    return open_.isWithin(square - squares_.front(), before) && terrain_.isFree(square);
  }));
  if (tail_.back().empty()) {
    tryLonger();
  } else {
    tailEntry_ = tail_.back().front();
  }
}

DirectRoute::State DirectRoute::step() {
  const Square at = squares_.back();
  const std::int64_t left = moves_ - std::ssize(squares_);
  if (at == to_) return State::found;
  if (moves_ > mostListed_ && squares_.size() > movesBeforeLines) {
    return reachesTailInLines(at, left + 2 - std::ssize(tail_)) ? State::found : State::failed;
  }
  tried_ = nextInOrder(terrain_.piece.moves(), at, to_, tried_, false,
                       [&](Square square) { return open_.isWithin(to_ - square, left); });
  if (tried_ && mayReachTarget(*tried_, left)) {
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
  tail_.resize(1);
  tailEntry_ = to_;
}

bool DirectRoute::mayReachTarget(Square square, std::int64_t left) {
  const std::int64_t toTail = left + 1 - std::ssize(tail_);
  if (toTail <= 0) return std::ranges::binary_search(tail_[static_cast<std::size_t>(left)], square, std::less{});
  const auto deadEnd = deadEnds_.find(keyOf(square));
  if (!terrain_.isFree(square) || (deadEnd != deadEnds_.end() && deadEnd->second >= left)) return false;
  if (tail_.size() == 1 || open_.isWithin(tailEntry_ - square, toTail)) return true;
  for (const Square entry : tail_.back()) {
    ++work_;
    if (!open_.isWithin(entry - square, toTail)) continue;
    tailEntry_ = entry;
    return true;
  }
  return false;
}

/// A route that is not listed need not be the first in route order, so this greedily repeats one move after another.
bool DirectRoute::reachesTailInLines(Square at, std::int64_t left) const {
  const auto repeat = [&](Square move, std::int32_t times) {
    const std::int64_t x = at.x + std::int64_t{move.x} * times;
    const std::int64_t y = at.y + std::int64_t{move.y} * times;
    if (std::max(std::abs(x), std::abs(y)) > terrain_.board.high.x) return false;
    const Square landing{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    const auto isInTheWay = [&](Square square) {
      const Square offset = square - at;
      const std::int64_t count = move.x != 0 ? offset.x / move.x : offset.y / move.y;
      return count > 0 && count <= times && offset.x == count * move.x && offset.y == count * move.y;
    };
    if (!open_.isWithin(tailEntry_ - landing, left - times) ||
        std::ranges::any_of(terrain_.blocked.all(), isInTheWay)) {
      return false;
    }
    at = landing;
    left -= times;
    return true;
  };
  for (std::int32_t times = 1 << 30; times > 0;) {
    if (!std::ranges::any_of(terrain_.piece.moves(), [&](Square move) { return repeat(move, times); })) times /= 2;
  }
  return left == 0;
}

}  // namespace knightwalk
