#include "rule/plane_contest.hpp"

namespace knightwalk {

std::int32_t PlaneContest::crowdAround(const Piece& piece, Square centre, SquareSet& taken) const {
  std::int32_t crowd = 0;
  for (const Square leap : piece.moves()) crowd += static_cast<int>(taken.contains((centre + leap) >> board_.shift));
  if (board_.blockedCells.all().empty()) return crowd;
  for (const Square leap : piece.moves()) {
    crowd -= static_cast<int>(board_.blockedCells.contains((centre + leap) >> board_.shift));
  }
  return crowd;
}

Contest::Result PlaneContest::run(const Piece& piece, Square at, std::int64_t move, Square lastLeap, SquareSet& taken) {
  const std::span<const Square> leaps = piece.moves();
  const bool usesCrowd = contest_.rule().usesCrowd();
  const Stance stance{onPlane(at), board_.labels.at(at), move, onPlane(lastLeap)};
  return contest_.run(stance, leaps.size(), [&](std::size_t index) -> std::optional<Candidate> {
    const Square square = at + leaps[index];
    if (!board_.squares.contains(square) || taken.contains(square >> board_.shift)) return std::nullopt;
    if (usesCrowd) contest_.meter().add(std::ssize(leaps));
    return Candidate{onPlane(leaps[index]), board_.labels.at(square),
                     usesCrowd ? crowdAround(piece, square, taken) : 0};
  });
}

}  // namespace knightwalk
