#include "game/plane/spiral_placing.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "board/numbering.hpp"

namespace knightwalk {
namespace {

constexpr std::int32_t workPerSlice = 200'000;
/// A player with this many others within a leap of its strip is in a cluster.
constexpr int clusterSize = 4;

}  // namespace

SpiralPlacing::SpiralPlacing(const PlaneRules& rules, MemoryBudget& budget, std::optional<std::int32_t> lastRing)
    : Placing(rules),
      budget_(budget),
      rings_(playerCount(), budget),
      players_(playerCount()),
      reach_(fearedReach()),
      lastRing_(lastRing.value_or(numberedEdge)),
      horizon_(horizonFor(lastRing)),
      playing_(playerCount()) {
  assert(suits(rules));
  for (std::size_t index = 0; index < players_.size(); ++index) {
    Player& player = players_[index];
    player.index = index;
    player.moves = rules.pieces[index].leaps();
    player.feared = rules.fears[index];
    player.isFeared = isFeared(index);
  }
}

void SpiralPlacing::advance() {
  for (workLeft_ = workPerSlice; workLeft_ > 0 && playing_ > 0 && !outOfMemory_;) {
    workLeft_ -= static_cast<std::int32_t>(players_.size());
    if (couplings_ == 0) {
      fillStrips();
    } else {
      playRound();
    }
  }
  settled_ = lastRing_;
  for (Player& player : players_) {
    mark(player);
    if (!player.retired) settled_ = std::min(settled_, player.ringOfLast - 1);
  }
}

/// Plays every round up to the one that uses up a strip, unless players come into contact first.
void SpiralPlacing::fillStrips() {
  int rounds = 64;
  for (Player& player : players_) {
    if (std::popcount(player.open) == player.owed && !moveOn(player)) continue;
    rounds = std::min(rounds, std::popcount(player.open) - player.owed);
  }
  if (couplings_ != 0 || outOfMemory_) return;
  for (Player& player : players_) player.owed += player.retired ? 0 : rounds;
}

void SpiralPlacing::playRound() {
  for (Player& player : players_) {
    if (player.owed != 0) mark(player);
    if (player.inCluster) player.open &= ~closedTo(player, rings_.wordsOf(player.strip));
    if (player.open == 0 && !moveOn(player)) {
      if (outOfMemory_) return;
      continue;
    }
    const StripBits piece = takeLowest(player.open);
    player.unmarked |= piece;
    for (const Contact& contact : player.contacts)
      contact.to->open &= ~std::rotl(piece & contact.sources, contact.shift);
    if (player.inCluster) mark(player);
  }
}

bool SpiralPlacing::moveOn(Player& player) {
  if (player.retired || outOfMemory_) return false;
  mark(player);
  if (couplings_ != 0) disconnect(player);

  // A bit for each other player whose strip is within a leap of this one's.
  StripBits near = 0;
  do {
    if (!seekOpenStrip(player)) return false;
    player.bounds = player.strip.boundsOf(player.open);
    const Rect inReach = player.bounds.grown(reach_);
    near = 0;
    for (Player& other : players_) {
      if (&other == &player || (other.open | other.unmarked) == 0 || (inReach & other.bounds).empty()) continue;
      near |= StripBits{1} << other.index;
      if (other.owed != 0 || other.unmarked != 0) mark(other);
    }
    if (near != 0) player.open &= ~closedTo(player, rings_.wordsOf(player.strip));
  } while (player.open == 0);

  if (player.fears(player)) connect(player, player);
  player.inCluster = std::popcount(near) >= clusterSize;
  if (player.inCluster) ++couplings_;
  forEachBit(near, [&](int index) {
    Player& other = players_[static_cast<std::size_t>(index)];
    if (!player.inCluster) {
      connect(player, other);
      connect(other, player);
    } else if (!other.inCluster) {
      other.inCluster = true;
      ++couplings_;
    }
  });
  return true;
}

/// Finds the player's next strip with an open square. Nearby players' unmarked pieces may yet close that square.
bool SpiralPlacing::seekOpenStrip(Player& player) {
  Strip& strip = player.strip;
  if (!player.tallies.onEntering.empty()) strip = strip.next();
  for (;; strip = strip.next()) {
    if (strip.ring == std::ssize(player.tallies.onEntering) && !enterRing(player)) return false;
    const std::int32_t lastIndex = strip.lastPlace() >> 6;
    std::int32_t index = strip.index;
    const StripBits* words = rings_.wordsOf(strip);
    StripBits open = ~closedTo(player, words);
    for (; open == 0 && index < lastIndex; ++index) {
      words += rings_.wordsPerStrip();
      open = ~closedTo(player, words);
    }
    workLeft_ -= index - strip.index + 4;
    strip.index = index;
    player.open = open & strip.squares();
    if (player.open != 0) return true;
  }
}

bool SpiralPlacing::enterRing(Player& player) {
  const std::int32_t ring = player.strip.ring;
  if (ring > horizon_) {
    player.retired = true;
    --playing_;
    return false;
  }
  // The list of tallies doubles as it grows.
  outOfMemory_ = !rings_.openThrough(ring + reach_) || !budget_.take(2 * sizeof(Tally));
  if (outOfMemory_) return false;
  player.tallies.onEntering.push_back(player.tallies.total);
  innermost_ = ring;
  for (const Player& other : players_) innermost_ = std::min(innermost_, other.strip.ring);
  return true;
}

StripBits SpiralPlacing::closedTo(const Player& player, const StripBits* words) const {
  const std::size_t digits = rings_.digits();
  StripBits closed = words[0];
  for (std::size_t digit = 1; digit < digits; ++digit) closed |= words[digit];
  if (~closed != 0) forEachBit(player.feared, [&](int feared) { closed |= (words + digits)[feared]; });
  return closed;
}

void SpiralPlacing::mark(Player& player) {
  StripBits pieces = player.unmarked;
  if (player.owed == std::popcount(player.open)) {
    pieces |= player.open;
    player.open = 0;
  } else {
    for (int piece = 0; piece < player.owed; ++piece) pieces |= takeLowest(player.open);
  }
  player.owed = 0;
  player.unmarked = 0;
  if (pieces == 0) return;

  const std::span<const Square> moves = player.moves;
  rings_.occupy(player.strip, pieces, player.index);
  if (player.isFeared) rings_.attack(player.strip, pieces, player.index, moves, innermost_);
  player.tallies.total.squares += std::popcount(pieces);
  player.tallies.total.last = player.strip.numberAt(63 - std::countl_zero(pieces));
  player.ringOfLast = player.strip.ring;
  // Within a leap of the centre most moves turn a corner, and are marked piece by piece.
  workLeft_ -= static_cast<std::int32_t>(moves.size()) * (player.strip.ring < 4 * reach_ ? std::popcount(pieces) : 1);
}

/// Adds a contact for each way in which a piece that `from` has yet to place could close a square that is open to `to`.
void SpiralPlacing::connect(Player& from, Player& to) {
  assert(from.owed == 0 && to.owed == 0);
  workLeft_ -= 4;
  if (&from != &to && from.strip == to.strip) addContact(from, to, ~StripBits{0}, 0);
  if (!to.fears(from)) return;

  for (const Square move : from.moves) {
    if (from.strip.side == to.strip.side) {
      // By symmetry the moves are the same when read as x places along the side and y rings outwards.
      if (from.strip.ring + move.y != to.strip.ring) continue;
      const std::int32_t shift = move.x + 64 * (from.strip.index - to.strip.index);
      addContact(from, to, bitsBetween(-shift, 63 - shift), shift);
      continue;
    }
    const Grid hit{Rect{from.bounds.low + move, from.bounds.high + move} & to.bounds};
    for (std::size_t i = 0; i < hit.size(); ++i) {
      const int source = from.strip.bitOf(hit.cellAt(i) - move);
      addContact(from, to, bitAt(source), to.strip.bitOf(hit.cellAt(i)) - source);
    }
  }
}

void SpiralPlacing::addContact(Player& from, Player& to, StripBits sources, int shift) {
  if ((std::rotl(from.open & sources, shift) & to.open) == 0) return;
  from.contacts.push_back({sources, &to, shift & 63});
  ++couplings_;
}

void SpiralPlacing::disconnect(Player& player) {
  player.contacts.clear();
  player.inCluster = false;
  couplings_ = 0;
  for (Player& other : players_) {
    std::erase_if(other.contacts, [&](const Contact& contact) { return contact.to == &player; });
    couplings_ += other.contacts.size() + (other.inCluster ? 1 : 0);
  }
}

Owners SpiralPlacing::ownersOf(const Stretch& stretch) const {
  const Strip strip = Strip::around(stretch.first);
  Owners owners = strip.ring < rings_.end() ? rings_.ownersOf(strip) : Owners{};
  for (StripBits& digit : owners.digits) digit >>= strip.bitOf(stretch.first);
  return owners;
}

void SpiralPlacing::copyNextRing(OwnerTiles& tiles) const {
  const std::int32_t ring = tiles.lastRing() + 1;
  for (Strip strip = Strip::firstOf(ring); strip.ring == ring; strip = strip.next()) {
    tiles.store(strip.stretch(), rings_.wordsOf(strip));
  }
}

}  // namespace knightwalk
