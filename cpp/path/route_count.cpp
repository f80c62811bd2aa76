#include "path/route_count.hpp"

#include <bit>
#include <utility>

namespace knightwalk {
namespace {

constexpr int movesPerSlice = 64;

}  // namespace

TallyCount::TallyCount(std::vector<MoveTally> tallies, std::int64_t work) : tallies_(std::move(tallies)) {
  for (MoveTally& tally : tallies_) {
    std::swap(tally[3], *std::ranges::max_element(tally));
    const std::int64_t added = tally[0] + tally[1] + tally[2];
    if (added == 0) continue;
    // The count's length is estimated: each added move has about moves / added positions, and is one of three kinds.
    const std::int64_t bits = added * (std::bit_width(static_cast<std::uint64_t>(tally[3] / added)) + 3);
    work -= added * bits / 8;
  }
  if (work < 0) tallies_.clear();
}

bool TallyCount::advance() {
  for (int i = 0; i < movesPerSlice && !tallies_.empty(); ++i) {
    MoveTally& tally = tallies_.back();
    if (part_ == 3) {
      total_ += std::exchange(orders_, Natural(1));
      tallies_.pop_back();
      part_ = 0;
    } else if (added_ == tally[part_]) {
      ++part_;
      added_ = 0;
    } else {
      orders_ *= static_cast<std::uint32_t>(++tally[3]);
      orders_ /= ++added_;
    }
  }
  return !tallies_.empty();
}

RouteCount::RouteCount(RouteSearch& search, std::int64_t work)
    : search_(search), budget_(work), movesLeft_(search.moves()), layer_{search.from()} {
  const Terrain& terrain = search.terrain();
  if (terrain.isOpen() && terrain.open->isSingleLeap()) {
    byTallies_.emplace(terrain.open->tallies(search.to() - search.from()), work);
  }
}

bool RouteCount::advance() {
  if (byTallies_) return byTallies_->advance();
  if (movesLeft_ <= 0 || isRefused_) return false;
  if (!search_.mapDistances()) addLayer();
  return movesLeft_ > 0 && !isRefused_;
}

void RouteCount::addLayer() {
  const Piece& piece = search_.terrain().piece;
  Layer next = search_.layerAfter(layer_, movesLeft_ - 1);
  const std::size_t words = widenedAt_.size();
  const std::size_t stride = words + 1;
  isRefused_ = next.size() > memoryCap / 8 / stride || !memory_.take(8 * next.size() * stride);
  if (isRefused_) return;
  memory_.giveBack(8 * next.size() * stride);

  std::vector<std::uint64_t> counts(next.size() * stride);
  std::int64_t additions = 0;
  forEachMove(search_.usefulMoves(), layer_, next, [&](std::size_t from, std::size_t to) {
    const std::uint64_t* source = &counts_[from * stride_];
    std::uint64_t* sum = &counts[to * stride];
    for (std::size_t word = 0; word < words; ++word) sum[word] += source[word];
    additions += static_cast<std::int64_t>(words);
  });
  // A count's top word only ever takes a carry, so none runs on into the next count.
  std::uint64_t carry = 0;
  for (std::uint64_t& word : counts) {
    word += carry;
    carry = word >> wordBits;
    word &= (std::uint64_t{1} << wordBits) - 1;
  }
  for (std::size_t top = words; top < counts.size() && widenedAt_.size() == words; top += stride) {
    if (counts[top] != 0) widenedAt_.push_back(search_.moves() - movesLeft_);
  }

  // Trying a move costs about as much as eight additions.
  const std::int64_t tries = 8 * std::ssize(layer_) * std::ssize(piece.moves());
  work_ += additions + tries + layerCost;
  squaresCounted_ += std::ssize(next);
  layer_ = std::move(next);
  counts_ = std::move(counts);
  stride_ = stride;
  --movesLeft_;
  isRefused_ = work_ < budget_ / forecastDivisor ? forecast(additions, tries) > static_cast<double>(budget_)
                                                 : work_ > overrun * budget_;
}

/// Estimates the work ahead from that of the last layer. It errs low: it assumes that layers widen no further, and
/// leaves out the last ones, as many as have been made, in which the routes narrow again towards the target.
double RouteCount::forecast(std::int64_t additions, std::int64_t otherWork) const {
  const std::int64_t made = search_.moves() - movesLeft_;
  std::int64_t layers = movesLeft_ - made;
  // Walls may narrow the layers ahead, which together cannot hold more squares than the search reached.
  if (const std::int64_t squares = search_.squaresSearched()) layers = std::min(layers, squares / std::ssize(layer_));
  // Counts lengthen at the rate at which they gained their last word, or more slowly if the next is overdue.
  const std::size_t words = widenedAt_.size();
  const auto ahead = static_cast<double>(std::max<std::int64_t>(layers, 0));
  const double gained =
      words < 2
          ? 0
          : ahead / static_cast<double>(std::max(widenedAt_.back() - widenedAt_[words - 2], made - widenedAt_.back()));
  return ahead * (static_cast<double>(otherWork) +
                  static_cast<double>(additions) * (1 + gained / 2 / static_cast<double>(words)));
}

std::vector<std::uint8_t> RouteCount::bytes() const {
  if (byTallies_) return byTallies_->total().bytes();
  std::vector<std::uint8_t> bytes;
  if (movesLeft_ != 0) return bytes;
  for (const std::uint64_t word : counts_) {
    for (int bit = 0; bit < wordBits; bit += 8) bytes.push_back(static_cast<std::uint8_t>(word >> bit));
  }
  return bytes;
}

}  // namespace knightwalk
