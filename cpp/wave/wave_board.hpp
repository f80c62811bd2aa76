#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/numbering.hpp"
#include "board/piece.hpp"
#include "rule/custom_rule.hpp"

namespace knightwalk {

enum class WalkerId : std::uint8_t { quantum, random };

/// A wave's settings as the caller gives them, before they are checked.
struct WaveRequest {
  std::vector<Square> leaps;
  WalkerId walker = WalkerId::quantum;
  /// Whether the other walker is run too, beside `walker`.
  bool hasBoth = false;
  /// The board's side is 0 if it is endless.
  std::int32_t side = 0;
  std::int32_t base = 1;
  /// The start's label is not read if the wave starts everywhere.
  std::int32_t start = 1;
  bool isEverywhere = false;
  /// The bytecode of one formula each, or empty.
  std::string only{};
  std::string marked{};
  std::int32_t limit = 0;
};

/// A request that has been checked.
struct WaveRules {
  static constexpr std::int32_t maxPart = 16;
  static constexpr std::int32_t maxSide = 2048;
  static constexpr std::int32_t maxRings = 2000;
  static constexpr std::int32_t maxMoves = 100'000;

  Piece piece;
  Labels labels;
  /// An endless board has none.
  std::optional<Rect> board;
  /// This is 0,0 if the wave starts everywhere.
  Square start;
  bool isEverywhere;
  /// Each holds at most one formula.
  std::vector<Formula> only;
  std::vector<Formula> marked;

  /// Gives nothing if a value is out of range, or the start is off the board.
  static std::optional<WaveRules> of(const WaveRequest& request);
};

/// Every other square of a row, from `first` on. They lie side by side in memory from `index` on.
struct Line {
  Square first;
  std::size_t index;
  std::size_t count;
  /// For each leap, how far its landing square lies from any of these squares in memory.
  std::span<const std::ptrdiff_t> offsets;

  Square squareAt(std::size_t place) const { return {first.x + 2 * static_cast<std::int32_t>(place), first.y}; }
};

/// The squares that a wave can reach in some number of moves: which exist, which are marked, and where each lies in a
/// walker's arrays.
///
/// A row is stored as two `Line`s, one for each colour, so a piece that is on one colour at a time skips the other and
/// still works on whole vectors. An open board is *folded*: only the quadrant above and right of the start is stored,
/// with a margin that mirrors it.
class WaveBoard {
 public:
  /// A square's kind is one byte: `absent`, or else one more than its number of leaps, with `markedBit` if it is
  /// marked.
  static constexpr std::uint8_t absent = 0;
  static constexpr std::uint8_t markedBit = 0x80;
  static constexpr bool isMarked(std::uint8_t kind) { return (kind & markedBit) != 0; }
  static constexpr int leapsOf(std::uint8_t kind) { return kind == absent ? 0 : (kind & ~markedBit) - 1; }

  /// This allocates nothing, so that a caller can ask for `size()` first.
  WaveBoard(WaveRules rules, std::int32_t moves);

  /// Does a slice of the work of finding each square's kind, and says whether more is left.
  bool survey();
  /// Why the survey stopped short.
  Fault fault() const { return fault_; }

  const WaveRules& rules() const { return rules_; }
  /// The length of an array that has an entry for each square.
  std::size_t size() const { return 2 * lineLength_ * static_cast<std::size_t>(stored_.grown(margin()).height()); }
  /// The squares that the wave can reach lie within this.
  Rect area() const { return area_; }
  bool isFolded() const { return isFolded_; }
  /// Whether every move takes the whole wave to the other colour.
  bool alternates() const { return colouring_ == Colouring::alternating; }
  /// The leaps that can be made from all the squares on which the wave starts.
  std::int64_t openingLeaps() const { return openingLeaps_; }

  /// The square must be within a leap of `area()`.
  std::size_t indexOf(Square square) const { return storedIndexOf(folded(square)); }
  const std::uint8_t* kinds() const { return kinds_.data(); }
  /// The stored squares that hold `area` or its mirror images.
  Rect storedPartOf(const Rect& area) const;
  /// Copies the values beside a fold into the margin beyond it.
  void mirror(double* values) const;

  /// Whether the wave can be on the colour of `square` after some moves.
  bool isOnColour(Square square, std::int32_t moves) const;
  /// Visits the lines of stored squares in `within` that are near enough to the start to be reached in some moves.
  template <typename Visit>
  void forEachLine(const Rect& within, std::int32_t moves, Visit visit) const {
    const Square start = rules_.start;
    const std::int32_t far = rules_.isEverywhere ? WaveRules::maxSide : moves;
    const Rect box = within & stored_ & Rect::around(start, far * margin());
    for (std::int32_t y = box.low.y; y <= box.high.y; ++y) {
      const std::int32_t across = far * longestTaxicab_ - std::abs(y - start.y);
      const std::int32_t left = std::max(box.low.x, start.x - across);
      const std::int32_t right = std::min(box.high.x, start.x + across);
      for (std::int32_t x = left; x <= std::min(left + 1, right); ++x) visit(lineFrom({x, y}, right));
    }
  }

 private:
  enum class Colouring : std::uint8_t { mixed, alternating, kept };

  std::int32_t margin() const { return rules_.piece.reach(); }
  Square folded(Square square) const {
    const Square offset = square - rules_.start;
    return isFolded_ ? rules_.start + Square{std::abs(offset.x), std::abs(offset.y)} : square;
  }
  std::size_t storedIndexOf(Square square) const {
    const Square at = square - stored_.grown(margin()).low;
    return static_cast<std::size_t>(2 * at.y + (at.x & 1)) * lineLength_ + static_cast<std::size_t>(at.x >> 1);
  }
  Line lineFrom(Square first, std::int32_t lastX) const {
    const auto parity = static_cast<std::size_t>((first.x - stored_.low.x) & 1);
    return {first, storedIndexOf(first), static_cast<std::size_t>((lastX - first.x) / 2) + 1, offsets_[parity]};
  }
  std::uint8_t evaluate(Square square);
  void countLeaps(const Line& line);

  WaveRules rules_;
  bool isFolded_;
  Rect area_;
  Rect stored_;
  std::size_t lineLength_;
  std::int32_t longestTaxicab_ = 0;
  Colouring colouring_ = Colouring::mixed;
  /// The `offsets` of the lines that begin in the first stored column, and of those that begin in the second.
  std::array<std::vector<std::ptrdiff_t>, 2> offsets_;

  std::vector<std::uint8_t> kinds_;
  /// The survey evaluates this row next, and counts the leaps of the row that is a margin below it.
  std::int32_t surveyRow_;
  std::int64_t openingLeaps_ = 0;
  WorkMeter meter_;
  Fault fault_;
};

}  // namespace knightwalk
