#include "game/plane/colouring.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace knightwalk {
namespace {

/// A ride with a step this long has millions of lines and few squares on each, so its squares are read one by one.
constexpr std::int32_t longStep = 128;
/// An owner has 16 bits, and their greatest value stands for no square.
constexpr std::size_t mostPlayers = UINT16_MAX - 1;

template <typename Block>
void addPlayer(Block* set, std::size_t player) {
  constexpr std::size_t words = sizeof(Block) / sizeof(std::uint64_t);
  const Block bit = Block{0, 1, 2, 3} == player / 64 % words;
  set[player / 64 / words] |= bit & std::uint64_t{1} << player % 64;
}

template <typename Block>
bool isFull(const Block& block) {
  return (block[0] & block[1] & block[2] & block[3]) == UINT64_MAX;
}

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
  attackingLines_.resize(rides_.size());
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
  return growSets(area, width_);
}

bool Colouring::growSets(const Rect& area, std::size_t width) {
  for (LineSets& sets : rides_) {
    const auto count = static_cast<std::size_t>(sets.lines.countIn(area));
    const std::size_t bytesEach = width * sizeof(Block) + 1;
    if (count > SIZE_MAX / bytesEach || !budget_.take(count * bytesEach)) return false;
    std::vector<Block> blocks(count * width);
    std::vector<std::uint8_t> fullBlocks(count);
    // Every set has player 0, who is nobody, so that its first block can become full.
    for (std::size_t line = 0; line < count; ++line) addPlayer(&blocks[line * width], 0);
    const std::int32_t firstLine = sets.lines.firstIn(area);
    const auto added = static_cast<std::size_t>(sets.firstLine - firstLine);
    for (std::size_t line = 0; line < sets.fullBlocks.size(); ++line) {
      fullBlocks[added + line] = sets.fullBlocks[line];
      std::copy_n(&sets.blocks[line * width_], width_, &blocks[(added + line) * width]);
    }
    budget_.giveBack(sets.blocks.size() * sizeof(Block) + sets.fullBlocks.size());
    sets.blocks = std::move(blocks);
    sets.fullBlocks = std::move(fullBlocks);
    sets.firstLine = firstLine;
  }
  width_ = width;
  attacking_.resize(width);
  return true;
}

std::size_t Colouring::firstFreePlayer(Square square) {
  const auto addOwner = [&](Square from) { addPlayer(attacking_.data(), ownerAt(from)); };
  addPlayer(attacking_.data(), 0);
  for (const Square leap : piece_.leaps()) addOwner(square - leap);
  for (const Square step : longSteps_) forEachBehind(square, step, addOwner);

  std::size_t count = 0;
  std::size_t index = 0;
  for (LineSets& sets : rides_) {
    sets.current = static_cast<std::size_t>(sets.lines.through(square) - sets.firstLine);
    if (sets.ride.isOneWay && ownerAt(square - sets.ride.step) == 0) continue;
    attackingLines_[count++] = &sets.blocks[sets.current * width_];
    index = std::max<std::size_t>(index, sets.fullBlocks[sets.current]);
  }

  const std::span<const Block* const> lines(attackingLines_.data(), count);
  for (;; ++index) {
    Block ruledOut = attacking_[index];
    for (const Block* const line : lines) ruledOut |= line[index];
    if (isFull(ruledOut)) continue;
    std::size_t word = 0;
    while (ruledOut[word] == UINT64_MAX) ++word;
    return index * playersInBlock + 64 * word + static_cast<std::size_t>(std::countr_one(ruledOut[word]));
  }
}

bool Colouring::take(const Stretch& squares) {
  const bool readsOwners = !piece_.leaps().empty() || !longSteps_.empty();
  for (std::int32_t index = 0; index < squares.length; ++index) {
    const Square square = squares.squareAt(index);
    // The sets always have room for a new player, so a search of them always ends.
    const bool lacksRoom = players_ + 1 == width_ * playersInBlock;
    if (players_ == mostPlayers || (lacksRoom && !growSets(area(), width_ + 1 + width_ / 4))) return false;
    const std::size_t player = firstFreePlayer(square);
    if (readsOwners) std::ranges::fill(attacking_, Block{});
    for (LineSets& sets : rides_) {
      Block* const line = &sets.blocks[sets.current * width_];
      addPlayer(line, player);
      std::uint8_t& full = sets.fullBlocks[sets.current];
      if (full + 1U < width_ && isFull(line[full])) ++full;
    }
    owners_[grid_.indexOf(square)] = static_cast<std::uint16_t>(player);
    players_ = std::max(players_, player);
  }
  return true;
}

std::size_t Colouring::costOfSquare() const {
  const auto longestRide = 1 + static_cast<std::size_t>(area().width() / longStep);
  return 4 + piece_.leaps().size() + longSteps_.size() * longestRide + rides_.size() * width_;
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
