#include "game/plane/plain_placing.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace knightwalk {
namespace {

constexpr std::int32_t workPerSlice = 200'000;

/// The bits of a window that stand for the squares of a stretch on the same side.
StripBits bitsOf(const Stretch& stretch, const Stretch& window) {
  const auto first = static_cast<std::int32_t>(stretch.number - window.number);
  return bitsBetween(first, first + stretch.length - 1);
}

}  // namespace

PlainPlacing::PlainPlacing(const PlaneRules& rules, MemoryBudget& budget, std::optional<std::int32_t> lastRing)
    : Placing(rules),
      budget_(budget),
      digits_(Owners::digitsFor(playerCount())),
      pages_(digits_ + playerCount(), budget),
      players_(playerCount()),
      reach_(fearedReach()),
      lastRing_(lastRing.value_or(numberedEdge)),
      horizon_(horizonFor(lastRing)) {
  for (std::size_t index = 0; index < players_.size(); ++index) {
    Player& player = players_[index];
    player.index = index;
    player.fears = rules.fears[index];
    for (const Ride ride : rules.pieces[index].rides()) player.rides.emplace_back(ride);
    if (!isFeared(index)) continue;
    for (const Square leap : rules.pieces[index].leaps()) player.targets.push_back({leap});
  }
  for (Player& player : players_) {
    for (const Player& other : players_) {
      if (!player.isAfraidOf(other)) continue;
      for (const RideLines& lines : other.rides) player.fearedRides.push_back(&lines);
    }
  }
}

void PlainPlacing::advance() {
  for (workLeft_ = workPerSlice; workLeft_ > 0 && !obstacle_; --workLeft_) {
    Player& player = players_[turn_];
    if (!player.retired && !play(player)) continue;
    if (++turn_ < players_.size()) continue;
    turn_ = 0;
    fillWindows();
  }
  for (Player& player : players_) mark(player);
}

void PlainPlacing::fillWindows() {
  int rounds = obstacle_ ? 0 : 64;
  for (const Player& player : players_) {
    if (player.retired) continue;
    if (player.neighbours != 0 || player.missedLeaps || player.missedRides || !player.rides.empty()) return;
    rounds = std::min(rounds, std::popcount(player.open));
  }
  for (Player& player : players_) {
    StripBits left = player.open;
    for (int round = 0; round < rounds; ++round) left &= left - 1;
    player.unmarked |= player.open ^ left;
    player.open = left;
  }
  workLeft_ -= rounds / 2;
}

bool PlainPlacing::play(Player& player) {
  if (player.missedLeaps) player.open &= ~closedTo(player);
  if (player.missedRides) player.open = unridden(player, player.open);
  player.missedLeaps = player.missedRides = false;
  if (player.open == 0 && !moveOn(player)) return false;

  const StripBits piece = takeLowest(player.open);
  if (!player.rides.empty()) ride(player, std::countr_zero(piece));
  player.unmarked |= piece;
  if (player.neighbours != 0) mark(player);
  return true;
}

void PlainPlacing::ride(Player& player, int bit) {
  const Square square = player.window.squareAt(bit);
  workLeft_ -= static_cast<std::int32_t>(player.rides.size());
  for (RideLines& lines : player.rides) {
    if (lines.isCovered(square)) continue;
    const std::int64_t move = moveOf(player.index, player.tallies.total.squares + std::popcount(player.unmarked));
    if (!lines.add({square, move}, budget_)) obstacle_ = RunState::outOfMemory;
    for (Player& other : players_) other.missedRides |= other.isAfraidOf(player);
  }
}

bool PlainPlacing::moveOn(Player& player) {
  mark(player);
  const std::uint32_t self = 1U << player.index;
  for (Player& other : players_) other.neighbours &= ~self;
  std::uint32_t near = player.neighbours = 0;
  while (player.open == 0) {
    if (!seekOpenWindow(player)) return false;
    const Square first = player.window.squareAt(std::countr_zero(player.open));
    player.bounds = Rect{first, first} | player.window.squareAt(63 - std::countl_zero(player.open));
    const Rect inReach = player.bounds.grown(reach_);
    near = 0;
    for (Player& other : players_) {
      if (&other == &player || (other.open | other.unmarked) == 0 || (inReach & other.bounds).empty()) continue;
      near |= 1U << other.index;
      mark(other);
    }
    if (near != 0) player.open &= ~closedTo(player);
  }
  if (obstacle_) return false;

  forEachBit(near, [&](int other) { players_[static_cast<std::size_t>(other)].neighbours |= self; });
  player.neighbours = near | (player.targets.empty() ? 0 : player.fears & self);
  return true;
}

/// Finds the player's next window with an open square. Nearby players' unmarked pieces may yet close that square.
bool PlainPlacing::seekOpenWindow(Player& player) {
  Stretch& ahead = player.ahead;
  const auto attacksAllAhead = [&](const RideLines* lines) { return lines->attacksWhole(ahead); };
  const auto workPerWindow = static_cast<std::int32_t>(2 + 8 * player.fearedRides.size());
  for (;;) {
    if (ahead.length > 0 && std::ranges::any_of(player.fearedRides, attacksAllAhead)) ahead.length = 0;
    for (; ahead.length > 0; workLeft_ -= workPerWindow) {
      if (workLeft_ <= 0 || obstacle_) return false;
      const auto before = static_cast<std::int32_t>(ahead.number & 63);
      player.window = ahead.from(-before).upTo(64);
      const StripBits open = unridden(player, bitsOf(ahead, player.window) & ~closedTo(player));
      ahead = ahead.from(player.window.length - before);
      if (open == 0) continue;
      // With the page made now, a piece that is placed can always be recorded.
      if (!pages_.reserve(player.window.number)) obstacle_ = RunState::outOfMemory;
      player.open = open;
      return !obstacle_;
    }
    if (!enterSide(player)) return false;
  }
}

bool PlainPlacing::enterSide(Player& player) {
  if (player.side == player.sides.all().size() && !enterRing(player)) return false;
  player.ahead = player.sides.all()[player.side++];
  aim(player);
  workLeft_ -= static_cast<std::int32_t>(64 + 4 * player.targets.size());
  return true;
}

bool PlainPlacing::enterRing(Player& player) {
  const std::int32_t ring = player.sides.ring() + 1;
  // A ride reaches inwards from any distance, so the horizon proves nothing while a player inside it fears one. A
  // player's own rides do not count, since they only change its later pieces, which lie further out.
  const auto needsEveryPiece = [&](const Player& other) { return fearsRidesWithinHorizon(other); };
  player.retired = ring > horizon_ && std::ranges::none_of(players_, needsEveryPiece);
  if (ring - innermost() > maxLead && !player.retired) obstacle_ = RunState::outOfBudget;
  // The list of tallies doubles as it grows.
  if (!budget_.take(2 * sizeof(Tally))) obstacle_ = RunState::outOfMemory;
  if (player.retired || obstacle_) return false;
  player.tallies.onEntering.push_back(player.tallies.total);
  player.sides = RingSides(numbering(), ring);
  player.side = 0;
  return true;
}

bool PlainPlacing::fearsRidesWithinHorizon(const Player& player) const {
  const auto isFearedRider = [&](const Player& other) {
    return &other != &player && player.isAfraidOf(other) && !other.rides.empty();
  };
  return !player.retired && player.sides.ring() <= horizon_ && std::ranges::any_of(players_, isFearedRider);
}

std::int32_t PlainPlacing::innermost() const {
  std::int32_t ring = horizon_ + 1;
  for (const Player& player : players_) {
    if (!player.retired) ring = std::min(ring, std::max(player.sides.ring(), 0));
  }
  return ring;
}

/// Finds the targets of the side that the player has just entered.
void PlainPlacing::aim(Player& player) const {
  const std::int32_t margin = 2 * reach_;
  const Stretch& middle = player.middle = player.ahead.upTo(player.ahead.length - margin).from(margin);
  for (Target& target : player.targets) {
    target.direction = 0;
    const Square first = middle.first + target.leap;
    const Square last = middle.last() + target.leap;
    if (middle.length < 2 || !numbering().has(first) || !numbering().has(last)) continue;
    // Two squares of one ring whose numbers differ by their distance have a straight side between them.
    const std::int64_t number = numbering().numberAt(first);
    const std::int64_t distance = numbering().numberAt(last) - number;
    if (numbering().ringOf(first) != numbering().ringOf(last) || std::abs(distance) != middle.length - 1) continue;
    target.direction = distance > 0 ? 1 : -1;
    target.origin = number - target.direction * middle.number;
  }
}

void PlainPlacing::mark(Player& player) {
  const StripBits pieces = std::exchange(player.unmarked, 0);
  if (pieces == 0) return;
  const std::int64_t number = player.window.number;
  bool hadRoom = true;
  forEachBit(player.index + 1,
             [&](int digit) { hadRoom &= pages_.set(static_cast<std::size_t>(digit), number, pieces); });
  if (!hadRoom || !attack(player, pieces)) obstacle_ = RunState::outOfMemory;
  player.tallies.total.squares += std::popcount(pieces);
  player.tallies.total.last = number + 63 - std::countl_zero(pieces);
  forEachBit(player.neighbours, [&](int other) { players_[static_cast<std::size_t>(other)].missedLeaps = true; });
}

bool PlainPlacing::attack(const Player& player, StripBits pieces) {
  const std::size_t layer = digits_ + player.index;
  const Stretch& window = player.window;
  const StripBits inMiddle = pieces & bitsOf(player.middle, window);
  const StripBits backwards = reversed(inMiddle);
  bool hadRoom = true;
  for (const Target& target : player.targets) {
    if (target.direction > 0) hadRoom &= pages_.set(layer, target.origin + window.number, inMiddle);
    if (target.direction < 0) hadRoom &= pages_.set(layer, target.origin - window.number - 63, backwards);
    const StripBits oneByOne = target.direction == 0 ? pieces : pieces ^ inMiddle;
    forEachBit(oneByOne, [&](int bit) {
      const Square square = window.squareAt(bit) + target.leap;
      if (numbering().has(square)) hadRoom &= pages_.set(layer, numbering().numberAt(square), 1);
      workLeft_ -= 2;
    });
  }
  workLeft_ -= static_cast<std::int32_t>(player.targets.size());
  return hadRoom;
}

StripBits PlainPlacing::closedTo(const Player& player) const {
  const StripBits* const words = pages_.wordsAt(player.window.number);
  StripBits closed = 0;
  for (std::size_t digit = 0; digit < digits_; ++digit) closed |= words[digit];
  forEachBit(player.fears, [&](int feared) { closed |= (words + digits_)[feared]; });
  return closed;
}

StripBits PlainPlacing::unridden(const Player& player, StripBits squares) {
  for (const RideLines* lines : player.fearedRides) {
    if (squares == 0) break;
    squares &= ~lines->attackedAmong(player.window, squares);
  }
  return squares;
}

void PlainPlacing::forgetThrough(std::int32_t ring) {
  pages_.forgetBefore(numbering().countWithin(std::min(ring, settled())));
}

Owners PlainPlacing::ownersOf(const Stretch& stretch) const {
  Owners owners;
  for (std::size_t digit = 0; digit < digits_; ++digit) owners.digits[digit] = pages_.read(digit, stretch.number);
  return owners;
}

void PlainPlacing::copyNextRing(OwnerTiles& tiles) const {
  RingSides(numbering(), tiles.lastRing() + 1).forEachStretch(0, unbounded, [&](const Stretch& stretch) {
    tiles.store(stretch, ownersOf(stretch).digits.data());
  });
}

}  // namespace knightwalk
