#include "game/solid/solid.hpp"

#include <numbers>
#include <numeric>
#include <ranges>

namespace knightwalk {
namespace {

/// The floor of n over the golden ratio, which is one less than the ratio.
std::int32_t overGolden(std::int32_t n) { return goldenFloor(n) - n; }

/// Entry n is the sum of `goldenFloor` over the numbers below n.
constexpr auto goldenSums = [] {
  std::array<std::int32_t, goldenFloors.size() + 1> sums{};
  for (std::size_t n = 0; n < goldenFloors.size(); ++n) sums[n + 1] = sums[n] + goldenFloors[n];
  return sums;
}();

/// A run of whole numbers, from `first` up to but not including `end`.
struct Interval {
  std::int32_t first;
  std::int32_t end;

  std::int32_t size() const { return end - first; }
  std::int32_t sum() const { return size() * (first + end - 1) / 2; }
  std::int32_t goldenSum() const {
    return goldenSums[static_cast<std::size_t>(end)] - goldenSums[static_cast<std::size_t>(first)];
  }
  /// Removes and returns the numbers that pass a test, all of which must come before those that fail it.
  template <typename Test>
  Interval takeWhile(Test passes) {
    const auto numbers = std::views::iota(first, end);
    const auto count = static_cast<std::int32_t>(std::ranges::partition_point(numbers, passes) - numbers.begin());
    first += count;
    return {first - count, first};
  }
};

/// Counts a layer of the dodecahedron or the icosahedron at |z| = `c`. A row's half width is the least of the terms in
/// `rowOf`. As y grows, each term is the least for one run of rows, over which it is summed at once.
std::int32_t cellsInGoldenLayer(Solid solid, std::int32_t shell, std::int32_t c) {
  const auto halfAt = [&](std::int32_t y) { return rowOf(solid, shell, y, c).high; };
  if (halfAt(0) < 0) return 0;
  Interval rows = Interval{1, shell + 1}.takeWhile([&](std::int32_t y) { return halfAt(y) >= 0; });
  const std::int32_t rowCount = rows.size();
  std::int32_t halves = halfAt(0) * rows.takeWhile([&](std::int32_t y) { return halfAt(y) == halfAt(0); }).size();
  if (solid == Solid::dodecahedron) {
    halves += (shell - 1) * rows.size() - rows.goldenSum();
  } else {
    const Interval diagonal = rows.takeWhile([&](std::int32_t y) { return shell - c <= goldenFloor(shell - y); });
    halves += (shell - c) * diagonal.size() - diagonal.sum();
    halves += Interval{shell + 1 - rows.end, shell + 1 - rows.first}.goldenSum() - rows.sum();
  }
  return 2 * halfAt(0) + 1 + 2 * (2 * halves + rowCount);
}

/// Adds a face with every choice of signs.
void addMirrored(std::vector<Face>& faces, Face face) {
  for (int signs = 0; signs < 8; ++signs) {
    const std::array flips{(signs & 1) != 0, (signs & 2) != 0, (signs & 4) != 0};
    if ((flips[0] && face.x == 0) || (flips[1] && face.y == 0) || (flips[2] && face.z == 0)) continue;
    faces.push_back({flips[0] ? -face.x : face.x, flips[1] ? -face.y : face.y, flips[2] ? -face.z : face.z});
  }
}

/// Adds the face (a, b, 0) with its axes taken round, and with every choice of signs.
void addRotated(std::vector<Face>& faces, double a, double b) {
  for (const Face face : {Face{a, b, 0}, Face{0, a, b}, Face{b, 0, a}}) addMirrored(faces, face);
}

}  // namespace

Row rowOf(Solid solid, std::int32_t shell, std::int32_t y, std::int32_t z) {
  const std::int32_t b = std::abs(y);
  const std::int32_t c = std::abs(z);
  if (std::max(b, c) > shell) return {};
  // Each term of `shellOf` that holds x is solved for x.
  std::int32_t half = shell;
  switch (solid) {
    case Solid::tetrahedron:
      return {std::abs(y - z) - shell, shell - std::abs(y + z)};
    case Solid::cube:
      break;
    case Solid::octahedron:
      half = shell - b - c;
      break;
    case Solid::dodecahedron:
      if (b + goldenCeiling(c) > shell) return {};
      half = std::min(shell - goldenCeiling(b), overGolden(shell - c));
      break;
    case Solid::icosahedron:
      if (goldenCeiling(b + c) - b > shell) return {};
      half = std::min({shell - b - c, goldenFloor(shell - b) - b, overGolden(shell + c) - c});
      break;
  }
  return {-half, half};
}

std::int32_t cellsInLayer(Solid solid, std::int32_t shell, std::int32_t z) {
  const std::int32_t c = std::abs(z);
  if (c > shell) return 0;
  const std::int32_t side = 2 * shell + 1;
  const std::int32_t spare = shell - c;
  if (solid == Solid::cube) return side * side;
  if (solid == Solid::octahedron) return 2 * spare * (spare + 1) + 1;
  if (solid == Solid::tetrahedron) return (2 * c + 1) * (2 * spare + 1) + 2 * spare * spare;
  return cellsInGoldenLayer(solid, shell, c);
}

std::vector<Face> facesOf(Solid solid) {
  constexpr double golden = std::numbers::phi;
  std::vector<Face> faces;
  switch (solid) {
    case Solid::tetrahedron:
      return {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    case Solid::cube:
      addRotated(faces, 1, 0);
      break;
    case Solid::octahedron:
      addMirrored(faces, {1, 1, 1});
      break;
    case Solid::dodecahedron:
      addRotated(faces, 1, golden);
      break;
    case Solid::icosahedron:
      addMirrored(faces, {1, 1, 1});
      addRotated(faces, golden - 1, golden);
      break;
  }
  return faces;
}

std::optional<SolidPiece> SolidPiece::of(std::span<const Cell> leaps, Solid solid) {
  if (leaps.empty() || leaps.size() > maxLeaps) return std::nullopt;
  SolidPiece piece;
  for (Cell leap : leaps) {
    if (!Box{{}, {maxPart, maxPart, maxPart}}.contains(leap) || leap == Cell{}) return std::nullopt;
    piece.reach = std::max(piece.reach, chebyshevLength(leap));
    piece.spacing = std::gcd(std::gcd(piece.spacing, leap.x), std::gcd(leap.y, leap.z));
    for (int order = 0; order < 6; ++order) {
      leap = order % 2 == 0 ? Cell{leap.y, leap.x, leap.z} : Cell{leap.x, leap.z, leap.y};
      for (int signs = 0; signs < 8; ++signs) {
        const auto sign = [signs](int axis) { return 1 - 2 * (signs >> axis & 1); };
        const Cell move{sign(0) * leap.x, sign(1) * leap.y, sign(2) * leap.z};
        if (std::ranges::find(piece.moves, move) == piece.moves.end()) piece.moves.push_back(move);
        piece.shellReach = std::max(piece.shellReach, shellOf(solid, move));
      }
    }
  }
  return piece;
}

}  // namespace knightwalk
