#include "rule/move_chooser.hpp"

#include <bit>

namespace knightwalk {

std::int32_t PlaneMoveChooser::blockedAround(std::span<const Square> leaps, Square centre) const {
  const auto isBlocked = [&](Square leap) { return board_.blockedCells.contains((centre + leap) >> board_.shift); };
  return static_cast<std::int32_t>(std::ranges::count_if(leaps, isBlocked));
}

template <typename IsTaken, typename TakenAround>
MoveChooser::Result PlaneMoveChooser::choose(std::span<const Square> leaps, const Mover& mover, IsTaken isTaken,
                                             TakenAround takenAround) {
  const Square at{mover.at.x, mover.at.y};
  // The free squares are listed with no branch, because the processor cannot predict which are free.
  std::size_t count = 0;
  for (std::size_t index = 0; index < leaps.size(); ++index) {
    free_[count] = static_cast<std::uint8_t>(index);
    count += static_cast<std::size_t>(!isTaken(leaps[index]));
  }
  const bool usesCrowd = chooser_.rule().usesCrowd();
  if (usesCrowd) chooser_.meter().add(static_cast<std::int64_t>(count * leaps.size()));
  MoveChooser::Result result = chooser_.run(mover, count, [&](std::size_t index) -> std::optional<Candidate> {
    const Square leap = leaps[free_[index]];
    if (!board_.squares.contains(at + leap)) return std::nullopt;
    Candidate candidate{onPlane(leap), board_.labels.at(at + leap)};
    if (!usesCrowd) return candidate;
    candidate.crowd = takenAround(leap);
    if (!board_.blockedCells.all().empty()) candidate.crowd -= blockedAround(leaps, at + leap);
    return candidate;
  });
  if (result.winner) result.winner = free_[*result.winner];
  return result;
}

MoveChooser::Result PlaneMoveChooser::run(std::size_t player, Square at, std::int64_t move, Square lastLeap,
                                          SquareSet& taken) {
  const std::span<const Square> leaps = pieces_[player].moves();
  const std::int32_t reach = pieces_[player].reach();
  const Mover mover{onPlane(at), board_.labels.at(at), move, onPlane(lastLeap)};
  // A short leaper usually has all it needs in one tile of `taken`, where a stencil reads every square in reach at
  // once.
  const bool fitsStencil =
      reach <= Stencil::widestReach && board_.shift == 0 && SquareSet::tileAround(at).grown(-2 * reach).contains(at);
  if (SquareSet::Bits* const tile = fitsStencil ? taken.cachedTile(at) : nullptr) {
    const Stencil& stencil = stencils_[player];
    const Stencil::Window here = stencil.around(at, *tile);
    const std::uint64_t free = Stencil::freeIn(here);
    const auto isTaken = [&](Square leap) { return (free >> stencil.bitOf(leap) & 1) == 0; };
    return choose(leaps, mover, isTaken, [&](Square leap) {
      const Stencil::Window there = Stencil::moved(here, stencil.bitOf(leap));
      return static_cast<std::int32_t>(leaps.size()) - std::popcount(Stencil::freeIn(there));
    });
  }
  const auto isTaken = [&](Square offset) { return taken.contains((at + offset) >> board_.shift); };
  return choose(leaps, mover, isTaken, [&](Square leap) {
    return static_cast<std::int32_t>(std::ranges::count_if(leaps, [&](Square next) { return isTaken(leap + next); }));
  });
}

}  // namespace knightwalk
