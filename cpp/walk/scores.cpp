#include "walk/scores.hpp"

#include <algorithm>

namespace knightwalk {
namespace {

std::vector<Square> trackTo(WalkRun& run, std::int64_t move) {
  const std::int64_t first = std::max<std::int64_t>(0, move - 1);
  if (first < run.details().firstKept || move > run.status().moves) return {};
  return run.recording().track(first, move + 1 - first);
}

std::vector<Square> squaresThatMatter(const Rules& rules, const std::vector<Square>& track) {
  if (track.empty()) return {};
  std::vector<Square> squares;
  for (const Square first : rules.piece.moves()) {
    squares.push_back(track.back() + first);
    if (!rules.customRule || !rules.customRule->usesCrowd()) continue;
    for (const Square second : rules.piece.moves()) squares.push_back(track.back() + first + second);
  }
  const SquareList distinct(std::move(squares));
  return {distinct.all().begin(), distinct.all().end()};
}

}  // namespace

Scores::Scores(WalkRun& run, std::int64_t move)
    : walk_(run.walk()),
      move_(move),
      track_(trackTo(run, move)),
      lookup_(run.recording(), squaresThatMatter(walk_.rules(), track_)) {}

bool Scores::wasVisited(Square square) const {
  const std::span<const Square> squares = lookup_.squares();
  const auto index = std::lower_bound(squares.begin(), squares.end(), square) - squares.begin();
  return visited_[static_cast<std::size_t>(index)] != 0;
}

void Scores::score(Square leap) {
  const Rules& rules = walk_.rules();
  const Square at = track_.back();
  const Square square = at + leap;
  if (!rules.customRule || !rules.board.contains(square) || rules.blocked.contains(square) || wasVisited(square))
    return;
  Candidate candidate{onPlane(leap), rules.labels.at(square)};
  for (const Square next : rules.piece.moves()) {
    if (rules.customRule->usesCrowd() && wasVisited(square + next)) ++candidate.crowd;
  }
  const Mover mover{onPlane(at), rules.labels.at(at), move_ + 1, onPlane(at - track_.front())};
  WorkMeter meter;
  Score score;
  if (rules.customRule->score(variablesOf(mover, candidate), meter, score)) return;
  const auto isWorse = [&](const auto& other) {
    return score.isAllowed == other.second.isAllowed ? score.beats(other.second) : score.isAllowed;
  };
  scores_.emplace(std::ranges::find_if(scores_, isWorse), square, score);
}

bool Scores::advance() {
  const std::span<const Square> leaps = walk_.rules().piece.moves();
  if (track_.empty()) return false;
  if (visited_.empty()) {
    if (lookup_.advance()) return true;
    for (std::size_t i = 0; i < lookup_.moves().size(); ++i) {
      // A visit that the recording has forgotten came before every move that it keeps.
      const bool isForgotten = lookup_.moves()[i] == unbounded && walk_.hasVisited(lookup_.squares()[i]);
      visited_.push_back(static_cast<std::uint8_t>(isForgotten || lookup_.moves()[i] <= move_));
    }
  }
  score(leaps[leapsScored_++]);
  return leapsScored_ < leaps.size();
}

std::vector<Scored> Scores::all() const {
  std::vector<Scored> all(scores_.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& [square, score] = scores_[i];
    all[i] = {square, score.isAllowed, std::vector<double>(score.count)};
    std::ranges::transform(std::span(score.values).first(score.count), all[i].values.begin(),
                           [](std::int64_t value) { return static_cast<double>(value); });
  }
  return all;
}

}  // namespace knightwalk
