#include "rule/plane_contest.hpp"

namespace knightwalk {

std::int32_t PlaneContest::blockedAround(std::span<const Square> leaps, Square centre) const {
  const auto isBlocked = [&](Square leap) { return board_.blockedCells.contains((centre + leap) >> board_.shift); };
  return static_cast<std::int32_t>(std::ranges::count_if(leaps, isBlocked));
}

template <typename IsTaken>
Contest::Result PlaneContest::hold(std::span<const Square> leaps, const Stance& stance, IsTaken isTaken) {
  const Square at{stance.at.x, stance.at.y};
  // Listed with no branch, since the processor cannot guess which are free.
  std::size_t count = 0;
  for (std::size_t index = 0; index < leaps.size(); ++index) {
    free_[count] = static_cast<std::uint8_t>(index);
    count += static_cast<std::size_t>(!isTaken(leaps[index]));
  }
  const bool usesCrowd = contest_.rule().usesCrowd();
  if (usesCrowd) contest_.meter().add(static_cast<std::int64_t>(count * leaps.size()));
  Contest::Result result = contest_.run(stance, count, [&](std::size_t index) -> std::optional<Candidate> {
    const Square leap = leaps[free_[index]];
    if (!board_.squares.contains(at + leap)) return std::nullopt;
    Candidate candidate{onPlane(leap), board_.labels.at(at + leap)};
    if (!usesCrowd) return candidate;
    for (const Square next : leaps) candidate.crowd += static_cast<int>(isTaken(leap + next));
    if (!board_.blockedCells.all().empty()) candidate.crowd -= blockedAround(leaps, at + leap);
    return candidate;
  });
  if (result.winner) result.winner = free_[*result.winner];
  return result;
}

Contest::Result PlaneContest::run(const Piece& piece, Square at, std::int64_t move, Square lastLeap, SquareSet& taken) {
  const Stance stance{onPlane(at), board_.labels.at(at), move, onPlane(lastLeap)};
  // Most moves see only one tile, where a leap adds a constant to a square's bit.
  const bool seesOneTile = board_.shift == 0 && SquareSet::tileAround(at).grown(-2 * piece.reach()).contains(at);
  if (const SquareSet::Bits* const tile = seesOneTile ? taken.tileAtHand(at) : nullptr) {
    const std::uint32_t bit = SquareSet::bitOf(at);
    return hold(piece.moves(), stance, [tile, bit](Square offset) {
      return SquareSet::contains(*tile, bit + static_cast<std::uint32_t>(offset.y * SquareSet::tileSide + offset.x));
    });
  }
  return hold(piece.moves(), stance, [&](Square offset) { return taken.contains((at + offset) >> board_.shift); });
}

}  // namespace knightwalk
