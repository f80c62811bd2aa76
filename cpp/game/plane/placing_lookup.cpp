#include "game/plane/placing_lookup.hpp"

#include <algorithm>
#include <bit>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

constexpr std::int64_t workPerSlice = 50'000;

}  // namespace

std::int64_t PlacingLookup::moveAt(std::size_t player, Square square) {
  const Placing& game = run_.game();
  const RingTallies& tallies = game.talliesOf(player);
  const std::int64_t number = game.numbering().numberAt(square);
  // Counts are made only where the player has been, so that they stay true if the game goes on between calls.
  if (tallies.total.last < number) return game.moveOf(player, tallies.total.squares);

  const std::int32_t ring = game.numbering().ringOf(square);
  RingSides& sides = sides_[static_cast<std::size_t>(ring) % sideSlots];
  if (sides.ring() != ring) sides = RingSides(game.numbering(), ring);
  Count& count = counts_[(static_cast<std::size_t>(ring) * game.playerCount() + player) % countSlots];
  if (count.ring != ring || count.player != player) {
    count = {ring, sides.firstNumber(), player, tallies.before(ring).squares};
  }
  const int sign = number < count.number ? -1 : 1;
  sides.forEachStretch(std::min(number, count.number), std::max(number, count.number), [&](const Stretch& stretch) {
    count.pieces += std::int64_t{sign} * std::popcount(run_.piecesOf(player, stretch));
    ++work_;
  });
  count.number = number;
  return game.moveOf(player, count.pieces);
}

std::size_t PlacingLookup::ownerAt(Square square) {
  ++work_;
  const Numbering& numbering = run_.game().numbering();
  if (!numbering.has(square)) return 0;
  return run_.ownersOf({square, {1, 0}, numbering.numberAt(square), 1}).at(0);
}

std::optional<Placement> PlacingLookup::pieceAt(Square square) {
  const std::size_t owner = ownerAt(square);
  if (owner == 0) return std::nullopt;
  return Placement{square, owner - 1, moveAt(owner - 1, square)};
}

std::vector<Placement> PlacingLookup::attackersOf(std::size_t player, Square square) {
  const Placing& game = run_.game();
  if (!game.numbering().has(square)) return {};
  const std::int64_t passed = moveAt(player, square);
  std::vector<Placement> keepers;
  const auto add = [&](const Placement& piece) {
    const auto later = std::ranges::lower_bound(keepers, piece.move, {}, &Placement::move);
    // One piece may attack a square both by a leap and by a ride.
    if (piece.move < passed && (later == keepers.end() || later->move != piece.move)) keepers.insert(later, piece);
  };
  forEachBit(game.rules().fears[player], [&](int bit) {
    const auto feared = static_cast<std::size_t>(bit);
    for (const Square leap : game.rules().pieces[feared].leaps()) {
      if (ownerAt(square - leap) == feared + 1) add({square - leap, feared, moveAt(feared, square - leap)});
    }
    for (const RideLines& lines : game.ridesOf(feared)) {
      if (const auto rider = lines.firstAttacker(square)) add({rider->square, feared, rider->move});
    }
  });
  return keepers;
}

double PlacingLookup::firstAttack(std::size_t player, Square square) {
  const Placing& game = run_.game();
  const Numbering& numbering = game.numbering();
  if (!numbering.has(square)) return never;
  // A player places its pieces in the order of their numbers.
  std::optional<Square> first;
  for (const Square leap : game.rules().pieces[player].leaps()) {
    const Square source = square - leap;
    if (ownerAt(source) == player + 1 && (!first || numbering.numberAt(source) < numbering.numberAt(*first))) {
      first = source;
    }
  }
  double move = first ? static_cast<double>(moveAt(player, *first)) : never;
  for (const RideLines& lines : game.ridesOf(player)) {
    if (const auto rider = lines.firstAttacker(square)) move = std::min(move, static_cast<double>(rider->move));
    ++work_;
  }
  return move;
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
      forEachBit(game.rules().fears[player], [&](int feared) {
        first = std::min(first, attacked_[static_cast<std::size_t>(feared) * size + next_]);
      });
      keptOff_[player * size + next_] = first;
    }
  }
  return next_ < size;
}

}  // namespace knightwalk
