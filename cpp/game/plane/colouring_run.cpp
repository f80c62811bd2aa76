#include "game/plane/colouring_run.hpp"

#include <algorithm>
#include <utility>

namespace knightwalk {
namespace {

/// This many steps, as `Colouring::costOfSquare` counts them, take a few milliseconds.
constexpr std::size_t stepsPerSlice = 1'000'000;
/// This is enough for the pixels of a picture that fills a large screen.
constexpr std::size_t drawingHeadroom = 12'000'000;

}  // namespace

ColouringRun::ColouringRun(PlaneRules given, const RunOptions& options)
    : PlaneRun(std::move(given), options, drawingHeadroom),
      numbering_(Numbering::of(rules().numbering)),
      game_(rules().pieces.front(), ownBudget()) {}

void ColouringRun::aimAt(std::int64_t rings) {
  goal_ = static_cast<std::int32_t>(std::min<std::int64_t>(rings, maxColouringRings));
  if (goal_ >= counted_) return;
  tallies_.clear();
  counted_ = -1;
}

RunState ColouringRun::state() const {
  if (counted_ == goal_) return RunState::settled;
  return isOutOfMemory_ && counted_ == settled() ? RunState::outOfMemory : RunState::running;
}

bool ColouringRun::advance() {
  for (std::size_t steps = 0; steps < stepsPerSlice && state() == RunState::running;) {
    const RingSides ring(numbering_, counted_ + 1);
    if (ring.ring() > settled() && !settle(ring)) {
      isOutOfMemory_ = true;
      break;
    }
    tallies_.resize(playersWithin_[static_cast<std::size_t>(++counted_)]);
    for (const Stretch& side : ring.all()) {
      count(side);
      steps += static_cast<std::size_t>(side.length) * game_.costOfSquare();
    }
  }
  return state() == RunState::running;
}

bool ColouringRun::settle(const RingSides& ring) {
  if (ring.ring() > covered_) {
    // The room doubles on its way to the goal, so a game that outgrows the budget still has its first rings to show.
    covered_ = goal_;
    while (covered_ / 2 >= std::max(ring.ring(), 16)) covered_ /= 2;
    if (!game_.cover(RingSides(numbering_, covered_).inside().bounds)) return false;
  }
  if (!std::ranges::all_of(ring.all(), [&](const Stretch& side) { return game_.take(side); })) return false;
  playersWithin_.push_back(game_.playerCount());
  return true;
}

void ColouringRun::count(const Stretch& side) {
  const bool lists = keeps(Keeping::terms);
  for (std::int32_t index = 0; index < side.length; ++index) {
    const Square square = side.squareAt(index);
    const std::int64_t number = side.number + index;
    const std::size_t player = *game_.rowFrom(square);
    Tally& tally = tallies_[player - 1];
    tally = {tally.squares + 1, number};
    if (lists && (rules().list == List::owners || player == listedPlayer())) {
      terms().add(square, rules().labelOf(number), static_cast<double>(number));
    }
  }
}

RunStatus ColouringRun::status() const {
  const std::int64_t squares = numbering_.countWithin(rings());
  return {state(), squares, squares};
}

Standings ColouringRun::standings() const {
  Standings standings{rings(), 0, {}};
  for (const Tally& tally : tallies_) standings.players.push_back({tally.squares, rules().labelOf(tally.last)});
  return standings;
}

std::vector<GameMilestone> ColouringRun::milestones() const {
  if (!keeps(Keeping::everything)) return {};
  const std::int64_t end = status().moves;
  std::vector<GameMilestone> milestones;
  for (std::int64_t move = 0;; move = std::min(end, GameMilestone::after(move))) {
    milestones.push_back({move, RingSides(numbering_, std::max(0, ringOfMove(move))).inside().bounds});
    if (move == end) return milestones;
  }
}

std::size_t ColouringRun::playersAround(std::int64_t move) const {
  const std::int32_t ring = ringOfMove(std::min(move, status().moves));
  return ring < 0 ? 0 : playersWithin_[static_cast<std::size_t>(ring)];
}

std::vector<std::uint16_t> ColouringRun::ownersIn(const Rect& area) const {
  const Grid grid{area};
  const Octagon board = RingSides(numbering_, rings()).inside();
  std::vector<std::uint16_t> owners(grid.size(), noSquare);
  for (std::int32_t y = area.low.y; y <= area.high.y; ++y) {
    const Rect row = board.row(y) & area;
    if (!row.empty()) std::copy_n(game_.rowFrom(row.low), row.width(), &owners[grid.indexOf(row.low)]);
  }
  return owners;
}

Landing ColouringRun::pieceOn(Square square) const {
  return landingOf(square, game_.ownerAt(square) - 1U, numbering_.numberAt(square));
}

std::optional<Landing> ColouringRun::latestPiece(std::int64_t move) const {
  const std::int64_t number = std::min(move, status().moves);
  return number < 1 ? std::nullopt : std::optional(pieceOn(numbering_.uncheckedSquareOf(number)));
}

std::vector<Landing> ColouringRun::ruledOutBy(Square square) const {
  if (game_.ownerAt(square) == 0) return {};
  std::vector<Landing> pieces(game_.ownerAt(square) - 1U, {.square = {}, .move = unbounded});
  for (const Square from : game_.attackersOf(square)) {
    const Landing piece = pieceOn(from);
    const auto index = static_cast<std::size_t>(piece.player - 1);
    if (index < pieces.size() && piece.move < pieces[index].move) pieces[index] = piece;
  }
  return pieces;
}

}  // namespace knightwalk
