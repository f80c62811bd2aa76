#include "game/plane/open_rings.hpp"

namespace knightwalk {
namespace {

/// The offset on the board of a move that goes `move.y` rings outwards and `move.x` places along a side.
Square turned(Square move, Strip::Side side) {
  const Square onRight{move.y, move.x};
  const Square upperHalf = side == Strip::right || side == Strip::left ? onRight : Square{-onRight.y, onRight.x};
  return side == Strip::right || side == Strip::top ? upperHalf : Square{} - upperHalf;
}

/// Adds bits moved up by `places` modulo 64 to a word, and those that spill over to the one `nextStrip` further on.
void addShifted(StripBits* word, std::size_t nextStrip, StripBits bits, std::int32_t places) {
  const StripBits low = bits << (places & 63);
  word[0] |= low;
  word[nextStrip] |= std::rotl(bits, places & 63) ^ low;
}

}  // namespace

OpenRings::OpenRings(std::size_t players, MemoryBudget& budget)
    : budget_(budget), digits_(Owners::digitsFor(players)), wordsPerStrip_(digits_ + players) {}

bool OpenRings::openThrough(std::int32_t ring) {
  while (end() <= ring) {
    // A spare strip at each end lets `attack` write both halves of a shifted word without a bounds check.
    const std::size_t halfSide = (rings_.size() / 64 + 2) * wordsPerStrip_;
    // The list of rings doubles as it grows, and never shrinks.
    if (!budget_.take(8 * halfSide * sizeof(StripBits) + 2 * sizeof(Ring))) return false;
    Ring& opened = rings_.emplace_back();
    opened.words = std::vector<StripBits>(8 * halfSide);
    for (std::size_t side = 0; side < 4; ++side) opened.middles[side] = &opened.words[(2 * side + 1) * halfSide];
  }
  return true;
}

void OpenRings::closeBefore(std::int32_t ring) {
  for (; first_ < std::min(ring, end()); ++first_) {
    Ring& closed = rings_[static_cast<std::size_t>(first_)];
    budget_.giveBack(closed.words.size() * sizeof(StripBits));
    closed = {};
  }
}

void OpenRings::occupy(const Strip& strip, StripBits pieces, std::size_t player) {
  StripBits* word = wordsAt(strip);
  for (std::size_t owner = player + 1; owner != 0; owner >>= 1, ++word) *word |= (owner & 1U) != 0 ? pieces : 0;
}

// By symmetry a piece's moves are the same when read as x places along a side and y rings outwards.
void OpenRings::attack(const Strip& strip, StripBits pieces, std::size_t player, std::span<const Square> moves,
                       std::int32_t innermost) {
  const std::size_t word = digits_ + player;
  const std::int32_t start = 64 * strip.index;
  // Moves are in row order, so the last has the piece's whole reach.
  if (std::max(-start, start + 64) + 2 * moves.back().y >= strip.ring) {
    for (const Square move : moves) attackNearCorner(strip, pieces, word, move, innermost);
    return;
  }
  const Strip from = strip;
  const std::size_t nextStrip = wordsPerStrip_;
  for (auto move = moves.rbegin(); move != moves.rend() && from.ring + move->y >= innermost; ++move) {
    addShifted(wordsAt({from.ring + move->y, from.side, from.index + (move->x >> 6)}) + word, nextStrip, pieces,
               move->x);
  }
}

void OpenRings::attackNearCorner(const Strip& strip, StripBits pieces, std::size_t word, Square move,
                                 std::int32_t innermost) {
  const Strip along{strip.ring + move.y, strip.side, strip.index + (move.x >> 6)};
  const std::int32_t start = 64 * strip.index + move.x;
  const StripBits staying =
      along.ring > 0 ? pieces & bitsBetween(along.firstPlace() - start, along.lastPlace() - start) : 0;
  if (staying != 0 && along.ring >= innermost) addShifted(wordsAt(along) + word, wordsPerStrip_, staying, move.x);
  forEachBit(pieces ^ staying, [&](int bit) {
    const Square square = strip.squareAt(bit) + turned(move, strip.side);
    const Strip target = Strip::around(square);
    if (target.ring >= innermost) wordsAt(target)[word] |= bitAt(target.bitOf(square));
  });
}

}  // namespace knightwalk
