#include "game/solid/band.hpp"

namespace knightwalk {
namespace {

// A rank sorts as `precedesInBand` does. It holds, from the top: a measure of longitude, |x| + |y|, and x.
constexpr int fieldBits = 12;
constexpr std::uint64_t fieldMask = (1 << fieldBits) - 1;
constexpr std::int32_t xBias = 1 << (fieldBits - 1);

/// The cell must have y above 0, or lie on the +x axis.
std::uint64_t rankInHalfTurn(std::int32_t x, std::int32_t y) {
  const std::int32_t radius = std::abs(x) + y;
  // 1 - x / radius rises with longitude. Radii are below 2^11, so two such fractions that differ are 2^-22 apart.
  const std::int64_t longitude = (std::int64_t{radius - x} << 23) / radius;
  return static_cast<std::uint64_t>((longitude << fieldBits | radius) << fieldBits | (x + xBias));
}

/// Sorts by insertion, which is quickest while few ranks are far out of place. Near a tetrahedron's edge many are, and
/// a general sort then takes over.
void sortRanks(std::vector<std::uint64_t>& ranks) {
  std::size_t shifts = 0;
  for (std::size_t next = 1; next < ranks.size(); ++next) {
    const std::uint64_t rank = ranks[next];
    std::size_t index = next;
    for (; index > 0 && ranks[index - 1] > rank; --index) ranks[index] = ranks[index - 1];
    ranks[index] = rank;
    shifts += next - index;
    if (shifts > 32 * ranks.size()) {
      std::ranges::sort(ranks);
      return;
    }
  }
}

/// A band as the difference of two nested cross-sections of the solid.
class Outline {
 public:
  Outline(Solid solid, Band band) : solid_(solid), size_(band.shell) {
    std::int32_t layer = band.index;
    if (solid == Solid::cube) {
      layer = std::clamp(band.index - band.shell, 0, 2 * band.shell);
      size_ -= std::abs(band.index - band.shell - layer);
    }
    z_ = band.shell % 2 == 1 ? band.shell - layer : layer - band.shell;
  }

  std::int32_t z() const { return z_; }
  /// No cell has a greater y.
  std::int32_t top() const { return size_; }
  Row outer(std::int32_t y) const { return rowOf(solid_, size_, y, sectionZ()); }
  Row inner(std::int32_t y) const { return rowOf(solid_, size_ - 1, y, sectionZ()); }
  std::int32_t cellCount() const {
    return cellsInLayer(solid_, size_, sectionZ()) - cellsInLayer(solid_, size_ - 1, sectionZ());
  }

 private:
  /// Every band of a cube has the outline of a cube's cross-section at z = 0, so that cross-section is used.
  std::int32_t sectionZ() const { return solid_ == Solid::cube ? 0 : z_; }

  Solid solid_;
  std::int32_t size_;
  std::int32_t z_;
};

}  // namespace

std::int64_t orderOf(Solid solid, Cell cell) {
  const bool isOpposite = isInSecondHalfTurn(cell);
  const int sign = isOpposite ? -1 : 1;
  // Longitude and radius tell a half turn's cells apart without x, and take 37 bits. The axis comes before them all.
  const std::uint64_t inHalfTurn =
      cell.x == 0 && cell.y == 0 ? 0 : rankInHalfTurn(sign * cell.x, sign * cell.y) >> fieldBits;
  const std::int64_t halfTurns = 2 * std::int64_t{bandOf(solid, cell).rank()} + static_cast<int>(isOpposite);
  return halfTurns << 37 | static_cast<std::int64_t>(inHalfTurn);
}

std::int64_t sizeOf(Solid solid, Band band) { return Outline(solid, band).cellCount(); }

void BandCells::list(Solid solid, Band band) {
  const Outline outline(solid, band);
  z_ = outline.z();
  onAxis_ = 0;
  halfTurn_.clear();
  const auto addRow = [&](std::int32_t y, Row side) {
    const Row outer = outline.outer(y);
    const Row inner = outline.inner(y);
    for (std::int32_t x = std::min(outer.high, side.high); x >= std::max(outer.low, side.low); --x) {
      if (x >= inner.low && x <= inner.high) {
        x = inner.low;
      } else if (x == 0 && y == 0) {
        onAxis_ = 1;
      } else {
        halfTurn_.push_back(rankInHalfTurn(x, y));
      }
    }
  };
  // Up the right and down the left is nearly the order of longitude, so the insertion sort has little to do.
  for (std::int32_t y = 0; y <= outline.top(); ++y) addRow(y, {0, farthestCoordinate});
  for (std::int32_t y = outline.top(); y > 0; --y) addRow(y, {-farthestCoordinate, -1});
  sortRanks(halfTurn_);
}

Cell BandCells::operator[](std::size_t index) const {
  if (index < onAxis_) return {0, 0, z_};
  index -= onAxis_;
  const bool isOpposite = index >= halfTurn_.size();
  const std::uint64_t rank = halfTurn_[isOpposite ? index - halfTurn_.size() : index];
  const std::int32_t x = static_cast<std::int32_t>(rank & fieldMask) - xBias;
  const std::int32_t y = static_cast<std::int32_t>(rank >> fieldBits & fieldMask) - std::abs(x);
  return isOpposite ? Cell{-x, -y, z_} : Cell{x, y, z_};
}

std::size_t BandCells::indexOf(Cell cell) const {
  if (cell.x == 0 && cell.y == 0) return 0;
  const bool isOpposite = isInSecondHalfTurn(cell);
  const std::uint64_t rank = isOpposite ? rankInHalfTurn(-cell.x, -cell.y) : rankInHalfTurn(cell.x, cell.y);
  const auto found = std::ranges::lower_bound(halfTurn_, rank);
  assert(cell.z == z_ && found != halfTurn_.end() && *found == rank);
  return onAxis_ + (isOpposite ? halfTurn_.size() : 0) + static_cast<std::size_t>(found - halfTurn_.begin());
}

}  // namespace knightwalk
