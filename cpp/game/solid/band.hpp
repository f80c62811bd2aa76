#pragma once

#include <vector>

#include "game/solid/solid.hpp"

// The order of the cells. A shell is a stack of bands, and a band is numbered by going once round the z axis.
namespace knightwalk {

/// The cells of one shell at one z. In the cube, a shell's two flat ends are split further, into a band for each ring.
struct Band {
  std::int32_t shell = 0;
  /// The band's place in its shell, which is numbered downwards if it is odd and upwards if even.
  std::int32_t index = 0;

  /// Of two bands, the one that is numbered first has the lower rank.
  std::int32_t rank() const { return shell << 13 | index; }
};

inline std::int32_t bandsIn(Solid solid, std::int32_t shell) { return (solid == Solid::cube ? 4 : 2) * shell + 1; }

[[gnu::always_inline]] inline Band bandOf(Solid solid, Cell cell) {
  const std::int32_t shell = shellOf(solid, cell);
  const std::int32_t layer = shell % 2 == 1 ? shell - cell.z : shell + cell.z;
  if (solid != Solid::cube) return {shell, layer};
  const std::int32_t inwards = shell - std::max(std::abs(cell.x), std::abs(cell.y));
  return {shell, shell + layer + (layer == 0 ? -inwards : inwards)};
}

inline Band bandAfter(Solid solid, Band band) {
  return band.index + 1 < bandsIn(solid, band.shell) ? Band{band.shell, band.index + 1} : Band{band.shell + 1, 0};
}

inline bool isInSecondHalfTurn(Cell cell) { return cell.y < 0 || (cell.y == 0 && cell.x < 0); }

/// The order of a band's cells: by longitude from +x with the axis first, then outwards.
inline bool precedesInBand(Cell a, Cell b) {
  if (isInSecondHalfTurn(a) != isInSecondHalfTurn(b)) return isInSecondHalfTurn(b);
  const std::int32_t turn = a.x * b.y - a.y * b.x;
  return turn != 0 ? turn > 0 : a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y;
}

/// Gives a key that sorts cells as their numbers do, and is much quicker to find.
std::int64_t orderOf(Solid solid, Cell cell);

/// Counts a band's cells without listing them.
std::int64_t sizeOf(Solid solid, Band band);

/// The cells of a band, in order.
class BandCells {
 public:
  /// Lists another band in the same memory.
  void list(Solid solid, Band band);

  std::size_t size() const { return onAxis_ + 2 * halfTurn_.size(); }
  Cell operator[](std::size_t index) const;
  /// The cell must be in the band.
  std::size_t indexOf(Cell cell) const;

 private:
  std::int32_t z_ = 0;
  std::size_t onAxis_ = 0;
  /// The sort keys of the cells with longitudes below 180 degrees. The other cells are these turned by 180 degrees
  /// about the z axis, which leaves every solid unchanged.
  std::vector<std::uint64_t> halfTurn_;
};

}  // namespace knightwalk
