#include "game/plane/placing_run.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace knightwalk {
namespace {

constexpr std::int64_t squaresPerSlice = 4'000'000;
constexpr int stripsListedPerSlice = 1024;
/// This is enough for the pixels of a picture that fills a large screen.
constexpr std::size_t drawingHeadroom = 12'000'000;

std::vector<PlacingPlayer> playersOf(const PlaneRules& rules) {
  std::vector<PlacingPlayer> players;
  for (const Piece& piece : leapersOf(rules)) players.push_back({piece, rules.fears[players.size()]});
  return players;
}

}  // namespace

PlacingRun::PlacingRun(PlaneRules given, const RunOptions& options)
    : PlaneRun(std::move(given), options, drawingHeadroom),
      game_(playersOf(rules()), ownBudget(), keeps(Keeping::everything) ? std::nullopt : std::optional(rules().rings)) {
  if (keeps(Keeping::board) || keeps(Keeping::everything)) tiles_.emplace(game_.playerCount(), ownBudget());
}

void PlacingRun::aimAt(std::int64_t rings) {
  goal_ = static_cast<std::int32_t>(
      std::min<std::int64_t>(rings, keeps(Keeping::everything) ? numberedEdge : rules().rings));
}

std::int32_t PlacingRun::settled() const {
  if (keeps(Keeping::terms)) return unlisted_.ring - 1;
  return tiles_ ? tiles_->lastRing() : game_.settled();
}

RunStatus PlacingRun::status() const {
  const PlacingTotals within = totals();
  return {state(), within.moves, squaresWithin(within.rings)};
}

Standings PlacingRun::standings() const {
  const PlacingTotals within = totals();
  Standings standings{within.rings, within.empty, {}};
  for (const Tally& tally : within.players) standings.players.push_back({tally.squares, rules().labelOf(tally.last)});
  return standings;
}

RunState PlacingRun::state() const {
  if (settled() >= goal_) return RunState::settled;
  const bool isStuck = tilesAreFull_ || (game_.isOutOfMemory() && settled() == game_.settled());
  return isStuck ? RunState::outOfMemory : RunState::running;
}

bool PlacingRun::advance() {
  if (tiles_ && tiles_->tidy()) return true;
  if (state() != RunState::running) return false;
  // Memory for the next ring's tiles is reserved first, or the game could use up the budget and leave none to store the
  // rings that it settles.
  tilesAreFull_ = tiles_ && !tiles_->reserve();
  if (tilesAreFull_) return false;
  if (settled() == game_.settled()) {
    game_.advance();
  } else if (tiles_) {
    storeRings();
  } else {
    listRings();
  }
  game_.forgetThrough(settled());
  return true;
}

void PlacingRun::storeRings() {
  const std::int64_t until = squaresWithin(settled()) + squaresPerSlice;
  while (settled() < std::min(goal_, game_.settled()) && squaresWithin(settled()) < until && tiles_->reserve()) {
    tiles_->append(game_.rings());
  }
}

void PlacingRun::listRings() {
  const std::size_t owner = listedPlayer();
  for (int strips = 0; strips < stripsListedPerSlice && settled() < std::min(goal_, game_.settled()); ++strips) {
    forEachBit(game_.rings().ownersOf(unlisted_).squaresOf(owner) & unlisted_.squares(), [&](int bit) {
      const Square square = unlisted_.squareAt(bit);
      terms().add(square, labelAt(square),
                  owner == 0 ? never : static_cast<double>(game_.moveOf(owner - 1, listed_++)));
    });
    unlisted_ = unlisted_.next();
  }
}

Owners PlacingRun::ownersOf(const Strip& strip) const {
  if (strip.ring <= tiles_->lastRing()) return tiles_->ownersOf(strip);
  return strip.ring < game_.rings().end() ? game_.rings().ownersOf(strip) : Owners{};
}

std::vector<std::uint8_t> PlacingRun::ownersIn(const Rect& area) const {
  const Grid squares{area};
  const Grid places{area >> OwnerTiles::tileShift};
  std::vector<std::uint8_t> owners(squares.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Square place = places.cellAt(i);
    const OwnerTiles::Tile& tile = tiles_->tileAt(place);
    const bool isUpright = OwnerTiles::isUpright(place);
    const Rect part = area & OwnerTiles::squaresOf(place);
    const Rect lines = isUpright ? transposed(part) : part;
    for (std::int32_t y = lines.low.y; y <= lines.high.y; ++y) {
      const Owners line = tile.line(y & 63);
      for (std::int32_t x = lines.low.x; x <= lines.high.x; ++x) {
        owners[squares.indexOf(isUpright ? Square{y, x} : Square{x, y})] = static_cast<std::uint8_t>(line.at(x & 63));
      }
    }
  }
  return owners;
}

std::int64_t PlacingRun::piecesUpTo(std::size_t player, std::int64_t move) const {
  const std::int64_t first = game_.moveOf(player, 0);
  const auto players = static_cast<std::int64_t>(game_.playerCount());
  return move < first ? 0 : std::min((move - first) / players + 1, game_.tally(player).squares);
}

std::optional<Placement> PlacingRun::latestPiece(std::size_t player, std::int64_t move) const {
  const std::int64_t earlier = piecesUpTo(player, move) - 1;
  if (earlier < 0) return std::nullopt;
  const std::int32_t ring = game_.ringOfPiece(player, earlier);
  std::int64_t toSkip = earlier - game_.tallyBefore(player, ring).squares;
  for (Strip strip = Strip::firstOf(ring);; strip = strip.next()) {
    StripBits pieces = piecesOf(player, strip);
    if (toSkip >= std::popcount(pieces)) {
      toSkip -= std::popcount(pieces);
      continue;
    }
    for (; toSkip > 0; --toSkip) pieces &= pieces - 1;
    return Placement{strip.squareAt(std::countr_zero(pieces)), player, game_.moveOf(player, earlier)};
  }
}

GameMilestone PlacingRun::milestoneAt(std::int64_t move) const {
  std::int32_t fastest = 0;
  for (std::size_t player = 0; player < game_.playerCount(); ++player) {
    const std::int64_t pieces = piecesUpTo(player, move);
    const std::int32_t ring = pieces == 0 ? 0 : game_.ringOfPiece(player, pieces - 1);
    fastest = std::max(fastest, ring);
  }
  return {move, Rect::around({}, fastest)};
}

std::vector<GameMilestone> PlacingRun::milestones() const {
  const std::int64_t end = totals().moves;
  std::vector<GameMilestone> milestones;
  for (std::int64_t move = 0;; move = GameMilestone::after(move)) {
    milestones.push_back(milestoneAt(std::min(move, end)));
    if (move >= end) return milestones;
  }
}

std::optional<Placement> PlacingRun::latestPiece(std::int64_t move) const {
  std::int64_t played = 0;
  for (std::size_t player = 0; player < game_.playerCount(); ++player) played += piecesUpTo(player, move);
  if (played == 0) return {};
  const auto mover = static_cast<std::size_t>((played - 1) % static_cast<std::int64_t>(game_.playerCount()));
  return latestPiece(mover, played);
}

}  // namespace knightwalk
