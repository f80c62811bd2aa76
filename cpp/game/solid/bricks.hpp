#pragma once

#include <memory>
#include <vector>

#include "game/solid/solid.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// Space in cubes 2^Shift cells wide, which exist only where something has been stored. Moves within a brick are quick,
/// so a wider one trades memory for speed. `Values<Count>` holds a brick's values.
template <template <std::size_t> typename Values, int Shift>
class Bricks {
 public:
  using Brick = Values<std::size_t{1} << 3 * Shift>;

  /// The budget must outlive the bricks.
  explicit Bricks(MemoryBudget& budget) : budget_(budget) {}

  /// How far a move takes an index, between two cells of one brick.
  static constexpr std::int32_t strideOf(Cell move) { return (move.z * side + move.y) * side + move.x; }
  static constexpr std::size_t indexOf(Cell cell) {
    return static_cast<std::size_t>(strideOf({cell.x & (side - 1), cell.y & (side - 1), cell.z & (side - 1)}));
  }
  /// Whether every cell within `reach` is in the same brick.
  static constexpr bool isDeep(Cell cell, std::int32_t reach) {
    const auto [low, high] = Box::around(cell, reach);
    return ((low.x ^ high.x) | (low.y ^ high.y) | (low.z ^ high.z)) >> Shift == 0;
  }

  /// Gives the brick that holds a cell, or null if nothing has been stored in it.
  const Brick* find(Cell cell) const { return bricks_[placeOf(cell)].get(); }
  /// Gives the brick that holds a cell, making it if need be, or null if the budget has no room for it.
  Brick* make(Cell cell) {
    std::unique_ptr<Brick>& brick = bricks_[placeOf(cell)];
    return brick ? brick.get() : add(brick);
  }

 private:
  static constexpr std::int32_t side = 1 << Shift;
  static constexpr Box everywhere = Box::around({}, farthestCoordinate);
  static constexpr Box places{everywhere.low >> Shift, everywhere.high >> Shift};

  static constexpr std::size_t placeOf(Cell cell) { return places.indexOf(cell >> Shift); }

  [[gnu::noinline]] Brick* add(std::unique_ptr<Brick>& brick) {
    if (budget_.take(sizeof(Brick))) brick = std::make_unique<Brick>();
    return brick.get();
  }

  MemoryBudget& budget_;
  std::vector<std::unique_ptr<Brick>> bricks_{places.size()};
};

}  // namespace knightwalk
