#include "game/plane/owner_tiles.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace knightwalk {
namespace {

/// Gives a mask of every other field of 2^shift bits, starting with the lowest.
constexpr StripBits evenFields(int shift) { return ~StripBits{0} / (bitAt(1 << shift) + 1); }

/// Adds all the cells of a line at once, as fields of a word. A field of `side` bits cannot hold the sum of `side`
/// lines, so the even and the odd cells are summed apart.
template <int shift>
void countSmallCells(const TileBits& lines, std::uint16_t* counts) {
  constexpr std::size_t side = 1U << shift;
  constexpr StripBits field = ~StripBits{0} >> (64 - 2 * side);
  for (std::size_t first = 0; first < lines.size(); first += side) {
    StripBits even = 0;
    StripBits odd = 0;
    for (std::size_t line = first; line < first + side; ++line) {
      StripBits sums = lines[line];
      sums -= sums >> 1 & evenFields(0);
      if (shift > 1) sums = (sums & evenFields(1)) + (sums >> 2 & evenFields(1));
      if (shift > 2) sums = (sums + (sums >> 4)) & evenFields(2);
      even += sums & evenFields(shift);
      odd += sums >> side & evenFields(shift);
    }
    for (std::size_t bit = 0; bit < 64; bit += 2 * side) {
      *counts++ = static_cast<std::uint16_t>(even >> bit & field);
      *counts++ = static_cast<std::uint16_t>(odd >> bit & field);
    }
  }
}

void countLargeCells(const TileBits& lines, std::size_t side, std::uint16_t* counts) {
  const StripBits field = ~StripBits{0} >> (64 - side);
  for (std::size_t first = 0; first < lines.size(); first += side) {
    for (std::size_t bit = 0; bit < 64; bit += side) {
      int count = 0;
      for (std::size_t line = first; line < first + side; ++line) count += std::popcount(lines[line] >> bit & field);
      *counts++ = static_cast<std::uint16_t>(count);
    }
  }
}

}  // namespace

void countCells(const TileBits& lines, int shift, std::span<std::uint16_t> counts) {
  assert(shift >= 1 && shift <= 6 && counts.size() >= 4096U >> 2 * shift);
  if (shift == 1) return countSmallCells<1>(lines, counts.data());
  if (shift == 2) return countSmallCells<2>(lines, counts.data());
  if (shift == 3) return countSmallCells<3>(lines, counts.data());
  countLargeCells(lines, std::size_t{1} << shift, counts.data());
}

namespace {

constexpr int bucketBits = 16;
constexpr std::size_t tilesPerSlice = 64;
/// Where a player's counts for shifts 4, 5 and 6 begin, and where they end.
constexpr std::array<std::size_t, 4> countsFrom{0, 16, 20, 21};

StripBits reversed(StripBits bits) {
  if (bits == 0 || ~bits == 0) return bits;
  bits = (bits >> 1 & 0x5555555555555555U) | (bits & 0x5555555555555555U) << 1;
  bits = (bits >> 2 & 0x3333333333333333U) | (bits & 0x3333333333333333U) << 2;
  bits = (bits >> 4 & 0x0F0F0F0F0F0F0F0FU) | (bits & 0x0F0F0F0F0F0F0F0FU) << 4;
  bits = (bits >> 8 & 0x00FF00FF00FF00FFU) | (bits & 0x00FF00FF00FF00FFU) << 8;
  bits = (bits >> 16 & 0x0000FFFF0000FFFFU) | (bits & 0x0000FFFF0000FFFFU) << 16;
  return std::rotl(bits, 32);
}

/// How a strip lies in its tile.
struct InTile {
  explicit InTile(const Strip& strip) {
    const Square square = strip.squareAt(0);
    place = square >> OwnerTiles::tileShift;
    across = (strip.isUpright() ? square.x : square.y) & 63;
    isLine = strip.isUpright() == OwnerTiles::isUpright(place);
  }

  Square place;
  /// The index of the line that the strip fills. On a diagonal it may cross every line instead, at this bit.
  int across;
  bool isLine;
};

}  // namespace

std::span<const std::uint16_t> OwnerTiles::Tile::counts(std::size_t player, int shift) const {
  assert(isFull() && shift >= countedShift && shift <= tileShift);
  const auto level = static_cast<std::size_t>(shift - countedShift);
  return {&counts_[player * countsFrom.back() + countsFrom[level]], countsFrom[level + 1] - countsFrom[level]};
}

OwnerTiles::OwnerTiles(std::size_t players, MemoryBudget& budget)
    : budget_(budget), players_(players), digits_(Owners::digitsFor(players)), buckets_(1U << bucketBits) {}

std::size_t OwnerTiles::indexOf(Square place) {
  const std::int32_t x = bandOf(place.x);
  const std::int32_t y = bandOf(place.y);
  const std::int32_t band = std::max(x, y);
  const std::int32_t inBand = 4 * (band + y - x) + (place.x < 0 ? 1 : 0) + (place.y < 0 ? 2 : 0);
  return tilesInBands(band) + static_cast<std::size_t>(inBand);
}

std::size_t OwnerTiles::tileBytes() const {
  constexpr std::size_t overhead = 64;
  return sizeof(Tile) + 64 * digits_ * sizeof(StripBits) + players_ * countsFrom.back() * sizeof(std::uint16_t) +
         overhead;
}

bool OwnerTiles::reserve() {
  const std::size_t added = tilesInBands(((lastRing_ + 1) >> tileShift) + 1) - tiles_.size();
  const std::size_t made = added - std::min(added, spare_.size());
  // While a vector grows, its old and its new storage both take memory.
  if (!budget_.take(made * tileBytes() + 3 * added * sizeof(void*))) return false;
  for (std::size_t i = 0; i < made; ++i) {
    Tile& tile = *owned_.emplace_back(std::make_unique<Tile>());
    tile.words_ = std::vector<StripBits>(64 * digits_);
    tile.digits_ = digits_;
    spare_.push_back(&tile);
  }
  for (std::size_t i = 0; i < added; ++i) {
    tiles_.push_back(spare_.back());
    spare_.pop_back();
  }
  return true;
}

void OwnerTiles::append(const OpenRings& rings) {
  const std::int32_t ring = lastRing_ + 1;
  assert(tiles_.size() > tilesInBands(ring >> tileShift));
  for (Strip strip = Strip::firstOf(ring); strip.ring == ring; strip = strip.next()) store(strip, rings.wordsOf(strip));
  lastRing_ = ring;
}

void OwnerTiles::store(const Strip& strip, const StripBits* digits) {
  const InTile at(strip);
  StripBits* const words = tiles_[indexOf(at.place)]->words_.data();
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    const StripBits bits = strip.runsBackwards() ? reversed(digits[digit]) : digits[digit];
    const auto wordAt = [&](int line) -> StripBits& { return words[static_cast<std::size_t>(line) * digits_ + digit]; };
    if (at.isLine) {
      wordAt(at.across) |= bits;
    } else {
      forEachBit(bits, [&](int line) { wordAt(line) |= bitAt(at.across); });
    }
  }
}

Owners OwnerTiles::ownersOf(const Strip& strip) const {
  assert(strip.ring <= lastRing_);
  const InTile at(strip);
  const Tile& tile = tileAt(at.place);
  Owners owners = at.isLine ? tile.line(at.across) : Owners{};
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    StripBits& bits = owners.digits[digit];
    for (std::size_t line = 0; line < 64 && !at.isLine; ++line) {
      bits |= (tile.words_[line * digits_ + digit] >> at.across & 1U) << line;
    }
    if (strip.runsBackwards()) bits = reversed(bits);
  }
  return owners;
}

bool OwnerTiles::tidy() {
  // On the left and at the bottom, band b reaches ring 64 (b + 1).
  const std::size_t full = tilesInBands(std::max(lastRing_, 0) >> tileShift);
  const std::size_t end = std::min(full, tidied_ + tilesPerSlice);
  const bool any = tidied_ < end;
  for (; tidied_ < end; ++tidied_) share(tidied_);
  return any;
}

void OwnerTiles::share(std::size_t index) {
  Tile& tile = *tiles_[index];
  std::uint64_t hash = 0;
  for (const StripBits word : tile.words_) hash = (std::rotl(hash, 29) + word) * 0x9E3779B97F4A7C15U;
  Tile*& bucket = buckets_[static_cast<std::size_t>(hash >> (64 - bucketBits))];
  for (Tile* other = bucket; other != nullptr; other = other->nextInBucket_) {
    if (other->hash_ != hash || other->words_ != tile.words_) continue;
    std::ranges::fill(tile.words_, 0);
    spare_.push_back(&tile);
    tiles_[index] = other;
    return;
  }
  tile.hash_ = hash;
  tile.nextInBucket_ = bucket;
  bucket = &tile;
  count(tile);
}

void OwnerTiles::count(Tile& tile) const {
  tile.counts_ = std::vector<std::uint16_t>(players_ * countsFrom.back());
  for (std::size_t player = 0; player < players_; ++player) {
    TileBits pieces;
    for (std::size_t line = 0; line < 64; ++line)
      pieces[line] = tile.line(static_cast<int>(line)).squaresOf(player + 1);
    const std::span<std::uint16_t> counts = std::span(tile.counts_).subspan(player * countsFrom.back());
    countCells(pieces, countedShift, counts);
    for (std::size_t cell = 0; cell < countsFrom[1]; ++cell) {
      counts[countsFrom[1] + cell / 8 * 2 + cell % 4 / 2] += counts[cell];
      counts[countsFrom[2]] += counts[cell];
    }
  }
}

}  // namespace knightwalk
