#include "support/square_set.hpp"

#include <bit>
#include <cassert>

namespace knightwalk {
namespace {

constexpr std::size_t tilesBetweenMerges = 768;
/// A node of the map, and the allocator's overhead.
constexpr std::size_t entryBytes = 56;

std::uint64_t hashOf(const SquareSet::Bits& bits) {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < bits.size(); i += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bits[i], sizeof word);
    hash = (std::rotl(hash, 29) + word) * 0x9E3779B97F4A7C15U;
  }
  return hash | 1U;
}

}  // namespace

SquareSet::SquareSet(const SquareList& initial, MemoryBudget& budget)
    : initial_(initial), budget_(budget), mergeAt_(tilesBetweenMerges) {}

bool SquareSet::peek(Square square) const {
  const auto found = tiles_.find(keyOf(square >> tileShift));
  return found == tiles_.end() ? initial_.contains(square) : contains(found->second->bits, bitOf(square));
}

SquareSet::Bits& SquareSet::fetch(Square place) {
  if (distinct_ >= mergeAt_) mergeEqualTiles();
  const auto found = tiles_.find(keyOf(place));
  const bool isNew = found == tiles_.end();
  const bool needsTile = isNew || found->second.use_count() > 1;
  if (!budget_.take((needsTile && spare_.empty() ? sizeof(Tile) : 0) + (isNew ? entryBytes : 0))) {
    exhausted_ = true;
    return scratch_;
  }
  std::shared_ptr<Tile>& tile = tiles_[keyOf(place)];
  if (needsTile) {
    if (spare_.empty()) spare_.push_back(std::make_shared<Tile>());
    std::shared_ptr<Tile> own = std::move(spare_.back());
    spare_.pop_back();
    if (isNew) {
      own->bits.fill(0xFF);
      initial_.forEachIn(tileAround(place << tileShift), [&](Square square) { insert(own->bits, bitOf(square)); });
    } else {
      own->bits = tile->bits;
    }
    tile = std::move(own);
    ++distinct_;
  }
  assert(tile.use_count() == 1);
  tile->hash = 0;
  recent_[slotOf(place)] = {place, &tile->bits};
  return tile->bits;
}

void SquareSet::mergeEqualTiles() {
  recent_.fill({});
  Tiles byHash;
  for (auto& [key, tile] : tiles_) {
    if (tile->hash == 0) tile->hash = hashOf(tile->bits);
    std::shared_ptr<Tile>& first = byHash[tile->hash];
    if (!first) first = tile;
    if (first == tile || first->bits != tile->bits) continue;
    if (tile.use_count() == 1) {
      --distinct_;
      spare_.push_back(std::move(tile));
    }
    tile = first;
  }
  // The gap grows with the work that a merge does, so its cost per new tile stays constant.
  mergeAt_ = distinct_ + distinct_ / 4 + tiles_.size() / 512 + tilesBetweenMerges;
}

}  // namespace knightwalk
