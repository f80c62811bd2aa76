#include "board/numbering.hpp"

#include <cmath>

namespace knightwalk {
namespace {

using Wide = std::int64_t;

Square at(Wide x, Wide y) { return {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)}; }

Square spiralSquareOf(Wide number) {
  const Wide ring = (wholeRoot(number - 1) + 1) / 2;
  const Wide fromTopLeft = number - (4 * ring * ring + 1);
  if (fromTopLeft < -2 * ring) return at(ring, fromTopLeft + 3 * ring);
  if (fromTopLeft < 0) return at(-ring - fromTopLeft, ring);
  if (fromTopLeft < 2 * ring) return at(-ring, ring - fromTopLeft);
  return at(fromTopLeft - 3 * ring, -ring);
}

Square diamondSquareOf(Wide number) {
  if (number == 1) return {};
  const Wide ring = (wholeRoot(2 * number - 3) + 1) / 2;
  const Wide along = number - diamondRingStart(ring);
  const bool rightHalf = along < 2 * ring - 1;
  const Wide y = rightHalf ? along - ring + 1 : 3 * ring - 1 - along;
  return at((ring - std::abs(y)) * (rightHalf ? 1 : -1), y);
}

Square halfPlaneSquareOf(Wide number) {
  const Wide ring = (wholeRoot(8 * number - 7) + 1) / 4;
  const Wide along = number - halfPlaneRingStart(ring);
  if (along <= ring) return at(ring, along);
  return along <= 3 * ring ? at(2 * ring - along, ring) : at(-ring, 4 * ring - along);
}

Square diagonalSquareOf(Wide number) {
  const Wide diagonal = (wholeRoot(8 * number - 7) - 1) / 2;
  const Wide y = number - 1 - diagonal * (diagonal + 1) / 2;
  return at(diagonal - y, y);
}

Square zigzagSquareOf(Wide number) { return mirrorOddDiagonals(diagonalSquareOf(number)); }

Square shellsSquareOf(Wide number) {
  const Wide shell = wholeRoot(number - 1);
  const Wide along = number - 1 - shell * shell;
  return along <= shell ? at(shell, along) : at(2 * shell - along, shell);
}

Square snakeSquareOf(Wide number) { return mirrorEvenShells(shellsSquareOf(number)); }

Square hexagonalSquareOf(Wide number) {
  if (number == 1) return {};
  const Wide ring = (wholeRoot(12 * number - 15) + 3) / 6;
  const Wide along = number - hexagonalRingStart(ring);
  // Each side of a ring is the first side, turned by some sixths of a circle.
  Square square = at(ring, along % ring + 1 - ring);
  for (Wide side = 0; side < along / ring; ++side) square = {-square.y, square.x + square.y};
  return square;
}

Region hexagonWithin(std::int32_t rings) { return {Rect::around({}, rings), rings}; }

template <std::int64_t (*numberAt)(Square)>
[[gnu::flatten]] std::int64_t byCoordinates(std::int32_t x, std::int32_t y) {
  return numberAt({x, y});
}

}  // namespace

Numbering Numbering::of(NumberingId id) {
  switch (id) {
    case NumberingId::spiral:
      break;
    case NumberingId::diamond:
      return {id, Extent::plane, byCoordinates<diamondNumberAt>, diamondSquareOf};
    case NumberingId::halfPlane:
      return {id, Extent::upperHalf, byCoordinates<halfPlaneNumberAt>, halfPlaneSquareOf};
    case NumberingId::diagonal:
      return {id, Extent::quadrant, byCoordinates<diagonalNumberAt>, diagonalSquareOf};
    case NumberingId::zigzag:
      return {id, Extent::quadrant, byCoordinates<zigzagNumberAt>, zigzagSquareOf};
    case NumberingId::shells:
      return {id, Extent::quadrant, byCoordinates<shellsNumberAt>, shellsSquareOf};
    case NumberingId::snake:
      return {id, Extent::quadrant, byCoordinates<snakeNumberAt>, snakeSquareOf};
    case NumberingId::hexagonal:
      return {id, Extent::plane, byCoordinates<hexagonalNumberAt>, hexagonalSquareOf};
  }
  return {id, Extent::plane, byCoordinates<spiralNumberAt>, spiralSquareOf};
}

std::int64_t Numbering::countWithin(std::int32_t rings) const {
  if (rings < 0) return 0;
  const Wide next = Wide{rings} + 1;
  switch (id) {
    case NumberingId::spiral:
      break;
    case NumberingId::diamond:
      return diamondRingStart(next) - 1;
    case NumberingId::halfPlane:
      return halfPlaneRingStart(next) - 1;
    case NumberingId::diagonal:
    case NumberingId::zigzag:
      return next * (next + 1) / 2;
    case NumberingId::shells:
    case NumberingId::snake:
      return next * next;
    case NumberingId::hexagonal:
      return hexagonalRingStart(next) - 1;
  }
  return (2 * next - 1) * (2 * next - 1);
}

Rect Numbering::boundsWithin(std::int32_t rings) const {
  return {{hasNegativeX() ? -rings : 0, hasNegativeY() ? -rings : 0}, {rings, rings}};
}

Region Numbering::region() const {
  return lattice().isHexagonal() ? hexagonWithin(numberedEdge) : Region{boundsWithin(numberedEdge)};
}

Region Numbering::board(std::int32_t side) const {
  if (lattice().isHexagonal()) return hexagonWithin(side - 1);
  const Square low = boundsWithin((side - 1) / 2).low;
  return {{low, low + Square{side - 1, side - 1}}};
}

std::optional<Square> Numbering::squareOf(std::int64_t number) const {
  if (number < 1 || number > Wide{1} << 53) return std::nullopt;
  const Square square = uncheckedSquareOf(number);
  return region().contains(square) ? std::optional(square) : std::nullopt;
}

std::int64_t wholeRoot(std::int64_t value) {
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(value)));
  while (root * root > value) --root;
  while ((root + 1) * (root + 1) <= value) ++root;
  return root;
}

std::vector<double> Labels::in(const Rect& area) const {
  const Grid grid{area};
  const Region region = numbering_.region();
  std::vector<double> labels(grid.size());
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Square square = grid.cellAt(i);
    labels[i] = region.contains(square) ? static_cast<double>(at(square)) : none;
  }
  return labels;
}

std::optional<Square> Labels::squareOf(std::int64_t label) const {
  return label == unbounded ? std::nullopt : numbering_.squareOf(label - offset_);
}

}  // namespace knightwalk
