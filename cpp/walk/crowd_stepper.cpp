#include "walk/crowd_stepper.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace knightwalk {
namespace {

/// The gap between the keys of two ranks. Every square's number is below it, and so only breaks ties.
constexpr std::int64_t keyStep = std::int64_t{1} << 53;
constexpr std::int64_t ruledOut = (Piece::maxMoves + 1) * keyStep;

}  // namespace

std::unique_ptr<CrowdStepper> CrowdStepper::of(const Rules& rules) {
  // A stencil cannot tell a blocked square from a visited one.
  const bool fitsStencil = rules.piece.reach() <= Stencil::widestReach && rules.blocked.empty();
  if (!fitsStencil || !rules.customRule->usesOnlyCrowd()) return nullptr;
  auto stepper = std::make_unique<CrowdStepper>(rules);
  return stepper->rankCrowds() ? std::move(stepper) : nullptr;
}

CrowdStepper::CrowdStepper(const Rules& rules) : rules_(rules), stencil_(rules.piece) {}

bool CrowdStepper::rankCrowds() {
  const std::size_t moves = rules_.piece.moves().size();
  // The square that the piece is leaving always counts towards a candidate's crowd, and is never free.
  std::vector<Score> scores(moves);
  WorkMeter meter;
  for (std::size_t free = 0; free < moves; ++free) {
    const Variables variables{.crowd = static_cast<std::int64_t>(moves - free)};
    if (rules_.customRule->score(variables, meter, scores[free]) || meter.endsSlice()) return false;
  }
  for (std::size_t free = 0; free < moves; ++free) {
    const auto isBetter = [&](const Score& other) { return other.isAllowed && other.beats(scores[free]); };
    keys_[free] = scores[free].isAllowed ? std::ranges::count_if(scores, isBetter) * keyStep : ruledOut;
  }
  return true;
}

Stepper::Steps CrowdStepper::makeMoves(Square from, SquareSet& taken, std::span<std::uint8_t> codes) {
  const Region area = (rules_.board & SquareSet::tileAround(from)).grown(-2 * rules_.piece.reach());
  Steps made{0, from, 0};
  SquareSet::Bits* const tile = taken.cachedTile(from);
  if (!area.contains(from) || tile == nullptr) return made;
  Stencil::Window window = stencil_.around(from, *tile);
  while (made.moves < codes.size() && area.contains(made.end)) {
    std::int64_t least = ruledOut;
    std::size_t best = 0;
    for (std::uint64_t free = Stencil::freeIn(window); free != 0; free &= free - 1) {
      const auto bit = static_cast<std::size_t>(std::countr_zero(free));
      const auto freeBeyond = static_cast<std::size_t>(std::popcount(Stencil::freeIn(Stencil::moved(window, bit))));
      const std::int64_t key = keys_[freeBeyond] + rules_.numbering.numberAt(made.end + stencil_.moveAt(bit));
      best = key < least ? bit : best;
      least = std::min(least, key);
    }
    if (least == ruledOut) break;
    window = Stencil::moved(window, best);
    Stencil::mark(window);
    codes[made.moves] = stencil_.codeAt(best);
    made = made.then({1, made.end + stencil_.moveAt(best), least % keyStep});
  }
  return made;
}

}  // namespace knightwalk
