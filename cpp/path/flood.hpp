#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "path/terrain.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Breadth-first search from one square. The frontier is kept as bitboards of 8×8 *blocks*, so 64 squares move at once.
/// The board is kept as *pages* of 8×8 blocks, which exist only where the search has been.
class Flood {
 public:
  static constexpr std::int32_t unreached = -1;
  /// The default limit on pages, which is twice what the largest finite board has.
  static constexpr std::size_t pageBudget = 8192;

  /// A `complete` search has reached all that it can, and a `spent` one has run out of pages.
  enum class State : std::uint8_t { running, complete, spent };

  /// The search may enter `goal` even if it is blocked. The terrain must outlive it.
  Flood(const Terrain& terrain, Square source, std::optional<Square> goal = {}, std::size_t pages = pageBudget);
  Flood(const Flood&) = delete;
  Flood& operator=(const Flood&) = delete;

  /// Does a slice of the work, never past the end of a level.
  void advance();

  State state() const { return state_; }
  /// Whether the search is `spent` because the machine ran out of memory before the budget did.
  bool lacksMemory() const { return budget_.lacksMemory(); }
  /// The distance that is being expanded. Every square nearer than this has been given its distance.
  std::int32_t level() const { return level_; }
  std::int64_t squaresReached() const { return reached_; }
  std::int32_t distanceTo(Square square) const;
  /// Fills `row` with the distances of the squares from `start` rightwards.
  void copyRow(Square start, std::span<std::int32_t> row) const;

 private:
  struct Block {
    /// The squares that are free and not yet reached.
    std::uint64_t unvisited;
    /// The squares that have been reached but not yet expanded, at even levels and at odd ones.
    std::array<std::uint64_t, 2> pending;
  };
  struct Page {
    std::array<Block, 64> blocks;
    std::array<std::array<std::int32_t, 64>, 64> distances;
  };
  struct CacheEntry {
    std::uint64_t key = keyOf({INT32_MIN, INT32_MIN});
    Page* page = nullptr;
  };
  /// The squares of a block that one move carries into one other block, and the rotation that carries them.
  struct Shift {
    std::uint64_t mask;
    int rotation;
  };
  /// A block that moves from another block can land in, with the shifts that land there.
  struct Destination {
    Square blockOffset;
    /// A mask of the blocks of a page for which this block is in the same page, at an index `step` greater.
    std::uint64_t inPage;
    std::ptrdiff_t step;
    /// The squares that any of the shifts starts from, and those that any lands on.
    std::uint64_t sources;
    std::uint64_t landings;
    std::vector<Shift> shifts;
  };

  /// The index of a square in its block, or of a block in its page.
  static constexpr std::size_t indexOf(Square s) { return static_cast<std::size_t>((s.y & 7) << 3 | (s.x & 7)); }
  /// The index in `cache_` of the page at a position, which is counted in pages.
  static constexpr std::size_t slotOf(Square s) { return static_cast<std::size_t>((s.y & 63) << 6 | (s.x & 63)); }

  void addShifts(Square move);
  void expand(Square block);
  /// These three make the page if it is new. They give null off the board, or if the budget is spent.
  Block* blockAt(Square block);
  Page* pageOf(Square block);
  Page* fetch(Square position);
  /// Gives null if the page has not been made.
  const Page* find(Square position) const;

  const Terrain& terrain_;
  std::optional<Square> goal_;
  MemoryBudget budget_;
  std::vector<Destination> destinations_;
  std::map<std::uint64_t, std::unique_ptr<Page>> pages_;
  /// A direct-mapped cache of `pages_`.
  std::vector<CacheEntry> cache_;
  /// The blocks that have squares to expand at this level, and at the next.
  std::vector<Square> frontier_;
  std::vector<Square> nextFrontier_;
  std::size_t expanded_ = 0;
  std::int32_t level_ = 0;
  std::int64_t reached_ = 0;
  State state_ = State::running;
};

}  // namespace knightwalk
