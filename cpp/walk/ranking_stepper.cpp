#include "walk/ranking_stepper.hpp"

#include <algorithm>
#include <bit>

namespace knightwalk {
namespace {

/// A key's low bits hold the index of its move's bit, so that the least key also says which move to make.
constexpr int indexBits = 6;

std::size_t lowestBit(std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }
std::int64_t withBit(std::int64_t key, std::size_t bit) { return key << indexBits | static_cast<std::int64_t>(bit); }
std::size_t bitIn(std::int64_t key) { return static_cast<std::size_t>(key) % 64; }

}  // namespace

RankingStepper::RankingStepper(const Rules& rules, int cellShift, MemoryBudget& budget)
    : rules_(rules),
      cellShift_(cellShift),
      usesStencil_(rules.piece.reach() <= Stencil::widestReach),
      stencil_(rules.piece),
      pick_(pickFor(rules)),
      sieve_(factorises(rules.choice) ? std::make_unique<DivisorSieve>(budget) : nullptr) {
  const std::span<const Square> moves = rules.piece.moves();
  for (std::size_t code = 0; code < moves.size(); ++code) {
    const std::size_t bit = usesStencil_ ? stencil_.bitOf(moves[code]) : code;
    bitByCode_[code] = static_cast<std::uint8_t>(bit);
    codeByBit_[bit] = static_cast<std::uint8_t>(code);
    moveByBit_[bit] = moves[code];
  }
}

template <ChoiceId choice>
RankingStepper::Pick RankingStepper::pickNearestOn(Lattice lattice) {
  return lattice.isHexagonal() ? &RankingStepper::pickNearest<choice, true>
                               : &RankingStepper::pickNearest<choice, false>;
}

RankingStepper::Pick RankingStepper::pickFor(const Rules& rules) {
  switch (rules.choice) {
    case ChoiceId::lowest:
      break;
    case ChoiceId::euclidean:
      return pickNearestOn<ChoiceId::euclidean>(rules.numbering.lattice());
    case ChoiceId::taxicab:
      return pickNearestOn<ChoiceId::taxicab>(rules.numbering.lattice());
    case ChoiceId::chebyshev:
      return pickNearestOn<ChoiceId::chebyshev>(rules.numbering.lattice());
    case ChoiceId::primes:
    case ChoiceId::divisors:
      return &RankingStepper::pickByDivisors;
  }
  switch (rules.numbering.id) {
    case NumberingId::spiral:
      break;
    case NumberingId::diamond:
      return &RankingStepper::pickLowest<diamondNumberAt>;
    case NumberingId::halfPlane:
      return &RankingStepper::pickLowest<halfPlaneNumberAt>;
    case NumberingId::diagonal:
      return &RankingStepper::pickLowest<diagonalNumberAt>;
    case NumberingId::zigzag:
      return &RankingStepper::pickLowest<zigzagNumberAt>;
    case NumberingId::shells:
      return &RankingStepper::pickLowest<shellsNumberAt>;
    case NumberingId::snake:
      return &RankingStepper::pickLowest<snakeNumberAt>;
    case NumberingId::hexagonal:
      return &RankingStepper::pickLowest<hexagonalNumberAt>;
  }
  return &RankingStepper::pickLowest<spiralNumberAt>;
}

Stepper::Steps RankingStepper::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  const std::int32_t reach = rules_.piece.reach();
  const Region interior = rules_.board.grown(-reach);
  Square at = from;
  std::int64_t largest = 0;
  std::size_t made = 0;
  const auto makeMove = [&](std::uint64_t free) {
    const std::size_t bit = (this->*pick_)(at.x, at.y, free);
    codes[made++] = codeByBit_[bit];
    at = at + moveByBit_[bit];
    largest = std::max(largest, rules_.numbering.numberAt(at));
    return bit;
  };
  while (made < codes.size()) {
    const Region inTile = interior & SquareSet::tileAround(at).grown(-reach);
    if (SquareSet::Bits* const tile = usesStencil_ && inTile.contains(at) ? taken.cachedTile(at) : nullptr) {
      Stencil::Window window = stencil_.around(at, *tile);
      do {
        const std::uint64_t free = Stencil::enter(window);
        if (free == 0) return {made, at, largest};
        window = Stencil::moved(window, makeMove(free));
      } while (made < codes.size() && inTile.contains(at));
    } else {
      const bool isClearOfEdge = rules_.numbering.lattice().ringOf(at) + reach <= numberedEdge;
      const std::uint64_t free = isClearOfEdge ? freeAround(at, taken) : 0;
      if (free == 0 || taken.exhausted()) break;
      makeMove(free);
    }
    taken.insert(at >> cellShift_);
  }
  return {made, at, largest};
}

std::uint64_t RankingStepper::freeAround(Square at, SquareSet& taken) const {
  const std::span<const Square> moves = rules_.piece.moves();
  std::uint64_t free = 0;
  for (std::size_t code = 0; code < moves.size(); ++code) {
    const Square square = at + moves[code];
    if (rules_.board.contains(square)) free |= std::uint64_t{!taken.contains(square >> cellShift_)} << bitByCode_[code];
  }
  return free;
}

template <std::int64_t (*numberAt)(Square)>
std::size_t RankingStepper::pickLowest(std::int32_t x, std::int32_t y, std::uint64_t free) {
  const Square at{x, y};
  std::int64_t least = INT64_MAX;
  for (; free != 0; free &= free - 1) {
    least = std::min(least, withBit(numberAt(at + moveByBit_[lowestBit(free)]), lowestBit(free)));
  }
  return bitIn(least);
}

template <ChoiceId choice, bool isHexagonal>
std::size_t RankingStepper::pickNearest(std::int32_t x, std::int32_t y, std::uint64_t free) {
  const Square at{x, y};
  // Measured from the piece's own square, a squared length is within ±2^37, and any other measure within ±2^11.
  constexpr int measureShift = choice == ChoiceId::euclidean ? 0 : 38;
  constexpr Lattice lattice = isHexagonal ? Lattice::hexagonal() : Lattice::square();
  const auto rankOf = [&](Square square) { return rankUnder(choice, lattice, {square.x, square.y, 0}, 0); };
  const auto numberBy = [&](std::size_t bit) { return rules_.numbering.numberAt(at + moveByBit_[bit]); };
  const Rank here = rankOf(at);
  std::int64_t least = INT64_MAX;
  for (; free != 0; free &= free - 1) {
    const Rank rank = rankOf(at + moveByBit_[lowestBit(free)]);
    const std::int64_t key =
        withBit(((rank.measure - here.measure) << measureShift) + rank.tieBreak - here.tieBreak, lowestBit(free));
    // A tie goes to the lower number. `least` has the earlier bit, so `min` alone would always keep it.
    if (key >> indexBits == least >> indexBits && numberBy(bitIn(key)) < numberBy(bitIn(least))) least = key;
    least = std::min(least, key);
  }
  return bitIn(least);
}

std::size_t RankingStepper::pickByDivisors(std::int32_t x, std::int32_t y, std::uint64_t free) {
  const Square at{x, y};
  // The numbers in reach are within ±2^40 of the piece's own.
  constexpr int measureShift = 41;
  const bool countsAll = rules_.choice == ChoiceId::divisors;
  const std::int64_t here = rules_.numbering.numberAt(at);
  std::int64_t least = INT64_MAX;
  for (; free != 0; free &= free - 1) {
    const Square square = at + moveByBit_[lowestBit(free)];
    const std::int64_t number = rules_.numbering.numberAt(square);
    const auto keyWith = [&](std::int64_t measure) {
      return withBit((measure << measureShift) + number - here, lowestBit(free));
    };
    const std::int32_t divisors = sieve_->divisorsOf(number);
    if (divisors != 0) {
      least = std::min(least, keyWith(countsAll ? divisors : std::int32_t{divisors != 2}));
    } else if (keyWith(countsAll && number > 1 ? 2 : 0) < least) {
      // The sieve has no count for this number. It is factorised only because it could win if it were prime.
      least = std::min(least, keyWith(rules_.rankOf(square).measure));
    }
  }
  return bitIn(least);
}

}  // namespace knightwalk
