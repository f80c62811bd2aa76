#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "walk/rules.hpp"
#include "walk/stepper.hpp"

namespace knightwalk {

/// Makes the first moves of a walk that takes the lowest square and starts near the middle of the square spiral. A
/// table is mostly thousands of such walks, which end there, and no move there is far from a diagonal or a tile's edge.
///
/// It keeps its own grid of the middle's numbers, and strikes out those that are taken, so a move is the least of a few
/// entries and needs no branch. At the first dead end, or at the rim of the grid, it hands over to another stepper for
/// good.
class OpeningStepper final : public Stepper {
 public:
  /// The grid reaches to this ring.
  static constexpr std::int32_t rings = 90;

  /// Whether the grid is all on the board, and has the start's moves in it.
  static bool suits(const Rules& rules);

  /// The rules must outlive the stepper, and the walk must not have begun.
  OpeningStepper(const Rules& rules, std::unique_ptr<Stepper> later);

  Steps makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) override;

 private:
  Steps moveOnGrid(Square from, SquareSet& taken, std::span<std::uint8_t> codes);

  const Piece& piece_;
  std::unique_ptr<Stepper> later_;
  /// Where the piece stands, until the stepper hands over.
  std::optional<Square> at_;
  /// The number of each square of the grid, or a greater value than any if it is taken.
  std::vector<std::uint16_t> numbers_;
  /// What each move adds to a square's index in the grid.
  std::array<std::ptrdiff_t, Piece::maxMoves> strides_{};
};

}  // namespace knightwalk
