#include "walk/spiral_stepper.hpp"

#include <algorithm>

#include "board/numbering.hpp"

namespace knightwalk {

static_assert(SquareSet::tileSide <= PackedPosition::most);

SpiralStepper::SpiralStepper(const Piece& piece, const Rect& board)
    : moves_(piece.moves()),
      reach_(piece.reach()),
      stencil_(piece),
      interior_(board.grown(-reach_)),
      search_(piece, board) {
  constexpr std::array byStencil{&SpiralStepper::loop<Finder::right>, &SpiralStepper::loop<Finder::top>,
                                 &SpiralStepper::loop<Finder::left>, &SpiralStepper::loop<Finder::bottom>};
  const bool isShort = reach_ <= Stencil::widestReach;
  for (std::size_t side = 0; side < spiralSides; ++side) {
    sides_[side].loop = isShort ? byStencil[side] : &SpiralStepper::loop<Finder::inOrder>;
    for (std::size_t rank = 0; rank < moves_.size(); ++rank) {
      const auto [move, outwards, code] = search_.order().on(side)[rank];
      sides_[side].changes[isShort ? stencil_.bitOf(move) : rank] = PackedPosition::changeBy(moves_[rank], code);
      sides_[side].indexSteps[rank] = static_cast<std::uint32_t>(move.y * SquareSet::tileSide + move.x);
    }
  }
}

SpiralStepper::Steps SpiralStepper::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  Steps whole{0, from, 0};
  while (whole.moves < codes.size()) {
    const Steps part = makeSomeMoves(whole.end, taken, codes.subspan(whole.moves));
    if (part.moves == 0) break;
    whole = whole.then(part);
  }
  return whole;
}

inline SpiralStepper::Steps SpiralStepper::makeSomeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  const std::size_t side = sideOf(from);
  const Square at = upright(from, side);
  const std::int32_t clearance = search_.order().clearanceAt(from);
  const Rect inTile = SquareSet::tileAround(from).grown(-reach_) & interior_;
  if (clearance >= 0 && inTile.contains(from)) {
    // The rectangle must fit between the diagonals. Walks mostly run along a side, so it is wide and shallow.
    const std::int32_t innermost = at.y - std::min(clearance, clearance / 8 + reach_);
    const std::int32_t halfWidth = search_.order().clearanceAt({0, at.y}) - (at.y - innermost);
    const Rect clearOfDiagonals{{-halfWidth, innermost}, {halfWidth, numberedEdge}};
    const Steps quick = moveInTile(from, side, upright(inTile, side) & clearOfDiagonals, taken, codes);
    if (quick.moves > 0) return quick;
  }
  // The band along a diagonal or a tile's edge, where the inner loop cannot run, is a few moves wide.
  constexpr std::size_t slowMoves = 4;
  return search_.makeMoves(from, taken, codes.first(std::min(codes.size(), slowMoves)));
}

inline SpiralStepper::Steps SpiralStepper::moveInTile(Square from, std::size_t side, const Rect& area, SquareSet& taken,
                                                      std::span<std::uint8_t> codes) const {
  SquareSet::Bits* const tile = taken.cachedTile(from);
  if (tile == nullptr) return {};
  const PackedPosition start(upright(from, side), area, codes.size());
  Progress progress{start, start};
  const std::size_t made = (this->*sides_[side].loop)(sides_[side], from, *tile, codes.data(), progress);
  const auto squareAt = [&](PackedPosition position) { return upright(area.low + position.offset(), side); };
  SquareSet::insert(*tile, SquareSet::bitOf(squareAt(progress.at)));
  return {made, squareAt(progress.at), spiralNumberAt(squareAt(progress.highest))};
}

template <SpiralStepper::Finder finder>
std::size_t SpiralStepper::loop(const Side& anySide, Square from, SquareSet::Bits& tile, std::uint8_t* codes,
                                Progress& progress) const {
  const Side& side = finder == Finder::inOrder ? anySide : sides_[static_cast<std::size_t>(finder) % spiralSides];
  Stencil::Window window = stencil_.around(from, tile);
  std::uint32_t bit = SquareSet::bitOf(from);
  auto [at, highest] = progress;
  std::uint8_t* code = codes;
  do {
    std::size_t option = 0;
    if (finder == Finder::inOrder) {
      SquareSet::insert(tile, bit);
      const std::size_t count = moves_.size();
      while (option < count && SquareSet::contains(tile, bit + side.indexSteps[option])) ++option;
      if (option == count) break;
      bit += side.indexSteps[option];
    } else {
      const std::uint64_t free = Stencil::enter(window);
      if (free == 0) break;
      option = lowestInStencil(free, static_cast<std::size_t>(finder));
      window = Stencil::moved(window, option);
    }
    const PackedPosition::Change change = side.changes[option];
    at.apply(change);
    *code++ = static_cast<std::uint8_t>(change);
    highest = std::max(highest, at);
  } while (at.mayMove());
  progress = {at, highest};
  return static_cast<std::size_t>(code - codes);
}

}  // namespace knightwalk
