#include "board/attacks.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace knightwalk {

std::optional<Attacks> Attacks::of(std::span<const PieceMove> moves, Lattice lattice) {
  std::vector<Square> ordinary;
  std::set<Square> leaps;
  std::set<Square> steps;
  for (const PieceMove& move : moves) {
    std::set<Square>& offsets = move.rides ? steps : leaps;
    if (move.isOneWay) {
      if (move.leap == Square{} || !Rect::around({}, Piece::maxPart).contains(move.leap)) return std::nullopt;
      offsets.insert(move.leap);
    } else {
      const std::optional<Piece> images = Piece::of({&move.leap, 1}, lattice);
      if (!images) return std::nullopt;
      offsets.insert(images->moves().begin(), images->moves().end());
      ordinary.push_back(move.leap);
    }
  }
  if (moves.empty() || ordinary.size() > Piece::maxLeaps || moves.size() - ordinary.size() > maxOneWayLeaps) {
    return std::nullopt;
  }

  Attacks attacks;
  std::ranges::copy_if(leaps, std::back_inserter(attacks.leaps_), [&](Square leap) { return !steps.contains(leap); });
  for (const Square step : steps) {
    const bool isOneWay = !steps.contains(Square{} - step);
    if (isOneWay || Square{} < step) attacks.rides_.push_back({step, isOneWay});
  }
  if (steps.empty() && ordinary.size() == moves.size()) attacks.leaper_ = Piece::of(ordinary, lattice);
  return attacks;
}

}  // namespace knightwalk
