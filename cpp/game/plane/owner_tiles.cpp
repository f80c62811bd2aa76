#include "game/plane/owner_tiles.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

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

/// Swaps the rows and columns of 8 by 8 bits, by swapping the opposite corners of blocks of 2, 4 and 8.
constexpr std::uint64_t transposed(std::uint64_t bits) {
  const auto swap = [&](int distance, std::uint64_t corners) {
    const std::uint64_t differences = (bits ^ bits >> distance) & corners;
    bits ^= differences | differences << distance;
  };
  swap(7, 0x00AA'00AA'00AA'00AA);
  swap(14, 0x0000'CCCC'0000'CCCC);
  swap(28, 0x0000'0000'F0F0'F0F0);
  return bits;
}

/// How a stretch lies in its tile. In `first` and `step`, x counts bits and y counts lines.
struct InTile {
  explicit InTile(const Stretch& stretch)
      : place(stretch.first >> OwnerTiles::tileShift),
        first{stretch.first.x & 63, stretch.first.y & 63},
        step(stretch.step) {
    if (!OwnerTiles::isUpright(place)) return;
    std::swap(first.x, first.y);
    std::swap(step.x, step.y);
  }

  std::size_t lineOf(int index) const {
    const int line = first.y + index * step.y;
    return static_cast<std::size_t>(line);
  }
  int bitOf(int index) const { return first.x + index * step.x; }

  Square place;
  Square first;
  Square step;
};

}  // namespace

std::span<const std::uint16_t> OwnerTiles::Tile::counts(std::size_t player, int shift) const {
  assert(isFull() && shift >= countedShift && shift <= tileShift);
  const auto level = static_cast<std::size_t>(shift - countedShift);
  return {&counts_[player * countsFrom.back() + countsFrom[level]], countsFrom[level + 1] - countsFrom[level]};
}

OwnerTiles::OwnerTiles(const Numbering& numbering, std::size_t players, MemoryBudget& budget)
    : numbering_(numbering),
      budget_(budget),
      players_(players),
      digits_(Owners::digitsFor(players)),
      buckets_(1U << bucketBits) {}

std::size_t OwnerTiles::indexOf(Square place) {
  const std::int32_t x = bandOf(place.x);
  const std::int32_t y = bandOf(place.y);
  const std::int32_t band = std::max(x, y);
  const std::int32_t inBand = 4 * (band + y - x) + (place.x < 0 ? 1 : 0) + (place.y < 0 ? 2 : 0);
  return tilesInBands(band) + static_cast<std::size_t>(inBand);
}

std::size_t OwnerTiles::tileBytes() const {
  // This covers the allocator's own bytes, and the tile's entry in `filling_`.
  constexpr std::size_t overhead = 96;
  return sizeof(Tile) + 64 * digits_ * sizeof(StripBits) + players_ * countsFrom.back() * sizeof(std::uint16_t) +
         overhead;
}

std::vector<Square> OwnerTiles::placesIn(std::int32_t band) const {
  std::vector<Square> places;
  for (std::int32_t along = -band; along <= band; ++along) {
    places.insert(places.end(), {{band, ~along}, {along, band}, {~band, along}, {~along, ~band}});
  }
  std::erase_if(places, [&](Square place) { return !numbering_.has(place << tileShift); });
  return places;
}

bool OwnerTiles::reserve() {
  const std::int32_t band = (lastRing_ + 1) >> tileShift;
  const std::size_t added = tilesInBands(band + 1) - tiles_.size();
  if (added == 0) return true;
  const std::vector<Square> places = placesIn(band);
  const std::size_t made = places.size() - std::min(places.size(), spare_.size());
  // While a vector grows, its old and its new storage both take memory.
  if (!budget_.take(made * tileBytes() + 3 * added * sizeof(void*))) return false;
  for (std::size_t i = 0; i < made; ++i) {
    Tile& tile = *owned_.emplace_back(std::make_unique<Tile>());
    tile.words_ = std::vector<StripBits>(64 * digits_);
    tile.digits_ = digits_;
    spare_.push_back(&tile);
  }
  tiles_.resize(tiles_.size() + added);
  for (const Square place : places) {
    tiles_[indexOf(place)] = spare_.back();
    spare_.pop_back();
    // Rings are convex, so a tile's last square is one of its corners.
    const auto [low, high] = squaresOf(place);
    const std::array corners{low, high, Square{low.x, high.y}, Square{high.x, low.y}};
    std::int32_t lastRing = 0;
    for (const Square corner : corners) lastRing = std::max(lastRing, numbering_.ringOf(corner));
    filling_.emplace(lastRing, indexOf(place));
  }
  return true;
}

void OwnerTiles::store(const Stretch& stretch, const StripBits* digits) {
  const InTile at(stretch);
  StripBits* const words = tiles_[indexOf(at.place)]->words_.data();
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    const StripBits bits = digits[digit] & ~StripBits{0} >> (64 - stretch.length);
    const auto wordAt = [&](int index) -> StripBits& { return words[at.lineOf(index) * digits_ + digit]; };
    if (at.step.y == 0) {
      wordAt(0) |= at.step.x > 0 ? bits << at.first.x : reversed(bits) >> (63 - at.first.x);
    } else {
      forEachBit(bits, [&](int index) { wordAt(index) |= bitAt(at.bitOf(index)); });
    }
  }
}

Owners OwnerTiles::ownersOf(const Stretch& stretch) const {
  const InTile at(stretch);
  const Tile& tile = tileAt(at.place);
  Owners owners;
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    StripBits& bits = owners.digits[digit];
    const auto wordAt = [&](int index) { return tile.words_[at.lineOf(index) * digits_ + digit]; };
    if (at.step.y == 0) {
      bits = at.step.x > 0 ? wordAt(0) >> at.first.x : reversed(wordAt(0)) >> (63 - at.first.x);
    } else {
      for (int index = 0; index < stretch.length; ++index) bits |= (wordAt(index) >> at.bitOf(index) & 1U) << index;
    }
  }
  return owners;
}

std::array<std::uint8_t, 64 * 64> OwnerTiles::unpack(Square place) const {
  const StripBits* const words = tileAt(place).words_.data();
  // Each word of `rows` holds eight squares of a row, and the tile is read in blocks of 8 by 8.
  std::array<std::uint64_t, 8 * 64> rows{};
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    for (std::size_t lines = 0; lines < 64; lines += 8) {
      for (std::size_t bits = 0; bits < 64; bits += 8) {
        std::uint64_t block = 0;
        for (std::size_t i = 0; i < 8; ++i) block |= (words[(lines + i) * digits_ + digit] >> bits & 0xFF) << 8 * i;
        const std::uint64_t byColumns = isUpright(place) ? block : transposed(block);
        const std::size_t first = isUpright(place) ? 8 * bits + lines / 8 : 8 * lines + bits / 8;
        for (std::size_t row = 0; row < 8; ++row) {
          rows[first + 8 * row] |= (byColumns >> row & 0x0101'0101'0101'0101) << digit;
        }
      }
    }
  }
  return std::bit_cast<std::array<std::uint8_t, 64 * 64>>(rows);
}

bool OwnerTiles::tidy() {
  std::size_t tidied = 0;
  for (; tidied < tilesPerSlice && !filling_.empty() && filling_.begin()->first <= lastRing_; ++tidied) {
    share(filling_.begin()->second);
    filling_.erase(filling_.begin());
  }
  return tidied > 0;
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
