#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "board/cell.hpp"
#include "game/solid/solid.hpp"

// The five solids, each as shells of cells round the origin. A cell's shell is the ceiling of its height over the
// highest of the solid's faces, so a leap changes it by no more than the leap's own shell. No coordinate exceeds it.
namespace knightwalk {

enum class Solid : std::uint8_t { tetrahedron, cube, octahedron, dodecahedron, icosahedron };

/// Cells are numbered out to this shell.
constexpr std::int32_t lastShell = 1000;
/// `shellOf` takes coordinates up to this.
constexpr std::int32_t farthestCoordinate = 1023;

/// The floor of n times the golden ratio, for each n up to the sum of two coordinates.
inline constexpr auto goldenFloors = [] {
  std::array<std::int16_t, 2 * farthestCoordinate + 1> floors{};
  std::int32_t floor = 0;
  for (std::int32_t n = 0; n < std::ssize(floors); ++n) {
    // m is at most n times the ratio just when m(m - n) is at most n squared.
    while ((floor + 1) * (floor + 1 - n) <= n * n) ++floor;
    floors[static_cast<std::size_t>(n)] = static_cast<std::int16_t>(floor);
  }
  return floors;
}();

inline std::int32_t goldenFloor(std::int32_t n) { return goldenFloors[static_cast<std::size_t>(n)]; }
/// The ratio is irrational, so only 0 times it is whole.
inline std::int32_t goldenCeiling(std::int32_t n) { return goldenFloor(n) + (n > 0 ? 1 : 0); }

/// The leaping game's inner loop calls this, so it is inlined, and avoids the slower `std::max` of a list.
[[gnu::always_inline]] inline std::int32_t shellOf(Solid solid, Cell cell) {
  const std::int32_t a = std::abs(cell.x);
  const std::int32_t b = std::abs(cell.y);
  const std::int32_t c = std::abs(cell.z);
  switch (solid) {
    case Solid::tetrahedron:
      return std::max(std::abs(cell.y + cell.z) + cell.x, std::abs(cell.y - cell.z) - cell.x);
    case Solid::cube:
      break;
    case Solid::octahedron:
      return a + b + c;
    case Solid::dodecahedron:
      return std::max(a + goldenCeiling(b), std::max(b + goldenCeiling(c), c + goldenCeiling(a)));
    case Solid::icosahedron:
      return std::max(std::max(a + b + c, goldenCeiling(a + b) - a),
                      std::max(goldenCeiling(b + c) - b, goldenCeiling(c + a) - c));
  }
  return std::max(a, std::max(b, c));
}

/// The x from `low` to `high`, both included.
struct Row {
  std::int32_t low = 0;
  std::int32_t high = -1;

  std::int32_t size() const { return std::max(0, high - low + 1); }
};

/// The cells at one y and z whose shell is at most `shell`.
Row rowOf(Solid solid, std::int32_t shell, std::int32_t y, std::int32_t z);

/// Counts the cells at one z whose shell is at most `shell`, with a few searches and no loop over the rows.
std::int32_t cellsInLayer(Solid solid, std::int32_t shell, std::int32_t z);

/// The normal of a face, scaled so that shell s reaches to height s over it.
struct Face {
  double x = 0;
  double y = 0;
  double z = 0;

  double heightOf(Cell cell) const { return x * cell.x + y * cell.y + z * cell.z; }
  bool operator==(const Face&) const = default;
};

std::vector<Face> facesOf(Solid solid);

/// A leaper in space, or a sum of them: each leap is made with its parts in every order and with every sign.
struct SolidPiece {
  static constexpr std::size_t maxLeaps = 8;
  static constexpr std::int32_t maxPart = 16;

  /// Gives nothing unless there are 1 to `maxLeaps` leaps, with parts from 0 to `maxPart` and not all 0.
  static std::optional<SolidPiece> of(std::span<const Cell> leaps, Solid solid);

  std::vector<Cell> moves;
  /// The most that one move changes one coordinate, and the shell.
  std::int32_t reach = 0;
  std::int32_t shellReach = 0;
  /// Every move changes each coordinate by a multiple of this.
  std::int32_t spacing = 0;
};

}  // namespace knightwalk
