#include "walk/visits.hpp"

#include <map>

namespace knightwalk {
namespace {

std::vector<Square> squaresAround(const Rules& rules, Square centre, bool inReach) {
  if (!rules.board.contains(centre)) return {};
  std::vector<Square> squares{centre};
  if (!inReach) return squares;
  // Ranking may factorise a number, so each square is ranked once.
  std::map<Rank, Square> options;
  for (const Square move : rules.piece.moves()) {
    if (rules.board.contains(centre + move)) options[rules.rankOf(centre + move)] = centre + move;
  }
  for (const auto& [rank, square] : options) squares.push_back(square);
  return squares;
}

}  // namespace

Visits::Visits(WalkRun& run, Square centre, bool inReach)
    : run_(run), lookup_(run.recording(), squaresAround(run.walk().rules(), centre, inReach)) {}

std::vector<Visit> Visits::all() const {
  const Rules& rules = run_.walk().rules();
  std::vector<Visit> visits(lookup_.squares().size());
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const Square square = lookup_.squares()[i];
    const Rank rank = rules.rankOf(square);
    const std::int64_t move = lookup_.moves()[i];
    visits[i] = {.square = square,
                 .label = rules.labels.at(square),
                 .measure = rank.measure,
                 .tieBreak = rank.tieBreak,
                 .move = move == unbounded && run_.walk().hasVisited(square) ? Visit::forgotten : move,
                 .blocked = rules.blocked.contains(square)};
  }
  return visits;
}

}  // namespace knightwalk
