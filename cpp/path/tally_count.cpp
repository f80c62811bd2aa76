#include "path/tally_count.hpp"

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
    // Each added move has about moves / added places to choose from, and is one of three.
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

}  // namespace knightwalk
