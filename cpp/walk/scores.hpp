#pragma once

#include <cstdint>
#include <vector>

#include "history/recording.hpp"
#include "walk/walk_run.hpp"

namespace knightwalk {

/// A square that was free, as a custom rule saw it.
struct Scored {
  Square square;
  /// False if `only` ruled it out.
  bool isAllowed = false;
  /// What was compared, in order.
  std::vector<double> values;
};

/// Scores again the squares that were free after a move, as the walk did to choose the next.
class Scores {
 public:
  /// The run must be recorded, must have a custom rule, and must outlive this. A move that is not kept has no scores.
  Scores(WalkRun& run, std::int64_t move);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  /// Best first, and those ruled out last. Leaves out a square for which a formula has no value.
  std::vector<Scored> all() const;

 private:
  bool wasVisited(Square square) const;
  void score(Square leap);

  const Walk& walk_;
  std::int64_t move_;
  /// Where the piece stood before the move, unless it is the start, and after.
  std::vector<Square> track_;
  /// Of the squares within two leaps, in row order.
  VisitLookup lookup_;
  /// For each of them, whether it had been visited by the move. The walk may go on once this is known.
  std::vector<std::uint8_t> visited_;
  std::size_t leapsScored_ = 0;
  std::vector<std::pair<Square, Score>> scores_;
};

}  // namespace knightwalk
