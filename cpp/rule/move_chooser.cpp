#include "rule/move_chooser.hpp"

#include <algorithm>
#include <bit>

namespace knightwalk {
namespace {

Square leapOf(const Candidate& candidate) { return {candidate.leap.x, candidate.leap.y}; }

}  // namespace

PlaneMoveChooser::PlaneMoveChooser(const CustomRule& rule, const Board& board, std::span<const Piece> pieces)
    : chooser_(rule), board_(board), pieces_(pieces.begin(), pieces.end()), stencils_(pieces.begin(), pieces.end()) {
  std::size_t mostMoves = 0;
  for (const Piece& piece : pieces) mostMoves = std::max(mostMoves, piece.moves().size());
  if (mostMoves <= BatchRule::maxCandidates && !rule.factorises()) batch_.emplace(rule, mostMoves);
}

inline Region PlaneMoveChooser::stencilArea(std::size_t player, Square at) const {
  const std::int32_t reach = pieces_[player].reach();
  if (reach > Stencil::widestReach || board_.shift != 0) return {{{}, {-1, -1}}};
  return (board_.squares & SquareSet::tileAround(at)).grown(chooser_.rule().usesCrowd() ? -2 * reach : -reach);
}

[[gnu::always_inline]] inline std::span<Candidate> PlaneMoveChooser::listInWindow(std::size_t player, Square at,
                                                                                  Stencil::Window window) {
  const Stencil& stencil = stencils_[player];
  const auto list = [&](auto labelAt) {
    Candidate* next = candidates_.data();
    for (std::uint64_t free = Stencil::freeIn(window); free != 0; free &= free - 1) {
      const Square leap = stencil.moveAt(static_cast<std::size_t>(std::countr_zero(free)));
      *next++ = {onPlane(leap), labelAt(at + leap)};
    }
    return std::span(candidates_.data(), next);
  };
  // The spiral's formula is inlined.
  const std::int64_t offset = board_.labels.ofNumber(0);
  const std::span<Candidate> candidates = board_.labels.numbering().id == NumberingId::spiral
                                              ? list([&](Square square) { return spiralNumberAt(square) + offset; })
                                              : list([&](Square square) { return board_.labels.at(square); });
  if (!chooser_.rule().usesCrowd()) return candidates;
  const std::span<const Square> leaps = pieces_[player].moves();
  for (Candidate& candidate : candidates) {
    const Stencil::Window there = Stencil::moved(window, stencil.bitOf(leapOf(candidate)));
    candidate.crowd = static_cast<std::int32_t>(leaps.size()) - std::popcount(Stencil::freeIn(there));
  }
  finishCrowds(leaps, at, candidates);
  return candidates;
}

std::span<Candidate> PlaneMoveChooser::listAnywhere(std::span<const Square> leaps, Square at, SquareSet& taken) {
  const auto isTaken = [&](Square square) { return taken.contains(square >> board_.shift); };
  std::size_t count = 0;
  for (const Square leap : leaps) {
    if (isTaken(at + leap) || !board_.squares.contains(at + leap)) continue;
    candidates_[count++] = {onPlane(leap), board_.labels.at(at + leap)};
  }
  const std::span candidates(candidates_.data(), count);
  if (!chooser_.rule().usesCrowd()) return candidates;
  for (Candidate& candidate : candidates) {
    const auto leadsToTaken = [&](Square next) { return isTaken(at + leapOf(candidate) + next); };
    candidate.crowd = static_cast<std::int32_t>(std::ranges::count_if(leaps, leadsToTaken));
  }
  finishCrowds(leaps, at, candidates);
  return candidates;
}

void PlaneMoveChooser::finishCrowds(std::span<const Square> leaps, Square at, std::span<Candidate> candidates) {
  chooser_.meter().add(std::ssize(candidates) * std::ssize(leaps));
  if (board_.blockedCells.empty()) return;
  for (Candidate& candidate : candidates) {
    const Square square = at + leapOf(candidate);
    const auto isBlocked = [&](Square next) { return board_.blockedCells.contains((square + next) >> board_.shift); };
    candidate.crowd -= static_cast<std::int32_t>(std::ranges::count_if(leaps, isBlocked));
  }
}

inline std::size_t PlaneMoveChooser::codeFor(std::size_t player, Square leap) const {
  const Piece& piece = pieces_[player];
  if (piece.reach() <= Stencil::widestReach) return stencils_[player].codeAt(stencils_[player].bitOf(leap));
  return static_cast<std::size_t>(std::ranges::find(piece.moves(), leap) - piece.moves().begin());
}

MoveChooser::Result PlaneMoveChooser::run(std::size_t player, Square at, std::int64_t move, Square lastLeap,
                                          SquareSet& taken) {
  if (batch_ && chooser_.meter().endsSlice()) return {.isPaused = true};
  const Mover mover{onPlane(at), board_.labels.at(at), move, onPlane(lastLeap)};
  SquareSet::Bits* const tile = stencilArea(player, at).contains(at) ? taken.cachedTile(at) : nullptr;
  const std::span<Candidate> candidates = tile != nullptr
                                              ? listInWindow(player, at, stencils_[player].around(at, *tile))
                                              : listAnywhere(pieces_[player].moves(), at, taken);
  const auto codeOf = [&](std::size_t index) { return codeFor(player, leapOf(candidates[index])); };
  if (candidates.empty()) return {};
  if (batch_) {
    chooser_.meter().add(std::ssize(candidates) * batch_->cost());
    const auto [hasFault, winner] = batch_->choose(mover, candidates);
    if (!hasFault && winner == 0) return {};
    const auto index = static_cast<std::size_t>(std::countr_zero(winner));
    if (!hasFault) return {.winner = codeOf(index), .label = candidates[index].label};
  }
  // The fault that is reported is the first in the order of the piece's moves.
  std::ranges::sort(candidates, std::less(), leapOf);
  MoveChooser::Result result =
      chooser_.run(mover, candidates.size(), [&](std::size_t index) { return std::optional(candidates[index]); });
  if (result.winner) result.winner = codeOf(*result.winner);
  return result;
}

}  // namespace knightwalk
