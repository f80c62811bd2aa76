#include "board/square_list.hpp"

#include <bit>
#include <utility>

namespace knightwalk {

SquareList::SquareList(std::vector<Square> squares) : squares_(std::move(squares)) {
  std::sort(squares_.begin(), squares_.end());
  squares_.erase(std::unique(squares_.begin(), squares_.end()), squares_.end());
  mayHold_.resize(std::bit_ceil(32 * squares_.size()));
  for (const Square square : squares_) mayHold_[hashOf(square)] = true;
}

bool SquareList::search(Square square) const {
  const std::size_t index = firstFrom(square);
  return index < squares_.size() && squares_[index] == square;
}

std::size_t SquareList::firstFrom(Square square) const {
  return static_cast<std::size_t>(std::lower_bound(squares_.begin(), squares_.end(), square) - squares_.begin());
}

}  // namespace knightwalk
