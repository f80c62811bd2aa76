#pragma once

#include <memory>
#include <vector>

#include "space/solid.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

constexpr int brickShift = 5;
constexpr std::int32_t brickSide = 1 << brickShift;
constexpr std::size_t cellsInBrick = std::size_t{1} << 3 * brickShift;

/// How far a move takes an index, between two cells of one brick.
constexpr std::int32_t strideOf(Cell move) { return (move.z * brickSide + move.y) * brickSide + move.x; }

constexpr std::size_t indexInBrick(Cell cell) {
  constexpr std::int32_t mask = brickSide - 1;
  return static_cast<std::size_t>(strideOf({cell.x & mask, cell.y & mask, cell.z & mask}));
}

/// Whether every cell within `reach` is in the same brick.
constexpr bool isDeepInBrick(Cell cell, std::int32_t reach) {
  const Box near = Box::around(cell, reach);
  return (near.low >> brickShift) == (near.high >> brickShift);
}

/// Space in cubes of cells, which exist only where something has been stored. `Brick` holds `cellsInBrick` values.
template <typename Brick>
class Bricks {
 public:
  /// The budget must outlive the bricks.
  explicit Bricks(MemoryBudget& budget) : budget_(budget) {}

  /// Null if nothing has been stored there.
  const Brick* find(Cell cell) const { return bricks_[places.indexOf(cell >> brickShift)].get(); }
  /// Null if the budget has no room for it.
  Brick* make(Cell cell) {
    std::unique_ptr<Brick>& brick = bricks_[places.indexOf(cell >> brickShift)];
    if (!brick && budget_.take(sizeof(Brick))) brick = std::make_unique<Brick>();
    return brick.get();
  }

 private:
  static constexpr Box everywhere = Box::around({}, farthestCoordinate);
  static constexpr Box places{everywhere.low >> brickShift, everywhere.high >> brickShift};

  MemoryBudget& budget_;
  std::vector<std::unique_ptr<Brick>> bricks_{places.size()};
};

}  // namespace knightwalk
