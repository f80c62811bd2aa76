#include "support/square_set.hpp"

#include <bit>
#include <cassert>

namespace knightwalk {
namespace {

constexpr std::size_t tilesBetweenMerges = 768;
/// A walk that mostly enters new tiles has them merged sooner, while they are still in the processor's cache.
constexpr std::size_t newTilesBetweenMerges = 48;
/// The size of a node of a map, with the allocator's overhead.
constexpr std::size_t entryBytes = 56;
/// Making and merging a tile costs about as much as keeping this many loose squares, or asking about them this often.
constexpr std::size_t mostLooseSquares = 16;
constexpr std::uint32_t mostLooseUses = 256;

constexpr std::size_t wordsInTile = SquareSet::tileSide * SquareSet::tileSide / 64;

std::uint64_t wordOf(const SquareSet::Bits& bits, std::size_t index) { return SquareSet::blockAt(&bits[8 * index]); }

std::uint64_t hashOf(const SquareSet::Bits& bits) {
  const auto mix = [](std::uint64_t hash, std::uint64_t word) {
    return (std::rotl(hash, 29) + word) * 0x9E3779B97F4A7C15U;
  };
  // Four hashes run side by side, so that their multiplications need not wait for each other.
  std::array<std::uint64_t, 4> lanes{};
  for (std::size_t i = 0; i < wordsInTile; i += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] = mix(lanes[lane], wordOf(bits, i + lane));
  }
  return mix(mix(mix(lanes[0], lanes[1]), lanes[2]), lanes[3]) | 1U;
}

}  // namespace

bool LooseSquares::contains(Square square) const {
  if (!bounds_.contains(square)) return false;
  for (std::size_t slot = homeOf(cellOf(square)); isUsed(slot); slot = after(slot)) {
    if (slots_[slot] == square) return true;
  }
  return false;
}

std::size_t LooseSquares::insert(Square square) {
  if (2 * size_ >= slots_.size() && !grow()) return 0;
  std::size_t inCell = 0;
  bool isThere = false;
  std::size_t slot = homeOf(cellOf(square));
  for (; isUsed(slot); slot = after(slot)) {
    isThere = isThere || slots_[slot] == square;
    if (cellOf(slots_[slot]) == cellOf(square)) ++inCell;
  }
  if (isThere) return inCell;
  slots_[slot] = square;
  ++size_;
  bounds_ = bounds_ | square;
  return inCell + 1;
}

std::vector<Square> LooseSquares::takeOut(Square cell) {
  std::vector<Square> taken;
  if (size_ == 0) return taken;
  // The other squares along the probe are put back, so that no new gap hides one from its home slot.
  for (std::size_t slot = homeOf(cell); isUsed(slot); slot = after(slot)) {
    const Square square = std::exchange(slots_[slot], vacant);
    if (cellOf(square) == cell) {
      taken.push_back(square);
    } else {
      put(square);
    }
  }
  size_ -= taken.size();
  return taken;
}

std::size_t LooseSquares::homeOf(Square cell) const {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15U;
  const std::uint64_t mixed = keyOf(cell) * odd;
  return static_cast<std::size_t>((mixed ^ mixed >> 32) * odd >> 32) & (slots_.size() - 1);
}

void LooseSquares::put(Square square) {
  std::size_t slot = homeOf(cellOf(square));
  while (isUsed(slot)) slot = after(slot);
  slots_[slot] = square;
}

bool LooseSquares::grow() {
  const std::size_t count = std::max<std::size_t>(2 * slots_.size(), 256);
  if (!budget_.take(count * sizeof(Square))) return false;
  const std::vector<Square> old = std::exchange(slots_, std::vector(count, vacant));
  for (const Square square : old) {
    if (square != vacant) put(square);
  }
  budget_.giveBack(old.size() * sizeof(Square));
  return true;
}

SquareSet::SquareSet(const SquareList& initial, MemoryBudget& budget, std::int32_t stride)
    : initial_(initial),
      budget_(budget),
      startsLoose_(stride > tileSide / static_cast<std::int32_t>(mostLooseSquares)),
      loose_(tileShift, budget),
      mergeAt_(tilesBetweenMerges) {}

bool SquareSet::peek(Square square) const {
  const auto found = tiles_.find(keyOf(square >> tileShift));
  if (found != tiles_.end()) return contains(found->second->bits, bitOf(square));
  return loose_.contains(square) || initial_.contains(square);
}

bool SquareSet::containsSlowly(Square square) {
  if (staysLoose(square)) return loose_.contains(square) || initial_.contains(square);
  const Bits* const tile = fetch(square);
  return tile == nullptr || contains(*tile, bitOf(square));
}

void SquareSet::insertSlowly(Square square) {
  if (staysLoose(square)) {
    const std::size_t inCell = loose_.insert(square);
    if (inCell > 0 && inCell <= mostLooseSquares) return;
  }
  if (Bits* const tile = fetch(square)) insert(*tile, bitOf(square));
}

bool SquareSet::staysLoose(Square square) {
  if (!startsLoose_) return false;
  CacheEntry& cached = cacheAt(square);
  if (cached.tag != looseTagOf(square)) {
    if (tiles_.contains(keyOf(square >> tileShift))) return false;
    cached = {looseTagOf(square)};
  }
  return ++cached.looseUses <= mostLooseUses;
}

SquareSet::Bits* SquareSet::fetch(Square square) {
  if (distinct_ >= mergeAt_ || newTiles_ >= std::max(newTilesBetweenMerges, fetched_.size() / 2)) mergeEqualTiles();
  const Square position = square >> tileShift;
  const auto found = tiles_.find(keyOf(position));
  const bool isNew = found == tiles_.end();
  // If only this position and `shared_` hold the tile, it stops being shared, and need not be copied.
  if (!isNew && found->second.use_count() == 2) shared_.erase(found->second->hash);
  const bool needsTile = isNew || found->second.use_count() > 1;
  if (!budget_.take((needsTile && spare_.empty() ? sizeof(Tile) + 2 * entryBytes : 0) + (isNew ? entryBytes : 0))) {
    exhausted_ = true;
    return nullptr;
  }
  std::shared_ptr<Tile>& tile = isNew ? tiles_[keyOf(position)] : found->second;
  if (needsTile || tile->hash != 0) fetched_.emplace_back(&cacheAt(square), &tile);
  if (needsTile) {
    if (spare_.empty()) spare_.push_back(std::make_shared<Tile>());
    std::shared_ptr<Tile> own = std::move(spare_.back());
    spare_.pop_back();
    if (isNew) {
      const auto add = [&](Square member) { insert(own->bits, bitOf(member)); };
      ++newTiles_;
      own->bits.fill(0xFF);
      initial_.forEachIn(tileAround(square), add);
      std::ranges::for_each(loose_.takeOut(position), add);
    } else {
      own->bits = tile->bits;
    }
    tile = std::move(own);
    ++distinct_;
  }
  assert(tile.use_count() == 1);
  tile->hash = 0;
  cacheAt(square) = {tagOf(square), &tile->bits};
  return &tile->bits;
}

void SquareSet::mergeEqualTiles() {
  for (const auto& [cached, entry] : fetched_) {
    *cached = {};
    std::shared_ptr<Tile>& tile = *entry;
    // If a different tile already has this hash as its key, the following keys are tried in turn.
    for (tile->hash = hashOf(tile->bits);; tile->hash += 2) {
      std::shared_ptr<Tile>& shared = shared_[tile->hash];
      if (!shared) {
        shared = tile;
        break;
      }
      if (shared->bits == tile->bits) {
        spare_.push_back(std::exchange(tile, shared));
        --distinct_;
        break;
      }
    }
  }
  fetched_.clear();
  newTiles_ = 0;
  // A merge may hash every tile in use again. Merges grow rarer with that number, so the cost per tile is constant.
  mergeAt_ = distinct_ + distinct_ / 4 + tilesBetweenMerges;
}

}  // namespace knightwalk
