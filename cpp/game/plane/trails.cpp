#include "game/plane/trails.hpp"

#include <algorithm>
#include <cassert>

namespace knightwalk {

static_assert(Piece::maxMoves <= 1 << Trails::Segment::leapBits, "A step must hold any leap's index");

Trails::Trails(const Leaping& game, MemoryBudget& budget)
    : game_(game), budget_(budget), byPlayer_(game.players().size()) {
  assert(game.moves() == 0);
  for (const Leaping::Player& player : game.players()) bounds_ = bounds_ | player.start;
  milestones_.push_back({0, bounds_});
}

bool Trails::reserve() {
  // A segment is also held in two lists, which double as they grow.
  if (!hasRoom_) hasRoom_ = budget_.take(sizeof(Segment) + 8 * sizeof(void*));
  return hasRoom_;
}

void Trails::append(Leaping::Move move) {
  assert(hasRoom_);
  const Leaping::Player& player = game_.players()[move.player];
  const std::int64_t now = game_.moves();
  std::vector<Segment*>& trail = byPlayer_[move.player];
  const std::int64_t round = trail.empty() ? std::ssize(byPlayer_) : now - trail.back()->lastMove;
  if (trail.empty() || trail.back()->size == Segment::capacity || trail.back()->round - round > Segment::mostDropped) {
    const Square start = player.at - player.piece.moves()[move.leap];
    segments_.push_back(std::make_unique<Segment>(Segment{move.player, start, {start, start}, now, now, round}));
    trail.push_back(segments_.back().get());
    hasRoom_ = false;
  }
  Segment& segment = *trail.back();
  assert(round <= segment.round);
  const auto dropped = static_cast<std::size_t>(segment.round - round);
  segment.steps[segment.size++] = static_cast<std::uint16_t>(dropped << Segment::leapBits | move.leap);
  segment.lastMove = now;
  segment.bounds = segment.bounds | player.at;
  bounds_ = bounds_ | player.at;
  if (now == GameMilestone::after(milestones_.back().move)) milestones_.push_back({now, bounds_});
}

std::vector<GameMilestone> Trails::milestones() const {
  std::vector<GameMilestone> milestones = milestones_;
  if (milestones.back().move < game_.moves()) milestones.push_back({game_.moves(), bounds_});
  return milestones;
}

Positions Trails::positions(std::int64_t move) const {
  move = std::min(move, game_.moves());
  Positions positions{std::vector<Square>(byPlayer_.size()), std::nullopt};
  for (std::size_t player = 0; player < byPlayer_.size(); ++player) {
    const std::vector<Segment*>& trail = byPlayer_[player];
    const auto current = std::ranges::upper_bound(trail, move, {}, &Segment::lastMove);
    Square& at = positions.squares[player];
    at = current == trail.end() ? game_.players()[player].at : (*current)->start;
    if (current == trail.end()) continue;
    forEachLeap(**current, [&](const Leap& leap) {
      if (leap.move <= move) at = leap.to;
      if (leap.move == move + 1) positions.next = leap;
    });
  }
  return positions;
}

LeapingCloseUp::LeapingCloseUp(const Trails& trails, const Rect& area)
    : CloseUp(area), scan_(trails, area, 0, unbounded) {
  const std::span<const Leaping::Player> players = trails.game().players();
  for (std::size_t player = 0; player < players.size(); ++player) take(players[player].start, player, 0);
}

bool LeapingCloseUp::advance() {
  return scan_.advance([&](const Leap& leap) { take(leap.to, leap.player, leap.move); });
}

LeapingChessboards::LeapingChessboards(const Trails& trails, Square corner)
    : scan_(trails, trails.bounds(), 0, unbounded), boards_(corner, trails.game().players().front().piece.reach()) {
  for (const Leaping::Player& player : trails.game().players()) boards_.add(player.start);
}

TrailLines::TrailLines(const Trails& trails, const Rect& area, std::size_t mostLines)
    : scan_(trails, area, 0, unbounded), area_(area), mostLines_(mostLines) {}

bool TrailLines::advance() {
  const auto isEarlier = [](const Leap& a, const Leap& b) { return a.move < b.move; };
  if (unsorted_) {
    for (int sorted = 0; sorted < linesSortedPerSlice && *unsorted_ > 0; ++sorted, --*unsorted_) {
      std::pop_heap(lines_.begin(), lines_.begin() + *unsorted_, isEarlier);
    }
    return *unsorted_ > 0;
  }
  const bool hasMore = scan_.advance([&](const Leap& leap) {
    if (((Rect{leap.from, leap.from} | leap.to) & area_).empty()) return;
    lines_.push_back(leap);
    std::push_heap(lines_.begin(), lines_.end(), isEarlier);
    if (lines_.size() <= mostLines_) return;
    std::pop_heap(lines_.begin(), lines_.end(), isEarlier);
    scan_.stopAt(lines_.back().move - 1);
    lines_.pop_back();
  });
  if (!hasMore) unsorted_ = std::ssize(lines_);
  return true;
}

}  // namespace knightwalk
