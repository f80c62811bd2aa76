#include "support/loose_squares.hpp"

namespace knightwalk {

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
  // The rest of the run is placed again, so that no gap hides a square from its home.
  for (std::size_t slot = homeOf(cell); isUsed(slot); slot = after(slot)) {
    const Square square = std::exchange(slots_[slot], vacant);
    if (cellOf(square) == cell) {
      taken.push_back(square);
    } else {
      place(square);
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

void LooseSquares::place(Square square) {
  std::size_t slot = homeOf(cellOf(square));
  while (isUsed(slot)) slot = after(slot);
  slots_[slot] = square;
}

bool LooseSquares::grow() {
  const std::size_t count = std::max<std::size_t>(2 * slots_.size(), 256);
  if (!budget_.take(count * sizeof(Square))) return false;
  const std::vector<Square> old = std::exchange(slots_, std::vector(count, vacant));
  for (const Square square : old) {
    if (square != vacant) place(square);
  }
  budget_.giveBack(old.size() * sizeof(Square));
  return true;
}

}  // namespace knightwalk
