#include "path/route_seek.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

constexpr int stepsPerSlice = 1024;
/// The size of an entry of `counts_`, with the allocator's overhead for it and for its count.
constexpr std::size_t entryBytes = 64;

}  // namespace

RouteSeek::RouteSeek(RouteSearch& search, Natural skip, bool backwards, std::size_t memory)
    : search_(search),
      budget_(memory),
      nextForecast_(memory / 64),
      toSkip_(std::move(skip)),
      backwards_(backwards),
      route_{search.from()},
      skipped_(1) {
  assert(search.verdict() == Verdict::found);
}

RouteSeek::RouteSeek(const RouteSeek& origin, Natural skip, bool backwards)
    : RouteSeek(origin.search_, std::move(skip), backwards) {
  assert(!origin.route_.empty() && origin.route_.back() == search_.to());
  route_ = origin.route_;
  inherited_ = route_.size();
  skipped_.resize(inherited_);
}

bool RouteSeek::advance() {
  if (search_.mapDistances()) return true;
  if (!search_.hasDistances()) route_.clear();
  bool more = !route_.empty();
  for (int i = 0; more && i < stepsPerSlice; ++i) more = step();
  if (!more) {
    // A finished seek may be kept as an origin, which needs only its route.
    counts_.clear();
    skipped_ = std::vector<Natural>();
  }
  return more;
}

bool RouteSeek::step() {
  if (route_.back() == search_.to()) {
    if (toSkip_.isZero()) return false;
    skipped_.back() = Natural(1);
    toSkip_ -= skipped_.back();
    return backtrack();
  }
  tried_ = search_.nextSquare(route_, tried_, backwards_);
  if (!tried_) return backtrack();
  const auto known = counts_.find(keyOf(*tried_));
  if (known == counts_.end() || toSkip_ < known->second) {
    route_.push_back(*tried_);
    skipped_.emplace_back();
    tried_.reset();
  } else {
    toSkip_ -= known->second;
    skipped_.back() += known->second;
  }
  return true;
}

bool RouteSeek::backtrack() {
  if (route_.size() == 1) {
    // Every route has been skipped. The one at this end is the first in the other direction.
    ranOut_ = true;
    backwards_ = !backwards_;
    toSkip_ = Natural();
    return true;
  }
  tried_ = route_.back();
  route_.pop_back();
  Natural count = std::move(skipped_.back());
  skipped_.pop_back();
  if (route_.size() < inherited_) {
    inherited_ = route_.size();
    return true;
  }
  if (!budget_.take(entryBytes + count.heapBytes()) || willOutgrowMemory(count)) {
    route_.clear();
    return false;
  }
  skipped_.back() += count;
  counts_[keyOf(*tried_)] = std::move(count);
  return true;
}

bool RouteSeek::willOutgrowMemory(const Natural& count) {
  bits_ = std::max(bits_, count.bitWidth());
  if (budget_.used() < nextForecast_) return false;
  nextForecast_ *= 4;
  const std::int64_t earlier = std::exchange(earlierBits_, bits_);
  // Each quadrupling of memory is assumed to multiply the bits as the last did. Each blocked square adds a margin.
  std::int64_t reach = bits_;
  for (int i = quadruplingsLeft_--; i > 0 && earlier > 0; --i) reach = reach * bits_ / earlier;
  return earlier > 0 && toSkip_.bitWidth() > reach + reach / 10 + std::ssize(search_.terrain().blocked.all());
}

}  // namespace knightwalk
