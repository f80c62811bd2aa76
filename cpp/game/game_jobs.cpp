#include "game/game_jobs.hpp"

#include <cassert>

#include "game/placing_lookup.hpp"

namespace knightwalk {
namespace {

/// Enough to draw a picture that fills a large screen: its pixels, and for a leaping game its sums too.
constexpr std::size_t placingHeadroom = 12'000'000;
constexpr std::size_t leapingHeadroom = 64'000'000;
/// Enough that a message costs little beside the terms in it.
constexpr std::size_t termsPerChunk = 1 << 15;

MemoryBudget budgetFor(Keeping keeping, std::size_t headroom) {
  return MemoryBudget(gameMemoryCap, keeping == Keeping::everything ? headroom : 0);
}

GameStatus statusOf(GameState state, const PlacingTotals& totals) {
  return {state, totals.moves, squaresWithin(totals.rings), totals.rings, totals.empty};
}

GameStatus statusOf(const Leaping& game) {
  return {.state = game.state(), .moves = game.moves(), .squares = game.squares(), .fault = game.fault()};
}

}  // namespace

GameLines GameLines::of(std::span<const Leap> leaps) {
  GameLines lines;
  for (const Leap& leap : leaps) {
    lines.from.push_back(leap.from);
    lines.to.push_back(leap.to);
    lines.moves.push_back(static_cast<double>(leap.move));
    lines.players.push_back(static_cast<double>(leap.player + 1));
  }
  return lines;
}

PlacingJob::PlacingJob(const GameRules& rules, Keeping keeping, std::int32_t rings)
    : labels_(rules.labels),
      budget_(budgetFor(keeping, placingHeadroom)),
      run_(rules.placingPlayers, budget_,
           {keeping != Keeping::totals, keeping == Keeping::everything ? std::nullopt : std::optional(rings)}) {}

GameStatus PlacingJob::status(std::int32_t rings) const {
  const GameState unsettled = run_.state() == GameState::outOfMemory ? GameState::outOfMemory : GameState::running;
  return statusOf(rings <= run_.settled() ? GameState::settled : unsettled, run_.totals(rings));
}

std::vector<PlayerStatus> PlacingJob::players(std::int32_t rings) const {
  const PlacingTotals totals = run_.totals(rings);
  std::vector<PlayerStatus> players(totals.players.size());
  for (std::size_t i = 0; i < players.size(); ++i) {
    players[i] = {totals.players[i].squares, labels_.ofNumber(totals.players[i].last)};
  }
  return players;
}

Landing PlacingJob::landingOf(const Placement& piece) const {
  return {piece.square, labels_.at(piece.square), static_cast<std::int32_t>(piece.player + 1), piece.move};
}

GameExtent PlacingJob::extent(std::int64_t move) const {
  const auto [fastest, slowest, latest] = run_.extent(move);
  return {fastest, slowest, latest ? std::optional(landingOf(*latest)) : std::nullopt};
}

std::vector<Landing> PlacingJob::keepersOff(std::size_t player, Square square) const {
  const std::vector<Placement> pieces = PlacingLookup(run_).keepersOff(player - 1, square);
  std::vector<Landing> landings(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) landings[i] = landingOf(pieces[i]);
  return landings;
}

LeapingJob::LeapingJob(const GameRules& rules, Keeping keeping)
    : labels_(rules.labels),
      budget_(budgetFor(keeping, leapingHeadroom)),
      run_(rules.pieces, rules.opening, budget_, keeping == Keeping::everything, rules.customRule) {}

GameStatus LeapingJob::status() const { return statusOf(run_.game()); }

std::vector<PlayerStatus> LeapingJob::players() const {
  std::vector<PlayerStatus> players(run_.game().players().size());
  for (std::size_t i = 0; i < players.size(); ++i) {
    const Leaping::Player& player = run_.game().players()[i];
    players[i] = {player.squares, labels_.at(player.at), player.trappedAt.value_or(unbounded)};
  }
  return players;
}

std::vector<GameMilestone> LeapingJob::milestones() const {
  return run_.trails() ? trails().milestones() : std::vector<GameMilestone>();
}

GamePositions LeapingJob::positions(std::int64_t move) const {
  auto [squares, next] = trails().positions(move);
  GamePositions positions{std::move(squares), std::nullopt};
  if (next) positions.next = {next->to, labels_.at(next->to), static_cast<std::int32_t>(next->player + 1), next->move};
  return positions;
}

std::unique_ptr<LeapingPicture> LeapingJob::picture(const PictureRequest& request) {
  return std::make_unique<LeapingPicture>(trails(), request, spareSums_);
}

TermJob::TermJob(const GameRules& rules, std::size_t owner, std::int64_t goal) : labels_(rules.labels), owner_(owner) {
  assert(owner <= rules.pieces.size() && (owner > 0 || rules.turn == Turn::place));
  if (rules.turn == Turn::place) {
    const auto rings = static_cast<std::int32_t>(std::min<std::int64_t>(goal, numberedEdge));
    placing_ = std::make_unique<PlacingReader>(rules.placingPlayers, budget_, rings, owner);
  } else {
    leaping_ = std::make_unique<LeapingRun>(rules.pieces, rules.opening, budget_, false, rules.customRule);
    leaping_->aimAt(goal);
  }
}

bool TermJob::advance() {
  if (placing_) {
    placing_->read(chunk_);
  } else {
    leaping_->read(owner_ - 1, chunk_);
  }
  return status().state == GameState::running && chunk_.squares.size() < termsPerChunk;
}

std::vector<double> TermJob::labels() const {
  std::vector<double> labels(chunk_.squares.size());
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = static_cast<double>(labels_.at(chunk_.squares[i]));
  return labels;
}

void TermJob::beginNextChunk() {
  chunk_.squares.clear();
  chunk_.moves.clear();
}

GameStatus TermJob::status() const {
  if (placing_) return statusOf(placing_->state(), placing_->totals());
  GameStatus status = statusOf(leaping_->game());
  if (leaping_->game().players()[owner_ - 1].trappedAt) status.state = GameState::trapped;
  return status;
}

}  // namespace knightwalk
