#include "history/move_codes.hpp"

#include <bit>
#include <cassert>

namespace knightwalk {
namespace {

/// Holds `Distances` in one SIMD register, so that following a move takes one addition and one maximum.
using Vector = std::int32_t __attribute__((vector_size(16)));

Vector maxOf(Vector a, Vector b) { return a > b ? a : b; }
Square squareOf(Vector distances) { return {distances[2], distances[3]}; }
Rect rectOf(Vector furthest) { return std::bit_cast<Rect>(furthest * Vector{-1, -1, 1, 1}); }

}  // namespace

static_assert(MoveCodes::batchSize % RecentMoves::legMoves == 0);

RecentMoves::RecentMoves(const MoveCodes& moveCodes, Square start) : bounds_{start, start}, end_(start) {
  for (std::size_t code = 0; code < moveCodes.range(); ++code) {
    moves_[code] = distancesOf(moveCodes.moveOf(static_cast<std::uint8_t>(code)));
  }
}

void RecentMoves::replaceWith(std::span<const std::uint8_t> codes) {
  assert(codes.size() <= MoveCodes::batchSize);
  firstMove_ += std::ssize(codes_);
  codes_ = codes;
  auto at = std::bit_cast<Vector>(distancesOf(end_));
  Vector furthest = at;
  for (std::size_t first = 0; first < codes.size(); first += legMoves) {
    Leg& leg = legs_[first / legMoves];
    leg.start = squareOf(at);
    Vector furthestOnLeg = Vector{} + INT32_MIN;
    const auto follow = [&](auto part) {
#pragma GCC unroll 8
      for (const std::uint8_t code : part) {
        at += std::bit_cast<Vector>(moves_[code]);
        furthestOnLeg = maxOf(furthestOnLeg, at);
      }
    };
    const auto rest = codes.subspan(first);
    if (rest.size() >= legMoves) {
      // With its length known, the loop need not look for its end after each move.
      follow(rest.first<legMoves>());
    } else {
      follow(rest);
    }
    leg.bounds = rectOf(furthestOnLeg);
    furthest = maxOf(furthest, furthestOnLeg);
  }
  bounds_ = rectOf(furthest);
  end_ = squareOf(at);
}

}  // namespace knightwalk
