#pragma once

#include <span>
#include <vector>

#include "board/cell.hpp"

namespace knightwalk {

/// Who took a cell and when, in one number that grows with time: a game at any move is the cells whose stamps are up to
/// some threshold. 0 is a cell that the game has not come to.
using Stamp = std::uint32_t;

constexpr int stampOwnerBits = 5;

/// `time` counts from 0, and stays below 2^27 under the memory cap. `owner` is below 32.
constexpr Stamp stampOf(std::int64_t time, std::size_t owner) {
  assert(time + 1 < 1 << (32 - stampOwnerBits) && owner < 1 << stampOwnerBits);
  return static_cast<Stamp>(time + 1) << stampOwnerBits | static_cast<Stamp>(owner);
}
constexpr std::int64_t timeOf(Stamp stamp) { return (stamp >> stampOwnerBits) - 1; }
constexpr std::size_t ownerOf(Stamp stamp) { return stamp % (1 << stampOwnerBits); }

/// Gathers the stamps of a game within a box of blocks, each 2^shift cells wide.
class Volume {
 public:
  Volume(const Box& blocks, int shift) : blocks_(blocks), shift_(shift), stamps_(blocks.size()) {}
  virtual ~Volume() = default;

  /// Does a slice of the work, and says whether more is left.
  virtual bool advance() = 0;

  std::span<const Stamp> stamps() const { return stamps_; }
  Stamp at(Cell cell) const { return stamps_[blocks_.indexOf(cell >> shift_)]; }

 protected:
  /// A block stands for one of its cells, picked as if at random: the same corner of each would miss every other cell
  /// of a pattern that alternates. Until the picked cell is added, the block holds the stamp of the first cell added to
  /// it.
  void add(Cell cell, Stamp stamp) {
    const Cell block = cell >> shift_;
    if (!blocks_.contains(block)) return;
    const std::size_t index = blocks_.indexOf(block);
    std::uint32_t pick = static_cast<std::uint32_t>(index) * 0x9E3779B1U;
    pick = (pick ^ pick >> 15) * 0x85EBCA6BU >> 8;
    const auto matches = [&](std::int32_t coordinate, int byte) {
      return ((static_cast<std::uint32_t>(coordinate) ^ pick >> 8 * byte) & ((1U << shift_) - 1)) == 0;
    };
    const bool isPicked = shift_ > 0 && matches(cell.x, 0) && matches(cell.y, 1) && matches(cell.z, 2);
    if (stamps_[index] == 0 || isPicked) stamps_[index] = stamp;
  }

 private:
  Box blocks_;
  int shift_;
  std::vector<Stamp> stamps_;
};

}  // namespace knightwalk
