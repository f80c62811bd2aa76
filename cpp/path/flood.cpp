#include "path/flood.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

constexpr int blockShift = 3;
constexpr int pageShift = 6;
constexpr std::size_t destinationsPerSlice = 16384;

/// The bits of a block that lie in `cells`, which are counted from the block's low corner.
std::uint64_t maskOf(Rect cells) {
  cells = cells & Rect{{0, 0}, {7, 7}};
  if (cells.empty()) return 0;
  const std::uint64_t row = (std::uint64_t{1} << cells.width()) - 1;
  return (0x0101010101010101U >> 8 * (8 - cells.height())) * row << (8 * cells.low.y + cells.low.x);
}

/// The cells of an 8×8 grid from which `offset` leads to another of them.
std::uint64_t staysInside(Square offset) { return maskOf({Square{0, 0} - offset, Square{7, 7} - offset}); }

/// Rotates left. Emscripten's `std::rotl` is slower, since it branches on the sign of the count.
std::uint64_t rotated(std::uint64_t bits, int count) { return bits << count | bits >> (-count & 63); }

}  // namespace

Flood::Flood(const Terrain& terrain, Square source, std::optional<Square> goal, std::size_t pages)
    : terrain_(terrain), goal_(goal), budget_(pages * sizeof(Page)), cache_(4096) {
  for (const Square move : terrain.piece.moves()) addShifts(move);
  const Square block = source >> blockShift;
  if (Page* page = pageOf(block)) {
    const std::uint64_t bit = std::uint64_t{1} << indexOf(source);
    page->blocks[indexOf(block)].unvisited &= ~bit;
    page->blocks[indexOf(block)].pending[0] = bit;
    frontier_.push_back(block);
  }
}

void Flood::addShifts(Square move) {
  for (const Square spill : {Square{0, 0}, Square{1, 0}, Square{0, 1}, Square{1, 1}}) {
    const Square blockOffset = (move >> blockShift) + spill;
    const Square within = move - (blockOffset << blockShift);
    const std::uint64_t mask = staysInside(within);
    if (mask == 0) continue;
    auto destination = std::ranges::find(destinations_, blockOffset, &Destination::blockOffset);
    if (destination == destinations_.end()) {
      destinations_.push_back({blockOffset, staysInside(blockOffset), 8 * blockOffset.y + blockOffset.x, 0, 0, {}});
      destination = destinations_.end() - 1;
    }
    const int rotation = (8 * within.y + within.x) & 63;
    destination->shifts.push_back({mask, rotation});
    destination->sources |= mask;
    destination->landings |= rotated(mask, rotation);
  }
}

void Flood::advance() {
  if (state_ != State::running) return;
  const std::size_t end = std::min(frontier_.size(), expanded_ + destinationsPerSlice / destinations_.size());
  for (; expanded_ < end; ++expanded_) expand(frontier_[expanded_]);
  if (expanded_ < frontier_.size() || state_ != State::running) return;
  std::swap(frontier_, nextFrontier_);
  nextFrontier_.clear();
  expanded_ = 0;
  ++level_;
  if (frontier_.empty()) state_ = State::complete;
}

void Flood::expand(Square block) {
  const std::int32_t level = level_;
  const auto parity = static_cast<std::size_t>(level & 1);
  Page& home = *pageOf(block);
  const std::size_t cell = indexOf(block);
  Block& from = home.blocks[cell];
  const std::uint64_t pending = std::exchange(from.pending[parity], 0);
  assert(pending != 0 && (pending & from.unvisited) == 0);
  reached_ += std::popcount(pending);
  std::array<std::int32_t, 64>& distances = home.distances[cell];
  for (std::uint64_t left = pending; left != 0; left &= left - 1) {
    distances[static_cast<std::size_t>(std::countr_zero(left))] = level;
  }

  for (const Destination& destination : destinations_) {
    if ((pending & destination.sources) == 0) continue;
    Block* const into =
        (destination.inPage >> cell & 1) != 0 ? &from + destination.step : blockAt(block + destination.blockOffset);
    if (into == nullptr || (into->unvisited & destination.landings) == 0) continue;
    std::uint64_t landed = 0;
    for (const Shift& shift : destination.shifts) landed |= rotated(pending & shift.mask, shift.rotation);
    landed &= into->unvisited;
    if (landed == 0) continue;
    into->unvisited ^= landed;
    if (into->pending[1 - parity] == 0) nextFrontier_.push_back(block + destination.blockOffset);
    into->pending[1 - parity] |= landed;
  }
}

Flood::Block* Flood::blockAt(Square block) {
  Page* const page = pageOf(block);
  return page == nullptr ? nullptr : &page->blocks[indexOf(block)];
}

Flood::Page* Flood::pageOf(Square block) {
  const Square position = block >> (pageShift - blockShift);
  const CacheEntry& cached = cache_[slotOf(position)];
  return cached.key == keyOf(position) ? cached.page : fetch(position);
}

Flood::Page* Flood::fetch(Square position) {
  const Rect area = Grid{{position, position}, pageShift}.squares();
  if ((area & terrain_.board).empty()) return nullptr;
  std::unique_ptr<Page>& page = pages_[keyOf(position)];
  if (!page) {
    if (!budget_.take(sizeof(Page))) {
      state_ = State::spent;
      return nullptr;
    }
    page = std::make_unique_for_overwrite<Page>();
    for (std::int32_t i = 0; i < 64; ++i) {
      const Square corner = area.low + (Square{i % 8, i / 8} << blockShift);
      page->blocks[static_cast<std::size_t>(i)] = {maskOf({terrain_.board.low - corner, terrain_.board.high - corner}),
                                                   {}};
      page->distances[static_cast<std::size_t>(i)].fill(unreached);
    }
    terrain_.blocked.forEachIn(area, [&](Square square) {
      if (square != goal_)
        page->blocks[indexOf(square >> blockShift)].unvisited &= ~(std::uint64_t{1} << indexOf(square));
    });
  }
  cache_[slotOf(position)] = {keyOf(position), page.get()};
  return page.get();
}

const Flood::Page* Flood::find(Square position) const {
  const CacheEntry& cached = cache_[slotOf(position)];
  if (cached.key == keyOf(position)) return cached.page;
  const auto found = pages_.find(keyOf(position));
  return found == pages_.end() ? nullptr : found->second.get();
}

std::int32_t Flood::distanceTo(Square square) const {
  const Page* page = find(square >> pageShift);
  return page == nullptr ? unreached : page->distances[indexOf(square >> blockShift)][indexOf(square)];
}

void Flood::copyRow(Square start, std::span<std::int32_t> row) const {
  for (std::size_t i = 0; i < row.size();) {
    const Square square = start + Square{static_cast<std::int32_t>(i), 0};
    const Page* page = find(square >> pageShift);
    if (page != nullptr && square.x % 8 == 0 && i + 8 <= row.size()) {
      std::copy_n(&page->distances[indexOf(square >> blockShift)][indexOf(square)], 8, &row[i]);
      i += 8;
    } else {
      row[i++] = distanceTo(square);
    }
  }
}

}  // namespace knightwalk
