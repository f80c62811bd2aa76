#include "path/open_board.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace knightwalk {
namespace {

constexpr Square wazir{0, 1};
constexpr Square knight{1, 2};

}  // namespace

std::int32_t knightDistance(Square offset) {
  const std::int64_t longer = chebyshevLength(offset);
  const std::int64_t both = std::int64_t{std::abs(offset.x)} + std::abs(offset.y);
  if (both == 1) return 3;
  if (longer == 2 && both == 4) return 4;
  // A move gains at most 2 along an axis and 3 along both, and always changes colour. Nothing else holds it back.
  const std::int64_t bound = std::max((longer + 1) / 2, (both + 2) / 3);
  return static_cast<std::int32_t>(bound + ((bound + both) & 1));
}

OpenBoard::OpenBoard(const Piece& piece) : spacing_(piece.spacing()), isSlanted_(!piece.canTravel({spacing_, 0})) {
  std::vector<Square> moves;
  int leaps = 0;
  std::int32_t reach = 0;
  for (const Square given : piece.moves()) {
    const Square move = moves.emplace_back(onGrid(given));
    if (move.x < 0 || move.x > move.y) continue;
    ++leaps;
    leap_ = move;
    reach = std::max(reach, move.y);
  }
  if (leaps > 1) {
    leap_ = {};
    if (reach <= maxCompoundReach) table_.emplace(std::move(moves));
  } else if (leap_ != wazir) {
    lattice_.emplace(leap_.x, leap_.y);
  }
}

Square OpenBoard::onGrid(Square offset) const {
  if (spacing_ > 1) offset = {offset.x / spacing_, offset.y / spacing_};
  return isSlanted_ ? Square{std::midpoint(offset.x, offset.y), std::midpoint(-offset.x, offset.y)} : offset;
}

std::int64_t OpenBoard::distance(Square offset) const {
  assert(isReady());
  offset = onGrid(offset);
  if (leap_ == knight) return knightDistance(offset);
  if (leap_ == wazir) return std::int64_t{std::abs(offset.x)} + std::abs(offset.y);
  return lattice_ ? lattice_->distance(offset) : table_ ? table_->distance(offset) : unbounded;
}

bool OpenBoard::isWithin(Square offset, std::int64_t moves) const {
  return lattice_ && leap_ != knight ? lattice_->isWithin(onGrid(offset), moves) : distance(offset) <= moves;
}

std::vector<MoveTally> OpenBoard::tallies(Square offset) const {
  assert(isSingleLeap());
  offset = onGrid(offset);
  return lattice_ ? lattice_->tallies(offset) : std::vector{MoveTally{std::abs(offset.x), std::abs(offset.y), 0, 0}};
}

}  // namespace knightwalk
