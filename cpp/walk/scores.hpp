#pragma once

#include <cstdint>
#include <vector>

#include "history/recording.hpp"
#include "walk/walk_run.hpp"

namespace knightwalk {

/// A square that was free, as a custom rule saw it.
struct Scored {
  Square square;
  /// This is false if `only` ruled the square out.
  bool isAllowed = false;
  /// The values that the rule compared, in order.
  std::vector<double> values;
};

/// Scores again the squares that were free after a move, as the walk did to choose the next.
class Scores {
 public:
  /// The run must keep everything, have a custom rule, and outlive the scores. A move that is not kept has no scores.
  Scores(WalkRun& run, std::int64_t move);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// The best square is first, and those ruled out are last. One for which a formula has no value is left out.
  std::vector<Scored> all() const;

 private:
  bool wasVisited(Square square) const;
  void score(Square leap);

  const Walk& walk_;
  std::int64_t move_;
  /// The piece's squares before and after the move. At move 0 there is only the start.
  std::vector<Square> track_;
  /// The lookup covers the squares within two leaps, in row order.
  VisitLookup lookup_;
  /// This says whether each of the lookup's squares had been visited by the move. The walk may go on once this is
  /// known.
  std::vector<std::uint8_t> visited_;
  std::size_t leapsScored_ = 0;
  std::vector<std::pair<Square, Score>> scores_;
};

}  // namespace knightwalk
