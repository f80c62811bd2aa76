#include "space/band.hpp"

namespace knightwalk {
namespace {

// A rank holds, from the top: whether it is in the second half turn, a measure of longitude, |x| + |y|, and x.
constexpr std::uint64_t secondHalf = std::uint64_t{1} << 62;
constexpr int fieldBits = 12;
constexpr std::uint64_t fieldMask = (1 << fieldBits) - 1;
constexpr std::int32_t xBias = 1 << (fieldBits - 1);

/// For a cell with y above 0, or on the +x axis.
std::uint64_t rankInHalfTurn(std::int32_t x, std::int32_t y) {
  const std::int32_t radius = std::abs(x) + y;
  // 1 - x / radius rises with longitude. Radii are below 2^11, so two such fractions that differ are 2^-22 apart.
  const std::int64_t longitude = (std::int64_t{radius - x} << 23) / radius;
  return static_cast<std::uint64_t>((longitude << fieldBits | radius) << fieldBits | (x + xBias));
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

 private:
  /// Any ring of a cube is the rim of a smaller cube's middle.
  std::int32_t sectionZ() const { return solid_ == Solid::cube ? 0 : z_; }

  Solid solid_;
  std::int32_t size_;
  std::int32_t z_;
};

}  // namespace

std::uint64_t rankInBand(Cell cell) {
  if (cell.y > 0 || (cell.y == 0 && cell.x > 0)) return rankInHalfTurn(cell.x, cell.y);
  return cell.x == 0 && cell.y == 0 ? 0 : secondHalf | rankInHalfTurn(-cell.x, -cell.y);
}

std::int64_t sizeOf(Solid solid, Band band) {
  const Outline outline(solid, band);
  std::int32_t size = 0;
  for (std::int32_t y = 0; y <= outline.top(); ++y) {
    size += (y == 0 ? 1 : 2) * (outline.outer(y).size() - outline.inner(y).size());
  }
  return size;
}

void BandCells::list(Solid solid, Band band) {
  const Outline outline(solid, band);
  z_ = outline.z();
  onAxis_ = 0;
  halfTurn_.clear();
  for (std::int32_t y = 0; y <= outline.top(); ++y) {
    const Row outer = outline.outer(y);
    const Row inner = outline.inner(y);
    for (std::int32_t x = outer.high; x >= (y == 0 ? 0 : outer.low); --x) {
      if (x == inner.high && inner.size() > 0) {
        x = inner.low;
      } else if (x == 0 && y == 0) {
        onAxis_ = 1;
      } else {
        halfTurn_.push_back(rankInHalfTurn(x, y));
      }
    }
  }
  std::sort(halfTurn_.begin(), halfTurn_.end());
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
  const std::uint64_t rank = rankInBand(cell);
  if (rank == 0) return 0;
  const auto found = std::ranges::lower_bound(halfTurn_, rank & ~secondHalf);
  assert(cell.z == z_ && found != halfTurn_.end() && *found == (rank & ~secondHalf));
  return onAxis_ + (rank >= secondHalf ? halfTurn_.size() : 0) + static_cast<std::size_t>(found - halfTurn_.begin());
}

}  // namespace knightwalk
