#include "game/plane/colouring.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace knightwalk {
namespace {

/// A ride with a step this long has millions of lines and few squares on each, so its squares are read one by one.
constexpr std::int32_t longStep = 128;
/// An owner has 16 bits, and their greatest value stands for no square.
constexpr std::size_t mostPlayers = UINT16_MAX - 1;
constexpr std::size_t queenRides = 4;
constexpr std::size_t hexagonalQueenRides = 6;

}  // namespace

Colouring::Colouring(const Attacks& piece, MemoryBudget& budget) : piece_(piece), budget_(budget) {
  for (const Ride& ride : piece.rides()) {
    if (chebyshevLength(ride.step) < longStep) {
      rides_.push_back({ride, Lines(ride.step)});
      continue;
    }
    longSteps_.push_back(ride.step);
    if (!ride.isOneWay) longSteps_.push_back(Square{} - ride.step);
  }
  const auto isPlain = [](const LineSets& sets) { return !sets.ride.isOneWay && sets.lines.areEven(); };
  isQueenLike_ = !leaps() && rides_.size() <= hexagonalQueenRides && std::ranges::all_of(rides_, isPlain);
  lineSets_.resize(rides_.size());
  attackingSets_.resize(rides_.size() + 1, leapingSet);
}

bool Colouring::cover(const Rect& area) {
  const Grid grid{area};
  if (!budget_.take(grid.size() * sizeof(std::uint16_t))) return false;
  std::vector<std::uint16_t> owners(grid.size());
  for (Square start = grid_.cells.low; start.y <= grid_.cells.high.y; ++start.y) {
    std::copy_n(rowFrom(start), grid_.cells.width(), &owners[grid.indexOf(start)]);
  }
  budget_.giveBack(owners_.size() * sizeof(std::uint16_t));
  owners_ = std::move(owners);
  grid_ = grid;
  return growSets(area, sets_.room());
}

bool Colouring::growSets(const Rect& area, std::size_t room) {
  std::size_t count = leapingSet + 1;
  for (const LineSets& ride : rides_) count += static_cast<std::size_t>(ride.lines.countIn(area));
  const std::size_t bytesEach = PlayerSets::bytesPerSet(room);
  if (count > SIZE_MAX / bytesEach || !budget_.take(count * bytesEach)) return false;

  PlayerSets grown(count, room);
  std::size_t firstSet = leapingSet + 1;
  for (LineSets& ride : rides_) {
    const std::int32_t firstLine = ride.lines.firstIn(area);
    grown.copy(sets_, ride.firstSet, ride.count, firstSet + static_cast<std::size_t>(ride.firstLine - firstLine));
    ride.firstLine = firstLine;
    ride.firstSet = firstSet;
    ride.count = static_cast<std::size_t>(ride.lines.countIn(area));
    firstSet += ride.count;
  }
  budget_.giveBack(sets_.bytes());
  sets_ = std::move(grown);
  return true;
}

void Colouring::takeOne(Square square) {
  if (leaps()) {
    sets_.clear(leapingSet);
    const auto addOwner = [&](Square from) { sets_.add(leapingSet, ownerAt(from)); };
    for (const Square leap : piece_.leaps()) addOwner(square - leap);
    for (const Square step : longSteps_) forEachBehind(square, step, addOwner);
  }
  for (std::size_t i = 0; i < rides_.size(); ++i) {
    const LineSets& sets = rides_[i];
    lineSets_[i] = sets.setThrough(square);
    attackingSets_[i] = !sets.ride.isOneWay || ownerAt(square - sets.ride.step) != 0 ? lineSets_[i] : leapingSet;
  }
  const std::size_t player = sets_.firstOutside(attackingSets_);
  sets_.addTo(lineSets_, player);
  owners_[grid_.indexOf(square)] = static_cast<std::uint16_t>(player);
  players_ = std::max(players_, player);
}

template <std::size_t rides>
std::int32_t Colouring::takeAlongLines(const Stretch& squares) {
  // A piece with fewer rides has some of them twice, which changes nothing.
  std::array<std::size_t, rides> sets{};
  std::array<std::size_t, rides> strides{};
  for (std::size_t i = 0; i < rides; ++i) {
    const LineSets& ride = rides_[i % rides_.size()];
    sets[i] = ride.setThrough(squares.first);
    strides[i] = static_cast<std::size_t>(ride.lines.through(squares.step));
  }
  std::uint16_t* const owners = &owners_[grid_.indexOf(squares.first)];
  const std::ptrdiff_t ownerStride = squares.step.y * area().width() + squares.step.x;
  std::int32_t taken = 0;
  for (; taken < squares.length && !isFull(); ++taken) {
    const std::size_t player = sets_.firstOutside(sets);
    sets_.addTo(sets, player);
    owners[taken * ownerStride] = static_cast<std::uint16_t>(player);
    players_ = std::max(players_, player);
    for (std::size_t i = 0; i < rides; ++i) sets[i] += strides[i];
  }
  return taken;
}

bool Colouring::take(const Stretch& squares) {
  for (Stretch rest = squares; rest.length > 0;) {
    const std::size_t wider = std::min(sets_.room() + sets_.room() / 2, mostPlayers + 1);
    if (isFull() && (players_ == mostPlayers || !growSets(area(), wider))) return false;
    if (!isQueenLike_) {
      takeOne(rest.first);
      rest = rest.from(1);
    } else if (rides_.size() <= queenRides) {
      rest = rest.from(takeAlongLines<queenRides>(rest));
    } else {
      rest = rest.from(takeAlongLines<hexagonalQueenRides>(rest));
    }
  }
  return true;
}

std::size_t Colouring::costOfSquare() const {
  const auto longestRide = 1 + static_cast<std::size_t>(area().width() / longStep);
  return 4 + piece_.leaps().size() + longSteps_.size() * longestRide + rides_.size() * (1 + sets_.room() / 256);
}

std::vector<Square> Colouring::attackersOf(Square square) const {
  std::vector<Square> attackers;
  const auto add = [&](Square from) { attackers.push_back(from); };
  for (const Square leap : piece_.leaps()) {
    if (ownerAt(square - leap) != 0) add(square - leap);
  }
  for (const Ride& ride : piece_.rides()) {
    forEachBehind(square, ride.step, add);
    if (!ride.isOneWay) forEachBehind(square, Square{} - ride.step, add);
  }
  return attackers;
}

}  // namespace knightwalk
