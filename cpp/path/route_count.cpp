#include "path/route_count.hpp"

#include <utility>

namespace knightwalk {

RouteCount::RouteCount(RouteSearch& search, std::int64_t work)
    : search_(search),
      workLeft_(work - layerCost * search.moves()),
      movesLeft_(search.moves()),
      layer_{search.from()} {}

bool RouteCount::advance() {
  if (movesLeft_ <= 0 || workLeft_ < 0) return false;
  if (search_.measure()) return true;
  if (!search_.isMeasured()) return false;

  const Piece& piece = search_.terrain().piece;
  Layer next = layerAfter(search_, layer_, movesLeft_ - 1);
  const std::size_t words = words_;
  const std::size_t stride = words + 1;
  if (next.size() > memoryCap / 8 / stride || !memory_.take(8 * next.size() * stride)) return false;
  memory_.giveBack(8 * next.size() * stride);

  std::vector<std::uint64_t> counts(next.size() * stride);
  std::int64_t additions = 0;
  forEachMove(piece, layer_, next, [&](std::size_t from, std::size_t to) {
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
  for (std::size_t top = words; top < counts.size(); top += stride) {
    if (counts[top] != 0) words_ = stride;
  }

  // Trying a move costs about as much as eight additions.
  workLeft_ -= additions + static_cast<std::int64_t>(8 * layer_.size() * piece.moves().size());
  layer_ = std::move(next);
  counts_ = std::move(counts);
  stride_ = stride;
  return --movesLeft_ > 0;
}

std::vector<std::uint8_t> RouteCount::bytes() const {
  std::vector<std::uint8_t> bytes;
  if (movesLeft_ != 0) return bytes;
  for (const std::uint64_t word : counts_) {
    for (int bit = 0; bit < wordBits; bit += 8) bytes.push_back(static_cast<std::uint8_t>(word >> bit));
  }
  return bytes;
}

}  // namespace knightwalk
