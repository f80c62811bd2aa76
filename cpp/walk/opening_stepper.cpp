#include "walk/opening_stepper.hpp"

#include <algorithm>
#include <utility>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

constexpr Grid grid{Rect::around({}, OpeningStepper::rings)};
constexpr std::uint16_t struckOut = UINT16_MAX;
static_assert(grid.size() < struckOut);

/// Numbering the grid takes longer than most walks on it, so all of them copy one.
const std::array<std::uint16_t, grid.size()>& gridNumbers() {
  static const auto numbers = [] {
    std::array<std::uint16_t, grid.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<std::uint16_t>(spiralNumberAt(grid.cellAt(i)));
    return all;
  }();
  return numbers;
}

}  // namespace

bool OpeningStepper::suits(const Rules& rules) {
  return (rules.board.bounds & grid.cells) == grid.cells &&
         grid.cells.grown(-rules.piece.reach()).contains(rules.start);
}

OpeningStepper::OpeningStepper(const Rules& rules, std::unique_ptr<Stepper> later)
    : piece_(rules.piece),
      later_(std::move(later)),
      at_(rules.start),
      numbers_(gridNumbers().begin(), gridNumbers().end()) {
  const auto strikeOut = [&](Square square) { numbers_[grid.indexOf(square)] = struckOut; };
  strikeOut(rules.start);
  rules.blocked.forEachIn(grid.cells, strikeOut);
  std::ranges::transform(piece_.moves(), strides_.begin(),
                         [](Square move) { return move.y * grid.cells.width() + move.x; });
}

Stepper::Steps OpeningStepper::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  // If the walk has moved by itself, as it does out of a dead end, the grid is out of date.
  if (at_ != from) at_.reset();
  if (!at_) return later_->makeMoves(from, taken, codes);
  const Steps made = moveOnGrid(from, taken, codes);
  at_ = made.moves < codes.size() ? std::nullopt : std::optional(made.end);
  return made;
}

Stepper::Steps OpeningStepper::moveOnGrid(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  const std::span<const Square> moves = piece_.moves();
  // A square with a number up to this has all its moves in the grid.
  const auto innerSide = static_cast<std::uint32_t>(grid.cells.grown(-piece_.reach()).width());
  const std::uint32_t lastInner = innerSide * innerSide;
  std::uint16_t* here = &numbers_[grid.indexOf(from)];
  // A key has the move's code below the number, so that the least key also says which move to make.
  const auto keyOf = [&](std::uint32_t code) { return std::uint32_t{here[strides_[code]]} << 8 | code; };
  Square at = from;
  std::uint32_t largest = 0;
  std::size_t made = 0;
  for (; made < codes.size(); ++made) {
    std::uint32_t least = UINT32_MAX;
    // A piece's moves come in fours, by symmetry.
    for (std::uint32_t code = 0; code < moves.size(); code += 4) {
      least = std::min({least, std::min(keyOf(code), keyOf(code + 1)), std::min(keyOf(code + 2), keyOf(code + 3))});
    }
    if (least >> 8 > lastInner) break;
    const auto code = static_cast<std::uint8_t>(least);
    taken.insert(at + moves[code]);
    if (taken.exhausted()) break;
    largest = std::max(largest, least >> 8);
    here += strides_[code];
    *here = struckOut;
    at = at + moves[code];
    codes[made] = code;
  }
  return {made, at, largest};
}

}  // namespace knightwalk
