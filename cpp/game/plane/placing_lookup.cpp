#include "game/plane/placing_lookup.hpp"

#include <algorithm>
#include <bit>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

constexpr std::int64_t workPerSlice = 50'000;

bool isBefore(const Strip& a, const Strip& b) { return a.side != b.side ? a.side < b.side : a.index < b.index; }

}  // namespace

std::int64_t PlacingLookup::moveAt(std::size_t player, Square square) {
  const Placing& game = run_.game();
  const Strip strip = Strip::around(square);
  // Counts are made only where the player has been, so that they stay true if the game goes on between calls.
  const Tally placed = game.tally(player);
  if (placed.last < spiralNumberAt(square)) return game.moveOf(player, placed.squares);

  Count& count = counts_[(static_cast<std::size_t>(strip.ring) * game.playerCount() + player) % countSlots];
  // A cached count can be moved backwards only within one side of its ring. Otherwise counting restarts at the ring's
  // first strip.
  if (count.strip.ring != strip.ring || count.player != player || count.strip.side > strip.side) {
    count = {Strip::firstOf(strip.ring), player, game.tallyBefore(player, strip.ring).squares};
  }
  for (; isBefore(count.strip, strip); count.strip = count.strip.next(), ++work_) {
    count.pieces += std::popcount(run_.piecesOf(player, count.strip));
  }
  for (; count.strip != strip; ++work_) {
    --count.strip.index;
    count.pieces -= std::popcount(run_.piecesOf(player, count.strip));
  }
  const StripBits earlier = run_.piecesOf(player, strip) & (bitAt(strip.bitOf(square)) - 1);
  return game.moveOf(player, count.pieces + std::popcount(earlier));
}

bool PlacingLookup::owns(std::size_t player, Square square) {
  ++work_;
  const Strip strip = Strip::around(square);
  return run_.ownersOf(strip).at(strip.bitOf(square)) == player + 1;
}

std::optional<Placement> PlacingLookup::pieceAt(Square square) {
  const Strip strip = Strip::around(square);
  const std::size_t owner = run_.ownersOf(strip).at(strip.bitOf(square));
  if (owner == 0) return std::nullopt;
  return Placement{square, owner - 1, moveAt(owner - 1, square)};
}

std::vector<Placement> PlacingLookup::attackersOf(std::size_t player, Square square) {
  const std::int64_t passed = moveAt(player, square);
  std::vector<Placement> keepers;
  forEachBit(run_.game().player(player).fears, [&](int bit) {
    const auto feared = static_cast<std::size_t>(bit);
    for (const Square move : run_.game().player(feared).piece.moves()) {
      if (!owns(feared, square + move)) continue;
      const std::int64_t placed = moveAt(feared, square + move);
      if (placed >= passed) continue;
      keepers.insert(std::ranges::upper_bound(keepers, placed, {}, &Placement::move), {square + move, feared, placed});
    }
  });
  return keepers;
}

double PlacingLookup::firstAttack(std::size_t player, Square square) {
  // A player places its pieces in the order of their numbers.
  std::optional<Square> first;
  for (const Square move : run_.game().player(player).piece.moves()) {
    const Square source = square + move;
    if ((!first || spiralNumberAt(source) < spiralNumberAt(*first)) && owns(player, source)) first = source;
  }
  return first ? static_cast<double>(moveAt(player, *first)) : never;
}

PlacingCloseUp::PlacingCloseUp(const PlacingRun& run, const Rect& area)
    : CloseUp(area),
      run_(run),
      lookup_(run),
      keptOff_(grid().size() * run.game().playerCount()),
      attacked_(keptOff_.size()) {}

bool PlacingCloseUp::advance() {
  const Placing& game = run_.game();
  const std::size_t size = grid().size();
  for (const std::int64_t until = lookup_.work() + workPerSlice; next_ < size && lookup_.work() < until; ++next_) {
    const Square square = grid().cellAt(next_);
    if (const std::optional<Placement> piece = lookup_.pieceAt(square)) take(square, piece->player, piece->move);
    for (std::size_t player = 0; player < game.playerCount(); ++player) {
      attacked_[player * size + next_] = lookup_.firstAttack(player, square);
    }
    for (std::size_t player = 0; player < game.playerCount(); ++player) {
      double first = never;
      forEachBit(game.player(player).fears, [&](int feared) {
        first = std::min(first, attacked_[static_cast<std::size_t>(feared) * size + next_]);
      });
      keptOff_[player * size + next_] = first;
    }
  }
  return next_ < size;
}

}  // namespace knightwalk
