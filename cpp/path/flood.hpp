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

/// Breadth-first search from one square. The frontier is kept as 8x8 bitboards, so 64 squares move at once, and
/// the board as pages of 64x64 that exist only where the search has been.
class Flood {
 public:
  static constexpr std::int32_t unreached = -1;
  /// Twice the pages of the largest finite board.
  static constexpr std::size_t pageBudget = 8192;

  enum class State : std::uint8_t { running, complete, spent };

  /// The search may enter `goal` even if it is blocked. The terrain must outlive it.
  Flood(const Terrain& terrain, Square source, std::optional<Square> goal = {}, std::size_t pages = pageBudget);
  Flood(const Flood&) = delete;
  Flood& operator=(const Flood&) = delete;

  /// Does a slice of the work, never past the end of a level.
  void advance();

  State state() const { return state_; }
  /// It is `spent` short of its budget, because the machine had no more.
  bool lacksMemory() const { return budget_.lacksMemory(); }
  /// Every square nearer than this has its distance.
  std::int32_t level() const { return level_; }
  std::int64_t squaresReached() const { return reached_; }
  std::int32_t distanceTo(Square square) const;
  /// The distances of `row.size()` squares, rightwards from `start`.
  void copyRow(Square start, std::span<std::int32_t> row) const;

 private:
  struct Block {
    /// Squares that are free and not yet reached.
    std::uint64_t open;
    /// Squares reached at even and at odd levels, and not yet moved from.
    std::array<std::uint64_t, 2> fresh;
  };
  struct Page {
    std::array<Block, 64> blocks;
    std::array<std::array<std::int32_t, 64>, 64> distances;
  };
  struct Recent {
    std::uint64_t key = keyOf({INT32_MIN, INT32_MIN});
    Page* page = nullptr;
  };
  /// The squares of a block that one move carries into one other block, and the rotation that carries them.
  struct Shift {
    std::uint64_t mask;
    int rotation;
  };
  struct Target {
    Square blockOffset;
    /// The blocks of a page whose target is in the same page, `step` blocks on.
    std::uint64_t inPage;
    std::ptrdiff_t step;
    /// The squares that its shifts take from, and those that they land on.
    std::uint64_t sources;
    std::uint64_t landings;
    std::vector<Shift> shifts;
  };

  static constexpr std::size_t cellOf(Square s) { return static_cast<std::size_t>((s.y & 7) << 3 | (s.x & 7)); }
  static constexpr std::size_t slotOf(Square s) { return static_cast<std::size_t>((s.y & 63) << 6 | (s.x & 63)); }

  void addShifts(Square move);
  void expand(Square block);
  Block* blockAt(Square block);
  Page* pageOf(Square block);
  Page* fetch(Square place);
  const Page* find(Square place) const;

  const Terrain& terrain_;
  std::optional<Square> goal_;
  MemoryBudget budget_;
  std::vector<Target> targets_;
  std::map<std::uint64_t, std::unique_ptr<Page>> pages_;
  std::vector<Recent> recent_;
  std::vector<Square> frontier_;
  std::vector<Square> nextFrontier_;
  std::size_t expanded_ = 0;
  std::int32_t level_ = 0;
  std::int64_t reached_ = 0;
  State state_ = State::running;
};

}  // namespace knightwalk
