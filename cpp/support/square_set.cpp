#include "support/square_set.hpp"

#include <bit>
#include <cassert>

namespace knightwalk {
namespace {

constexpr std::size_t tilesBetweenMerges = 768;
/// A trail that makes little else but new tiles has them merged sooner, while they are still in the processor's cache.
constexpr std::size_t newTilesBetweenMerges = 48;
/// A node of a map, and the allocator's overhead.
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
  // In lanes, whose multiplications need not wait for each other.
  std::array<std::uint64_t, 4> lanes{};
  for (std::size_t i = 0; i < wordsInTile; i += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] = mix(lanes[lane], wordOf(bits, i + lane));
  }
  return mix(mix(mix(lanes[0], lanes[1]), lanes[2]), lanes[3]) | 1U;
}

}  // namespace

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
    const std::size_t inPlace = loose_.insert(square);
    if (inPlace > 0 && inPlace <= mostLooseSquares) return;
  }
  if (Bits* const tile = fetch(square)) insert(*tile, bitOf(square));
}

bool SquareSet::staysLoose(Square square) {
  if (!startsLoose_) return false;
  Recent& recent = recentAt(square);
  if (recent.tag != looseTagOf(square)) {
    if (tiles_.contains(keyOf(square >> tileShift))) return false;
    recent = {looseTagOf(square)};
  }
  return ++recent.looseUses <= mostLooseUses;
}

SquareSet::Bits* SquareSet::fetch(Square square) {
  if (distinct_ >= mergeAt_ || newTiles_ >= std::max(newTilesBetweenMerges, fetched_.size() / 2)) mergeEqualTiles();
  const Square place = square >> tileShift;
  const auto found = tiles_.find(keyOf(place));
  const bool isNew = found == tiles_.end();
  // A tile that only its place and `settled_` hold is taken back, and need not be copied.
  if (!isNew && found->second.use_count() == 2) settled_.erase(found->second->hash);
  const bool needsTile = isNew || found->second.use_count() > 1;
  if (!budget_.take((needsTile && spare_.empty() ? sizeof(Tile) + 2 * entryBytes : 0) + (isNew ? entryBytes : 0))) {
    exhausted_ = true;
    return nullptr;
  }
  std::shared_ptr<Tile>& tile = isNew ? tiles_[keyOf(place)] : found->second;
  if (needsTile || tile->hash != 0) fetched_.emplace_back(&recentAt(square), &tile);
  if (needsTile) {
    if (spare_.empty()) spare_.push_back(std::make_shared<Tile>());
    std::shared_ptr<Tile> own = std::move(spare_.back());
    spare_.pop_back();
    if (isNew) {
      const auto add = [&](Square member) { insert(own->bits, bitOf(member)); };
      ++newTiles_;
      own->bits.fill(0xFF);
      initial_.forEachIn(tileAround(square), add);
      std::ranges::for_each(loose_.takeOut(place), add);
    } else {
      own->bits = tile->bits;
    }
    tile = std::move(own);
    ++distinct_;
  }
  assert(tile.use_count() == 1);
  tile->hash = 0;
  recentAt(square) = {tagOf(square), &tile->bits};
  return &tile->bits;
}

void SquareSet::mergeEqualTiles() {
  for (const auto& [recent, entry] : fetched_) {
    *recent = {};
    std::shared_ptr<Tile>& tile = *entry;
    // Unequal tiles with one hash take the keys after it.
    for (tile->hash = hashOf(tile->bits);; tile->hash += 2) {
      std::shared_ptr<Tile>& settled = settled_[tile->hash];
      if (!settled) {
        settled = tile;
        break;
      }
      if (settled->bits == tile->bits) {
        spare_.push_back(std::exchange(tile, settled));
        --distinct_;
        break;
      }
    }
  }
  fetched_.clear();
  newTiles_ = 0;
  // The gap grows with the tiles in use, which a merge may hash again, so its cost per new tile stays constant.
  mergeAt_ = distinct_ + distinct_ / 4 + tilesBetweenMerges;
}

}  // namespace knightwalk
