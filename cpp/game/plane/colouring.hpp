#pragma once

#include <cstdint>
#include <vector>

#include "board/attacks.hpp"
#include "board/lines.hpp"
#include "game/plane/player_sets.hpp"
#include "game/plane/stretch.hpp"
#include "support/memory_budget.hpp"

namespace knightwalk {

/// The game with no end of players: each square goes to the first player whose earlier pieces do not attack it.
/// Players count from 1, and 0 is nobody.
///
/// Each line that the piece rides along has a bit set of the players on it, so a square's player is the first bit
/// that none of its lines has. Every numbering fills its board ring by ring, and rings are convex. The squares taken
/// on a line are therefore always one unbroken stretch, and the next is at one end of it. So a one-way ride attacks a
/// square with all the pieces of its line or with none.
class Colouring {
 public:
  /// The piece and the budget must outlive the game.
  Colouring(const Attacks& piece, MemoryBudget& budget);

  /// Makes room for the squares of an area that holds the last one, if the budget has it. Once this or `take` has
  /// failed, the game can be read but not played on.
  [[nodiscard]] bool cover(const Rect& area);
  const Rect& area() const { return grid_.cells; }
  /// Gives some squares of the area to their players, and says whether the budget had room for all of those. Every
  /// square must come in the order of its numbering.
  [[nodiscard]] bool take(const Stretch& squares);
  /// A rough count of the steps that taking a square now costs.
  std::size_t costOfSquare() const;

  /// The players that have a square.
  std::size_t playerCount() const { return players_; }
  std::uint16_t ownerAt(Square square) const { return area().contains(square) ? owners_[grid_.indexOf(square)] : 0; }
  /// The owners of a square of the area, and of those to its right.
  const std::uint16_t* rowFrom(Square square) const { return &owners_[grid_.indexOf(square)]; }
  /// The squares with a piece that attacks a square, whether it came earlier or later. Those of a ride come nearest
  /// first.
  std::vector<Square> attackersOf(Square square) const;

 private:
  /// This set has the players that attack the square being taken with leaps and long steps.
  static constexpr std::size_t leapingSet = 0;

  /// Where `sets_` has the players on each line of one ride.
  struct LineSets {
    Ride ride;
    Lines lines;
    /// The lines through the area have `count` sets in a row.
    std::int32_t firstLine = 0;
    std::size_t firstSet = 0;
    std::size_t count = 0;

    std::size_t setThrough(Square square) const {
      return firstSet + static_cast<std::size_t>(lines.through(square) - firstLine);
    }
  };

  /// Calls `visit` with each taken square from which steps lead to `square`.
  template <typename Visit>
  void forEachBehind(Square square, Square step, Visit visit) const {
    for (Square from = square - step; ownerAt(from) != 0; from = from - step) visit(from);
  }
  /// Lays the line sets out for a larger area or more players.
  bool growSets(const Rect& area, std::size_t room);
  bool leaps() const { return !piece_.leaps().empty() || !longSteps_.empty(); }
  /// Whether the sets lack room for a new player. They must have it, so that a search of them always ends.
  bool isFull() const { return players_ + 1 == sets_.room(); }
  /// Takes one square, for any piece.
  void takeOne(Square square);
  /// Takes squares until they end or the sets are full, and returns how many. The piece must be `isQueenLike_`, with at
  /// most `rides` rides.
  template <std::size_t rides>
  std::int32_t takeAlongLines(const Stretch& squares);

  const Attacks& piece_;
  MemoryBudget& budget_;
  Grid grid_{{{}, {-1, -1}}};
  std::vector<std::uint16_t> owners_;
  std::size_t players_ = 0;
  std::vector<LineSets> rides_;
  PlayerSets sets_;
  /// The steps of the rides that have no line sets, once for each way that they go.
  std::vector<Square> longSteps_;
  /// Whether the piece only rides, both ways along at most six lines, with steps that pass over no square.
  bool isQueenLike_;

  // These are used only while one square is taken.

  /// The set of each ride's line through the square.
  std::vector<std::size_t> lineSets_;
  /// Those of them that attack it, with `leapingSet` for each of the others and once more at the end.
  std::vector<std::size_t> attackingSets_;
};

}  // namespace knightwalk
