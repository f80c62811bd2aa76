#include "game/plane/placing_run.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "game/plane/plain_placing.hpp"
#include "game/plane/spiral_placing.hpp"

namespace knightwalk {
namespace {

constexpr std::int64_t squaresPerSlice = 4'000'000;
constexpr std::int64_t squaresListedPerSlice = 65'536;
/// This is enough for the pixels of a picture that fills a large screen.
constexpr std::size_t drawingHeadroom = 12'000'000;

/// A run that keeps everything can be taken past its rules' rings, unless it has a rider. A rider may run so far ahead
/// that only retiring it, which needs a last ring, lets the others finish.
std::optional<std::int32_t> lastRingOf(const PlaneRules& rules, bool keepsEverything) {
  const bool hasRider = std::ranges::any_of(rules.pieces, [](const Attacks& piece) { return !piece.rides().empty(); });
  return keepsEverything && !hasRider ? std::nullopt : std::optional(rules.rings);
}

std::unique_ptr<Placing> engineFor(const PlaneRules& rules, MemoryBudget& budget,
                                   std::optional<std::int32_t> lastRing) {
  if (SpiralPlacing::suits(rules)) return std::make_unique<SpiralPlacing>(rules, budget, lastRing);
  return std::make_unique<PlainPlacing>(rules, budget, lastRing);
}

}  // namespace

PlacingRun::PlacingRun(PlaneRules given, const RunOptions& options)
    : PlaneRun(std::move(given), options, drawingHeadroom),
      game_(engineFor(rules(), ownBudget(), lastRingOf(rules(), keeps(Keeping::everything)))),
      listing_(game_->numbering(), 0),
      listed_(game_->playerCount()) {
  if (keeps(Keeping::board) || keeps(Keeping::everything)) {
    tiles_.emplace(game_->numbering(), game_->playerCount(), ownBudget());
  }
}

void PlacingRun::aimAt(std::int64_t rings) {
  goal_ = static_cast<std::int32_t>(
      std::min<std::int64_t>(rings, lastRingOf(rules(), keeps(Keeping::everything)).value_or(numberedEdge)));
}

std::int32_t PlacingRun::settled() const {
  if (keeps(Keeping::terms)) return listing_.ring() - 1;
  return tiles_ ? tiles_->lastRing() : game_->settled();
}

RunStatus PlacingRun::status() const {
  const PlacingTotals within = totals();
  return {state(), within.moves, game_->numbering().countWithin(within.rings)};
}

Standings PlacingRun::standings() const {
  const PlacingTotals within = totals();
  Standings standings{within.rings, within.empty, {}};
  for (const Tally& tally : within.players) standings.players.push_back({tally.squares, rules().labelOf(tally.last)});
  return standings;
}

RunState PlacingRun::state() const {
  if (settled() >= goal_) return RunState::settled;
  if (tilesAreFull_) return RunState::outOfMemory;
  return settled() == game_->settled() ? game_->obstacle().value_or(RunState::running) : RunState::running;
}

bool PlacingRun::advance() {
  if (tiles_ && tiles_->tidy()) return true;
  if (state() != RunState::running) return false;
  // Memory for the next ring's tiles is reserved first, or the game could use up the budget and leave none to store the
  // rings that it settles.
  tilesAreFull_ = tiles_ && !tiles_->reserve();
  if (tilesAreFull_) return false;
  if (settled() == game_->settled()) {
    game_->advance();
  } else if (tiles_) {
    storeRings();
  } else {
    listRings();
  }
  game_->forgetThrough(settled());
  return true;
}

void PlacingRun::storeRings() {
  const auto stored = [&] { return game_->numbering().countWithin(settled()); };
  const std::int64_t until = stored() + squaresPerSlice;
  while (settled() < std::min(goal_, game_->settled()) && stored() < until && tiles_->reserve()) {
    game_->copyNextRing(*tiles_);
    tiles_->endRing();
  }
}

void PlacingRun::listRings() {
  const std::int64_t until = unlisted_ + squaresListedPerSlice;
  while (unlisted_ < until && settled() < std::min(goal_, game_->settled())) {
    listing_.forEachStretch(unlisted_, until, [&](const Stretch& stretch) { list(stretch); });
    if (unlisted_ > game_->numbering().countWithin(listing_.ring())) {
      listing_ = RingSides(game_->numbering(), listing_.ring() + 1);
    }
  }
}

void PlacingRun::list(const Stretch& stretch) {
  const Owners owners = game_->ownersOf(stretch);
  const StripBits wanted = rules().list == List::squares ? owners.squaresOf(listedPlayer()) : ~StripBits{0};
  forEachBit(wanted & bitsBetween(0, stretch.length - 1), [&](int bit) {
    const std::size_t owner = owners.at(bit);
    terms().add(stretch.squareAt(bit), rules().labelOf(stretch.number + bit),
                owner == 0 ? never : static_cast<double>(game_->moveOf(owner - 1, listed_[owner - 1]++)));
  });
  unlisted_ += stretch.length;
}

Owners PlacingRun::ownersOf(const Stretch& stretch) const {
  const bool isStored = game_->numbering().ringOf(stretch.first) <= tiles_->lastRing();
  return isStored ? tiles_->ownersOf(stretch) : game_->ownersOf(stretch);
}

std::vector<std::uint8_t> PlacingRun::ownersIn(const Rect& area) const {
  const Grid squares{area};
  const Octagon board = RingSides(game_->numbering(), totals().rings).inside() & Octagon::of(area);
  const Grid places{board.bounds >> OwnerTiles::tileShift};
  std::vector<std::uint8_t> owners(squares.size(), noSquare);
  for (std::size_t i = 0; i < places.size() && !board.empty(); ++i) {
    const Square place = places.cellAt(i);
    const Grid tile{OwnerTiles::squaresOf(place)};
    const auto unpacked = tiles_->unpack(place);
    const Octagon part = board & Octagon::of(tile.cells);
    for (std::int32_t y = part.bounds.low.y; y <= part.bounds.high.y; ++y) {
      const Rect row = part.row(y);
      if (!row.empty()) std::copy_n(&unpacked[tile.indexOf(row.low)], row.width(), &owners[squares.indexOf(row.low)]);
    }
  }
  return owners;
}

std::int64_t PlacingRun::piecesUpTo(std::size_t player, std::int64_t move) const {
  const std::int64_t first = game_->moveOf(player, 0);
  const auto players = static_cast<std::int64_t>(game_->playerCount());
  return move < first ? 0 : std::min((move - first) / players + 1, game_->talliesOf(player).total.squares);
}

std::optional<Placement> PlacingRun::latestPiece(std::size_t player, std::int64_t move) const {
  const std::int64_t earlier = piecesUpTo(player, move) - 1;
  if (earlier < 0) return std::nullopt;
  const RingTallies& tallies = game_->talliesOf(player);
  const std::int32_t ring = tallies.ringOfPiece(earlier);
  std::int64_t toSkip = earlier - tallies.before(ring).squares;
  Placement piece{{}, player, game_->moveOf(player, earlier)};
  RingSides(game_->numbering(), ring).forEachStretch(0, unbounded, [&](const Stretch& stretch) {
    StripBits pieces = toSkip < 0 ? 0 : piecesOf(player, stretch);
    const int count = std::popcount(pieces);
    if (toSkip >= 0 && toSkip < count) {
      for (int skipped = 0; skipped < toSkip; ++skipped) takeLowest(pieces);
      piece.square = stretch.squareAt(std::countr_zero(pieces));
    }
    toSkip -= count;
  });
  return piece;
}

GameMilestone PlacingRun::milestoneAt(std::int64_t move) const {
  std::int32_t fastest = 0;
  for (std::size_t player = 0; player < game_->playerCount(); ++player) {
    const std::int64_t pieces = piecesUpTo(player, move);
    const std::int32_t ring = pieces == 0 ? 0 : game_->talliesOf(player).ringOfPiece(pieces - 1);
    fastest = std::max(fastest, ring);
  }
  return {move, game_->numbering().boundsWithin(fastest)};
}

std::vector<GameMilestone> PlacingRun::milestones() const {
  if (!keeps(Keeping::everything)) return {};
  const std::int64_t end = totals().moves;
  std::vector<GameMilestone> milestones;
  for (std::int64_t move = 0;; move = GameMilestone::after(move)) {
    milestones.push_back(milestoneAt(std::min(move, end)));
    if (move >= end) return milestones;
  }
}

std::optional<Placement> PlacingRun::latestPiece(std::int64_t move) const {
  std::int64_t played = 0;
  for (std::size_t player = 0; player < game_->playerCount(); ++player) {
    played = std::max(played, game_->moveOf(player, piecesUpTo(player, move) - 1));
  }
  // A retired player's moves are never played.
  if (played == 0 || played < std::min(move, totals().moves)) return {};
  const auto mover = static_cast<std::size_t>((played - 1) % static_cast<std::int64_t>(game_->playerCount()));
  return latestPiece(mover, played);
}

}  // namespace knightwalk
