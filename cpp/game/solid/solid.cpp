#include "game/solid/solid.hpp"

#include <numbers>

namespace knightwalk {
namespace {

/// The floor of n over the golden ratio, which is one less than the ratio.
std::int32_t overGolden(std::int32_t n) { return goldenFloor(n) - n; }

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
  // Each term of `shellOf` that holds x, solved for it.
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

}  // namespace knightwalk
