#include "path/leap_lattice.hpp"

#include <cassert>
#include <numeric>

namespace knightwalk {
namespace {

/// Divides by a positive number, rounding down.
std::int64_t floorDivide(std::int64_t value, std::int64_t divisor) {
  return (value < 0 ? value - divisor + 1 : value) / divisor;
}

}  // namespace

LeapLattice::LeapLattice(std::int32_t p, std::int32_t q) : p_(p), q_(q) {
  assert(0 < p && p < q && std::gcd(p, q) == 1 && (p + q) % 2 == 1);
  // With u = p and w = -q, y is 0. For x = 1, some s below 2q solves ps + qt = 1 with the parities of u and w.
  for (std::int64_t s = p_ % 2;; s += 2) {
    const std::int64_t t = (1 - p_ * s) / q_;
    if (p_ * s + q_ * t != 1 || (t + q_) % 2 != 0) continue;
    unit_ = {s, t, p_, -q_};
    return;
  }
}

LeapLattice::Solution LeapLattice::solve(Square offset) const {
  // Mirroring in the diagonal turns the solution for one square right into that for one square up.
  const auto [s, t, u, w] = unit_;
  const auto [x, y] = offset;
  return {x * s + y * w, x * t + y * u, x * u + y * t, x * w + y * s};
}

LeapLattice::Octagon LeapLattice::octagonOf(const Solution& solution, std::int64_t moves) const {
  // The whole numbers i for which |start + 2 * step * i| is at most `moves`.
  const auto range = [moves](std::int64_t start, std::int64_t step) {
    return Range{-floorDivide(moves + start, 2 * step), floorDivide(moves - start, 2 * step)};
  };
  const auto [s, t, u, w] = solution;
  const Range k = range(s + t, q_ - p_) & range(s - t, q_ + p_);
  const Range l = range(-u - w, q_ - p_) & range(u - w, q_ + p_);
  const Range sum = range(s - w, q_) & range(u - t, p_);
  const Range difference = range(s + w, q_) & range(-u - t, p_);
  return {k & Range{sum.low - l.high, sum.high - l.low} & Range{difference.low + l.low, difference.high + l.high} &
              Range{(sum.low + difference.low + 1) >> 1, (sum.high + difference.high) >> 1},
          l, sum, difference};
}

bool LeapLattice::isWithin(Square offset, std::int64_t moves) const { return !octagonOf(solve(offset), moves).empty(); }

std::int64_t LeapLattice::distance(Square offset) const {
  // A move gains at most q along an axis and p + q along both, and always changes colour.
  const std::int64_t both = std::int64_t{std::abs(offset.x)} + std::abs(offset.y);
  const std::int64_t bound = std::max(chebyshevLength(offset) / q_, both / (p_ + q_));
  std::int64_t tooFew = bound + ((bound + both) & 1) - 2;
  std::int64_t step = 2;
  for (; !isWithin(offset, tooFew + step); step *= 2) tooFew += step;
  for (step /= 2; step >= 2; step /= 2) {
    if (!isWithin(offset, tooFew + step)) tooFew += step;
  }
  return tooFew + 2;
}

std::vector<MoveTally> LeapLattice::tallies(Square offset) const {
  const Solution first = solve(offset);
  const auto [ks, ls, sum, difference] = octagonOf(first, distance(offset));
  std::vector<MoveTally> tallies;
  for (std::int64_t k = ks.low; k <= ks.high; ++k) {
    const Range row = ls & Range{sum.low - k, sum.high - k} & Range{k - difference.high, k - difference.low};
    for (std::int64_t l = row.low; l <= row.high; ++l) {
      const auto [s, t, u, w] =
          Solution{first.s + 2 * q_ * k, first.t - 2 * p_ * k, first.u + 2 * p_ * l, first.w - 2 * q_ * l};
      tallies.push_back({std::abs(s + u) / 2, std::abs(s - u) / 2, std::abs(t + w) / 2, std::abs(t - w) / 2});
    }
  }
  return tallies;
}

}  // namespace knightwalk
