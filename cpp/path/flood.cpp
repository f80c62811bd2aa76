#include "path/flood.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

constexpr int blockShift = 3;
constexpr int pageShift = 6;
constexpr std::size_t targetsPerSlice = 16384;

/// The bits of a block that lie in `cells`, which are counted from its corner.
std::uint64_t maskOf(Rect cells) {
  cells = cells & Rect{{0, 0}, {7, 7}};
  if (cells.empty()) return 0;
  const std::uint64_t row = (std::uint64_t{1} << cells.width()) - 1;
  return (0x0101010101010101U >> 8 * (8 - cells.height())) * row << (8 * cells.low.y + cells.low.x);
}

/// The cells of an 8x8 grid from which `offset` leads to another of them.
std::uint64_t staysInside(Square offset) { return maskOf({Square{0, 0} - offset, Square{7, 7} - offset}); }

/// Emscripten's std::rotl branches on the sign of the count.
std::uint64_t rotated(std::uint64_t bits, int count) { return bits << count | bits >> (-count & 63); }

}  // namespace

Flood::Flood(const Terrain& terrain, Square source, std::optional<Square> goal, std::size_t pages)
    : terrain_(terrain), goal_(goal), budget_(pages * sizeof(Page)), recent_(4096) {
  for (const Square move : terrain.piece.moves()) addShifts(move);
  const Square block = source >> blockShift;
  if (Page* page = pageOf(block)) {
    const std::uint64_t bit = std::uint64_t{1} << cellOf(source);
    page->blocks[cellOf(block)].open &= ~bit;
    page->blocks[cellOf(block)].fresh[0] = bit;
    frontier_.push_back(block);
  }
}

void Flood::addShifts(Square move) {
  for (const Square spill : {Square{0, 0}, Square{1, 0}, Square{0, 1}, Square{1, 1}}) {
    const Square blockOffset = (move >> blockShift) + spill;
    const Square within = move - (blockOffset << blockShift);
    const std::uint64_t mask = staysInside(within);
    if (mask == 0) continue;
    auto target = std::ranges::find(targets_, blockOffset, &Target::blockOffset);
    if (target == targets_.end()) {
      targets_.push_back({blockOffset, staysInside(blockOffset), 8 * blockOffset.y + blockOffset.x, 0, 0, {}});
      target = targets_.end() - 1;
    }
    const int rotation = (8 * within.y + within.x) & 63;
    target->shifts.push_back({mask, rotation});
    target->sources |= mask;
    target->landings |= rotated(mask, rotation);
  }
}

void Flood::advance() {
  if (state_ != State::running) return;
  const std::size_t end = std::min(frontier_.size(), expanded_ + targetsPerSlice / targets_.size());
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
  const std::size_t cell = cellOf(block);
  Block& from = home.blocks[cell];
  const std::uint64_t fresh = std::exchange(from.fresh[parity], 0);
  assert(fresh != 0 && (fresh & from.open) == 0);
  reached_ += std::popcount(fresh);
  std::array<std::int32_t, 64>& distances = home.distances[cell];
  for (std::uint64_t left = fresh; left != 0; left &= left - 1) {
    distances[static_cast<std::size_t>(std::countr_zero(left))] = level;
  }

  for (const Target& target : targets_) {
    if ((fresh & target.sources) == 0) continue;
    Block* const into = (target.inPage >> cell & 1) != 0 ? &from + target.step : blockAt(block + target.blockOffset);
    if (into == nullptr || (into->open & target.landings) == 0) continue;
    std::uint64_t landed = 0;
    for (const Shift& shift : target.shifts) landed |= rotated(fresh & shift.mask, shift.rotation);
    landed &= into->open;
    if (landed == 0) continue;
    into->open ^= landed;
    if (into->fresh[1 - parity] == 0) nextFrontier_.push_back(block + target.blockOffset);
    into->fresh[1 - parity] |= landed;
  }
}

Flood::Block* Flood::blockAt(Square block) {
  Page* const page = pageOf(block);
  return page == nullptr ? nullptr : &page->blocks[cellOf(block)];
}

Flood::Page* Flood::pageOf(Square block) {
  const Square place = block >> (pageShift - blockShift);
  const Recent& recent = recent_[slotOf(place)];
  return recent.key == keyOf(place) ? recent.page : fetch(place);
}

Flood::Page* Flood::fetch(Square place) {
  const Rect area = Grid{{place, place}, pageShift}.squares();
  if ((area & terrain_.board).empty()) return nullptr;
  std::unique_ptr<Page>& page = pages_[keyOf(place)];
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
      if (square != goal_) page->blocks[cellOf(square >> blockShift)].open &= ~(std::uint64_t{1} << cellOf(square));
    });
  }
  recent_[slotOf(place)] = {keyOf(place), page.get()};
  return page.get();
}

const Flood::Page* Flood::find(Square place) const {
  const Recent& recent = recent_[slotOf(place)];
  if (recent.key == keyOf(place)) return recent.page;
  const auto found = pages_.find(keyOf(place));
  return found == pages_.end() ? nullptr : found->second.get();
}

std::int32_t Flood::distanceTo(Square square) const {
  const Page* page = find(square >> pageShift);
  return page == nullptr ? unreached : page->distances[cellOf(square >> blockShift)][cellOf(square)];
}

void Flood::copyRow(Square start, std::span<std::int32_t> row) const {
  for (std::size_t i = 0; i < row.size();) {
    const Square square = start + Square{static_cast<std::int32_t>(i), 0};
    const Page* page = find(square >> pageShift);
    if (page != nullptr && square.x % 8 == 0 && i + 8 <= row.size()) {
      std::copy_n(&page->distances[cellOf(square >> blockShift)][cellOf(square)], 8, &row[i]);
      i += 8;
    } else {
      row[i++] = distanceTo(square);
    }
  }
}

}  // namespace knightwalk
