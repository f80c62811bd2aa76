#include "game/leaping.hpp"

#include <bit>
#include <cassert>
#include <numeric>
#include <utility>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

/// No two squares that the players can visit share a cell of this shift.
int shiftFor(std::span<const Piece> pieces, Opening opening) {
  std::int32_t spacing = opening == Opening::apart && pieces.size() > 1 ? 1 : 0;
  for (const Piece& piece : pieces) spacing = std::gcd(spacing, piece.spacing());
  return std::bit_width(static_cast<std::uint32_t>(spacing)) - 1;
}

}  // namespace

Leaping::Leaping(std::span<const Piece> pieces, Opening opening, MemoryBudget& budget,
                 std::optional<CustomRule> customRule)
    : players_(pieces.size()),
      playing_(pieces.size()),
      shift_(shiftFor(pieces, opening)),
      visited_(noSquares_, budget),
      customRule_(std::move(customRule)),
      starts_(opening == Opening::apart ? std::ssize(pieces) : 1) {
  assert(!pieces.empty() && pieces.size() <= maxLeapingPlayers);
  const Numbering spiral = Numbering::of(NumberingId::spiral);
  if (customRule_) {
    chooser_.emplace(
        *customRule_,
        PlaneMoveChooser::Board{{NumberingId::spiral, customRule_->base()}, spiral.region(), shift_, noSquares_},
        pieces);
  }
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    Player& player = players_[index];
    player.piece = pieces[index];
    player.start =
        opening == Opening::apart ? spiral.uncheckedSquareOf(static_cast<std::int64_t>(index) + 1) : Square{};
    player.at = player.start;
    playing_[index] = index;
    visited_.insert(player.start >> shift_);
  }
}

void Leaping::allow(std::int64_t moves) {
  limit_ = moves;
  if (state_ == GameState::outOfMoves) state_ = GameState::running;
}

std::optional<std::uint8_t> Leaping::choose(const Player& player) {
  const std::span<const Square> moves = player.piece.moves();
  // The code rides below the number, so that finding the lowest takes no branch that the processor could guess wrong.
  std::uint64_t lowest = UINT64_MAX;
  for (std::size_t code = 0; code < moves.size(); ++code) {
    const Square square = player.at + moves[code];
    const std::uint64_t rank = static_cast<std::uint64_t>(spiralNumberAt(square)) << 8 | code;
    lowest = std::min(lowest, rank | (visited_.contains(square >> shift_) ? UINT64_MAX : 0));
  }
  const auto best = lowest == UINT64_MAX ? std::nullopt : std::optional(static_cast<std::uint8_t>(lowest));
  if (visited_.exhausted()) {
    state_ = GameState::outOfMemory;
  } else if (best && moves_ >= limit_) {
    state_ = GameState::outOfMoves;
  } else if (best && chebyshevLength(player.at + moves[*best]) > numberedEdge) {
    state_ = GameState::atEdge;
  }
  return best;
}

MoveChooser::Result Leaping::chooseByCustomRule(std::size_t index) {
  const Player& player = players_[index];
  // The best square cannot be known if one in reach has no number.
  const bool meetsEdge = chebyshevLength(player.at) + player.piece.reach() > numberedEdge;
  const MoveChooser::Result result =
      meetsEdge ? MoveChooser::Result{} : chooser_->run(index, player.at, player.squares, player.lastLeap, visited_);
  fault_ = result.fault;
  if (visited_.exhausted()) {
    state_ = GameState::outOfMemory;
  } else if ((result.winner || fault_ || meetsEdge) && moves_ >= limit_) {
    state_ = GameState::outOfMoves;
  } else if (fault_ || meetsEdge) {
    state_ = meetsEdge ? GameState::atEdge : GameState::faulted;
  }
  return result;
}

std::optional<Leaping::Move> Leaping::step() {
  while (state_ == GameState::running) {
    if (turn_ == playing_.size()) turn_ = 0;
    const std::size_t index = playing_[turn_];
    Player& player = players_[index];
    std::optional<std::uint8_t> code;
    if (chooser_) {
      const MoveChooser::Result result = chooseByCustomRule(index);
      if (result.isPaused) break;
      if (result.winner) code = static_cast<std::uint8_t>(*result.winner);
    } else {
      code = choose(player);
    }
    if (state_ != GameState::running) break;
    if (code) {
      player.lastLeap = player.piece.moves()[*code];
      player.at = player.at + player.lastLeap;
      visited_.insert(player.at >> shift_);
      ++player.squares;
      ++moves_;
      ++turn_;
      return Move{index, *code};
    }
    player.trappedAt = moves_;
    playing_.erase(playing_.begin() + static_cast<std::ptrdiff_t>(turn_));
    if (playing_.empty()) state_ = GameState::trapped;
  }
  return std::nullopt;
}

}  // namespace knightwalk
