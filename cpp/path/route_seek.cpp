#include "path/route_seek.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

constexpr int stepsPerSlice = 1024;
/// A node of the map, and the allocator's overhead for it and for its count.
constexpr std::size_t entryBytes = 64;

}  // namespace

RouteSeek::RouteSeek(RouteSearch& search, Natural places, bool backwards, std::size_t memory)
    : search_(search),
      budget_(memory),
      nextForecast_(memory / 64),
      placesLeft_(std::move(places)),
      backwards_(backwards),
      route_{search.from()},
      passed_(1) {
  assert(search.verdict() == Verdict::found);
}

RouteSeek::RouteSeek(const RouteSeek& origin, Natural places, bool backwards)
    : RouteSeek(origin.search_, std::move(places), backwards) {
  assert(!origin.route_.empty() && origin.route_.back() == search_.to());
  route_ = origin.route_;
  inherited_ = route_.size();
  passed_.resize(inherited_);
}

bool RouteSeek::advance() {
  if (search_.measure()) return true;
  if (!search_.isMeasured()) route_.clear();
  bool more = !route_.empty();
  for (int i = 0; more && i < stepsPerSlice; ++i) more = step();
  if (!more) {
    // A finished seek may be kept as an origin, which needs only its route.
    counts_.clear();
    passed_ = std::vector<Natural>();
  }
  return more;
}

bool RouteSeek::step() {
  if (route_.back() == search_.to()) {
    if (placesLeft_.isZero()) return false;
    passed_.back() = Natural(1);
    placesLeft_ -= passed_.back();
    return retreat();
  }
  tried_ = search_.nextSquare(route_, tried_, backwards_);
  if (!tried_) return retreat();
  const auto known = counts_.find(keyOf(*tried_));
  if (known == counts_.end() || placesLeft_ < known->second) {
    route_.push_back(*tried_);
    passed_.emplace_back();
    tried_.reset();
  } else {
    placesLeft_ -= known->second;
    passed_.back() += known->second;
  }
  return true;
}

bool RouteSeek::retreat() {
  if (route_.size() == 1) {
    // Every route has been passed. The one at this end is the first in the other direction.
    ranOut_ = true;
    backwards_ = !backwards_;
    placesLeft_ = Natural();
    return true;
  }
  tried_ = route_.back();
  route_.pop_back();
  Natural count = std::move(passed_.back());
  passed_.pop_back();
  if (route_.size() < inherited_) {
    inherited_ = route_.size();
    return true;
  }
  if (!budget_.take(entryBytes + count.heapBytes()) || isHopeless(count)) {
    route_.clear();
    return false;
  }
  passed_.back() += count;
  counts_[keyOf(*tried_)] = std::move(count);
  return true;
}

bool RouteSeek::isHopeless(const Natural& count) {
  bits_ = std::max(bits_, count.bitWidth());
  if (budget_.used() < nextForecast_) return false;
  nextForecast_ *= 4;
  const std::int64_t earlier = std::exchange(earlierBits_, bits_);
  // Each quadrupling is taken to multiply the bits as the last did. Blocked squares make that less sure.
  std::int64_t reach = bits_;
  for (int i = quadruplingsLeft_--; i > 0 && earlier > 0; --i) reach = reach * bits_ / earlier;
  return earlier > 0 && placesLeft_.bitWidth() > reach + reach / 10 + std::ssize(search_.terrain().blocked.all());
}

}  // namespace knightwalk
