#include "path/open_board.hpp"

#include <cassert>
#include <numeric>
#include <utility>

#include "path/knight_distance.hpp"

namespace knightwalk {
namespace {

constexpr Square wazir{0, 1};
constexpr Square knight{1, 2};

}  // namespace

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
