#include "game/plane/ride_lines.hpp"

namespace knightwalk {
namespace {

constexpr std::size_t firstSlots = 128;

/// Doubles a list's length, with what it held in the middle.
template <typename Value>
void pad(std::vector<Value>& values) {
  std::vector<Value> padded(2 * values.size());
  std::ranges::copy(values, padded.begin() + std::ssize(values) / 2);
  values = std::move(padded);
}

}  // namespace

RideLines::RideLines(Ride ride) : ride_(ride), lines_(ride.step), latest_(firstSlots), taken_(firstSlots / 64) {}

bool RideLines::widen(MemoryBudget& budget) {
  const std::size_t bytes = latest_.size() * sizeof(std::uint32_t) + taken_.size() * sizeof(StripBits);
  if (!budget.take(2 * bytes)) return false;
  pad(latest_);
  pad(taken_);
  budget.giveBack(bytes);
  return true;
}

bool RideLines::add(Rider rider, MemoryBudget& budget) {
  while (slotOf(rider.square) >= latest_.size()) {
    if (!widen(budget)) return false;
  }
  // While a vector grows, its old and its new storage both take memory.
  if (!budget.take(3 * sizeof(Kept))) return false;
  const std::size_t slot = slotOf(rider.square);
  riders_.push_back({rider, latest_[slot]});
  latest_[slot] = static_cast<std::uint32_t>(riders_.size() - 1);
  taken_[slot / 64] |= StripBits{1} << slot % 64;
  return true;
}

StripBits RideLines::takenFrom(std::size_t slot) const {
  const auto wordAt = [&](std::size_t at) { return at < latest_.size() ? taken_[at / 64] : 0; };
  return bitsFrom(wordAt(slot), wordAt(slot + 64), static_cast<int>(slot % 64));
}

StripBits RideLines::attackedAmong(const Stretch& stretch, StripBits squares) const {
  // Only the squares on lines with a piece are worth a closer look, and a queen's lines can be read 64 at a time.
  const std::int32_t stride = lines_.areEven() ? lines_.through(stretch.step) : 0;
  if (std::abs(stride) == 1) {
    const std::size_t slot = slotOf(stretch.first);
    squares &= stride > 0 ? takenFrom(slot) : reversed(takenFrom(slot - 63));
    if (!ride_.isOneWay) return squares;
  }
  StripBits attacked = 0;
  forEachBit(squares, [&](int bit) { attacked |= isCovered(stretch.squareAt(bit)) ? bitAt(bit) : 0; });
  return attacked;
}

bool RideLines::attacksWhole(const Stretch& stretch) const {
  const bool isAlong = ride_.step == stretch.step || ride_.step + stretch.step == Square{};
  return isAlong && isCovered(stretch.first) && isCovered(stretch.last());
}

std::optional<RideLines::Rider> RideLines::firstAttacker(Square square) const {
  std::optional<Rider> first;
  const std::size_t slot = slotOf(square);
  for (std::uint32_t index = isTaken(slot) ? latest_[slot] : 0; index != 0; index = riders_[index].earlier) {
    const Rider& rider = riders_[index].rider;
    if (ride_.isOneWay ? !isAhead(square, rider) : square == rider.square) break;
    first = rider;
  }
  return first;
}

}  // namespace knightwalk
