#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "board/square_list.hpp"
#include "rule/choice.hpp"
#include "rule/custom_rule.hpp"

namespace knightwalk {

/// What the piece does when no square in reach is free.
enum class TrapRule : std::uint8_t { stop, back };

/// A walk's settings as the caller gives them, before they are checked.
struct WalkRequest {
  std::vector<Square> leaps;
  NumberingId numbering = NumberingId::spiral;
  ChoiceId choose = ChoiceId::lowest;
  TrapRule trap = TrapRule::stop;
  /// The board's side is 0 if it is endless.
  std::int32_t side = 0;
  /// The first square's label. `start` and `blocked` count from it.
  std::int32_t base = 1;
  std::int64_t start = 1;
  std::vector<double> blocked{};
  RuleBytecode bytecode{};
};

/// A request that has been checked.
struct Rules {
  Piece piece;
  Numbering numbering;
  Labels labels;
  ChoiceId choice;
  /// Where the walk has formulas, this rule chooses in place of `choice`.
  std::optional<CustomRule> customRule;
  bool stepsBack;
  bool endless;
  Region board;
  Square start;
  SquareList blocked;

  /// Gives nothing if a value is out of range, or the start is off the board.
  static std::optional<Rules> of(const WalkRequest& request);

  Rank rankOf(Square square) const {
    return rankUnder(choice, numbering.lattice(), {square.x, square.y, 0}, numbering.numberAt(square));
  }
  /// Whether a square off `board` exists all the same, and is only too far out to number.
  bool isPastEdge(Square square) const { return endless && numbering.has(square); }
};

}  // namespace knightwalk
