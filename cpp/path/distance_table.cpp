#include "path/distance_table.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

constexpr std::size_t squaresPerSlice = 4096;

/// The cross product, which is positive if `b` is anticlockwise of `a`.
std::int64_t cross(Square a, Square b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }

/// A square's mirror image with 0 ≤ y ≤ x.
Square folded(Square square) { return {chebyshevLength(square), std::min(std::abs(square.x), std::abs(square.y))}; }

/// The convex hull of the moves, found by gift wrapping.
std::vector<Square> cornersOf(const std::vector<Square>& moves) {
  // The hull starts from the lowest of the rightmost moves.
  Square corner{};
  for (const Square move : moves) {
    if (move.x > corner.x || (move.x == corner.x && move.y < corner.y)) corner = move;
  }
  std::vector<Square> corners;
  while (corners.empty() || corner != corners.front()) {
    corners.push_back(corner);
    Square edge{};
    for (const Square move : moves) {
      const std::int64_t turn = cross(edge, move - corner);
      if (turn < 0 || (turn == 0 && squaredLength(move - corner) > squaredLength(edge))) edge = move - corner;
    }
    corner = corner + edge;
  }
  return corners;
}

}  // namespace

DistanceTable::DistanceTable(std::vector<Square> moves) : moves_(std::move(moves)), corners_(cornersOf(moves_)) {}

bool DistanceTable::advance() {
  if (frontier_.empty()) return false;
  if (expanded_ == 0 && !makeRoom()) {
    columns_.clear();
    frontier_.clear();
    return false;
  }
  for (const std::size_t end = std::min(frontier_.size(), expanded_ + squaresPerSlice); expanded_ < end; ++expanded_) {
    for (const Square move : moves_) {
      const Square landing = folded(frontier_[expanded_] + move);
      std::int16_t& level = columns_[static_cast<std::size_t>(landing.x)][static_cast<std::size_t>(landing.y)];
      if (level >= 0) continue;
      level = static_cast<std::int16_t>(level_ + 1);
      nextFrontier_.push_back(landing);
    }
  }
  if (expanded_ < frontier_.size()) return true;
  frontier_ = std::exchange(nextFrontier_, {});
  expanded_ = 0;
  ++level_;
  if (provenLevel_ == 0 && provesRule()) provenLevel_ = level_;
  // A few more levels fill the gaps, so that one use of the rule lands on a square that is known.
  isReady_ = provenLevel_ > 0 &&
             std::ranges::all_of(frontier_, [&](Square square) { return leastMoves(square) > provenLevel_; });
  if (isReady_) frontier_.clear();
  return !isReady_;
}

bool DistanceTable::makeRoom() {
  const std::int32_t furthest = (level_ + 1) * corners_.front().x;
  while (std::ssize(columns_) <= furthest) {
    // Each column is charged twice, which allows for the frontiers.
    if (!budget_.take(2 * sizeof(std::int16_t) * columns_.size())) return false;
    columns_.emplace_back(columns_.size() + 1, -1);
  }
  return true;
}

std::int32_t DistanceTable::levelOf(Square square) const {
  const auto [x, y] = folded(square);
  return x < std::ssize(columns_) ? columns_[static_cast<std::size_t>(x)][static_cast<std::size_t>(y)] : -1;
}

bool DistanceTable::provesRule() const {
  const auto mostAcross = [&](Square side) {
    std::int64_t most = 0;
    for (const Square corner : corners_) most = std::max(most, cross(side, corner));
    return most;
  };
  const std::size_t count = corners_.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Square corner = corners_[i];
    // These two directions are the sides of the corner's wedge.
    const Square right = corner + corners_[(i + count - 1) % count];
    const Square left = corner + corners_[(i + 1) % count];
    const std::int64_t rightMargin = 4 * mostAcross(right) / 3;
    const std::int64_t leftMargin = 4 * mostAcross(left) / 3;
    for (const Square square : frontier_) {
      const bool isNear = cross(square, right) <= rightMargin && cross(left, square) <= leftMargin;
      if (isNear && levelOf(square - corner) != level_ - 1) return false;
    }
  }
  return true;
}

std::size_t DistanceTable::cornerBefore(Square square) const {
  std::size_t index = 0;
  while (cross(corners_[index + 1], square) > 0) ++index;
  return index;
}

std::int64_t DistanceTable::leastMoves(Square square) const {
  const std::size_t index = cornerBefore(square);
  return cross(square, corners_[index + 1] - corners_[index]) / cross(corners_[index], corners_[index + 1]);
}

std::int64_t DistanceTable::distance(Square offset) const {
  assert(isReady_);
  for (std::int64_t made = 0;;) {
    if (const std::int32_t level = levelOf(offset); level >= 0) return made + level;
    offset = folded(offset);
    const std::size_t index = cornerBefore(offset);
    const Square a = corners_[index];
    const Square b = corners_[index + 1];
    // Each use of the rule takes 1 from the greater of α and β, so many uses leave them as near equal as they can be.
    const std::int64_t uses = std::max<std::int64_t>(1, leastMoves(offset) - provenLevel_);
    const std::int64_t area = cross(a, b);
    const std::int64_t ofA = std::clamp<std::int64_t>(((uses + 1) * area + cross(offset, a + b)) / (2 * area), 0, uses);
    const std::int64_t ofB = uses - ofA;
    offset = {static_cast<std::int32_t>(offset.x - ofA * a.x - ofB * b.x),
              static_cast<std::int32_t>(offset.y - ofA * a.y - ofB * b.y)};
    made += uses;
  }
}

}  // namespace knightwalk
