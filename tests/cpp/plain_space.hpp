#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <set>
#include <tuple>

#include "game/solid/solid.hpp"
#include "support.hpp"

template <>
struct Catch::StringMaker<knightwalk::Cell> {
  static std::string convert(knightwalk::Cell c) {
    return std::to_string(c.x) + "," + std::to_string(c.y) + "," + std::to_string(c.z);
  }
};

// The solids and their games as the rules are written. Of the engine, they use only the types `Cell` and `Solid`.
namespace knightwalk::test {

using Cells = std::vector<Cell>;

constexpr std::array allSolids{Solid::tetrahedron, Solid::cube, Solid::octahedron, Solid::dodecahedron,
                               Solid::icosahedron};

struct ByCoordinates {
  bool operator()(Cell a, Cell b) const { return std::tie(a.z, a.y, a.x) < std::tie(b.z, b.y, b.x); }
};

/// By z, then y, then x.
inline Cells cellsBetween(Cell low, Cell high) {
  Cells cells;
  for (int z = low.z; z <= high.z; ++z) {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) cells.push_back({x, y, z});
    }
  }
  return cells;
}

inline Cells cellsAround(int radius) { return cellsBetween({-radius, -radius, -radius}, {radius, radius, radius}); }

inline Cell randomCell(Random& random, int radius) {
  return {random.between(-radius, radius), random.between(-radius, radius), random.between(-radius, radius)};
}

inline int plainShell(Solid solid, Cell cell) {
  const auto [x, y, z] = cell;
  const int a = std::abs(x);
  const int b = std::abs(y);
  const int c = std::abs(z);
  const auto f = [](int n) { return static_cast<int>(std::ceil(n * std::numbers::phi)); };
  if (solid == Solid::tetrahedron) return std::max({x + y + z, x - y - z, -x + y - z, -x - y + z});
  if (solid == Solid::cube) return std::max({a, b, c});
  if (solid == Solid::octahedron) return a + b + c;
  if (solid == Solid::dodecahedron) return std::max({a + f(b), b + f(c), c + f(a)});
  return std::max({a + b + c, f(a + b) - a, f(b + c) - b, f(c + a) - c});
}

/// Lower for the cell that is numbered first.
using PlainRank = std::tuple<int, int, int, double, int>;

inline PlainRank plainRank(Solid solid, Cell cell) {
  const auto [x, y, z] = cell;
  const int shell = plainShell(solid, cell);
  const int along = shell % 2 == 1 ? -z : z;
  const int ring = solid == Solid::cube ? std::max(std::abs(x), std::abs(y)) : 0;
  // In lowest terms, so that cells in line have the very same angle.
  const int common = std::max(1, std::gcd(x, y));
  const Cell direction{x / common, y / common, 0};
  const double angle = std::atan2(direction.y, direction.x);
  return {shell, along, along == shell ? -ring : ring, angle < 0 ? angle + 2 * std::numbers::pi : angle, x * x + y * y};
}

/// The cell at `index` when all are sorted.
inline Cell plainCell(Solid solid, std::size_t index) {
  static std::map<Solid, std::pair<int, Cells>> tables;
  auto& [radius, sorted] = tables[solid];
  while (index >= sorted.size()) {
    radius += 8;
    std::map<PlainRank, Cell> added;
    for (const Cell cell : cellsAround(radius)) {
      const int shell = plainShell(solid, cell);
      if (shell <= radius && (radius == 8 || shell > radius - 8)) added.emplace(plainRank(solid, cell), cell);
    }
    for (const auto& entry : added) sorted.push_back(entry.second);
  }
  return sorted[index];
}

inline Cells plainMoves(const Cells& leaps) {
  std::set<Cell, ByCoordinates> moves;
  for (const Cell leap : leaps) {
    std::array parts{leap.x, leap.y, leap.z};
    std::ranges::sort(parts);
    do {
      for (const Cell sign : cellsAround(1)) {
        if (sign.x * sign.y * sign.z != 0) moves.insert({sign.x * parts[0], sign.y * parts[1], sign.z * parts[2]});
      }
    } while (std::ranges::next_permutation(parts).found);
  }
  return {moves.begin(), moves.end()};
}

/// Players count from 1.
struct Landing {
  Cell cell;
  int player = 0;
  std::int64_t move = 0;
};

/// Every piece placed until all the players are past `shells`. Nobody stops early, however far ahead.
inline std::vector<Landing> plainPlacing(Solid solid, const std::vector<Cells>& pieces,
                                         const std::vector<double>& fears, int shells) {
  std::vector<Cells> moves;
  for (const Cells& leaps : pieces) moves.push_back(plainMoves(leaps));
  std::vector<Landing> landings;
  std::map<Cell, std::size_t, ByCoordinates> owners;
  const auto isOpen = [&](Cell cell, std::size_t player) {
    if (owners.contains(cell)) return false;
    for (std::size_t other = 0; other < pieces.size(); ++other) {
      if ((static_cast<unsigned>(fears[player]) >> other & 1U) == 0) continue;
      for (const Cell move : moves[other]) {
        const auto found = owners.find(cell + move);
        if (found != owners.end() && found->second == other) return false;
      }
    }
    return true;
  };
  std::vector<std::size_t> next(pieces.size());
  for (bool isSettled = false; !isSettled;) {
    isSettled = true;
    for (std::size_t player = 0; player < pieces.size(); ++player) {
      while (!isOpen(plainCell(solid, next[player]), player)) ++next[player];
      const Cell cell = plainCell(solid, next[player]);
      owners[cell] = player;
      landings.push_back({cell, static_cast<int>(player) + 1, std::ssize(landings) + 1});
      if (plainShell(solid, cell) <= shells) isSettled = false;
    }
  }
  return landings;
}

struct PlainLeaping {
  /// The starts, as move 0, and then the moves.
  std::vector<Landing> landings;
  /// By player: the moves made when it dropped out.
  std::map<int, std::int64_t> trappedAt;
  bool isAtEdge = false;

  PlainLeaping(Solid solid, const std::vector<Cells>& pieces, bool isApart, std::int64_t limit) {
    std::vector<Cells> moves;
    Cells places;
    for (std::size_t player = 0; player < pieces.size(); ++player) {
      moves.push_back(plainMoves(pieces[player]));
      places.push_back(plainCell(solid, isApart ? player : 0));
      landings.push_back({places.back(), static_cast<int>(player) + 1, 0});
    }
    std::set<Cell, ByCoordinates> visited(places.begin(), places.end());
    for (std::size_t turn = 0; trappedAt.size() < pieces.size(); turn = (turn + 1) % pieces.size()) {
      const int player = static_cast<int>(turn) + 1;
      const std::int64_t made = landings.back().move;
      std::map<PlainRank, Cell> options;
      for (const Cell move : moves[turn]) {
        const Cell cell = places[turn] + move;
        if (!visited.contains(cell)) options.emplace(plainRank(solid, cell), cell);
      }
      if (options.empty()) {
        trappedAt.emplace(player, made);
        continue;
      }
      if (made == limit) return;
      isAtEdge = plainShell(solid, options.rbegin()->second) > 1000;
      if (isAtEdge) return;
      places[turn] = options.begin()->second;
      visited.insert(places[turn]);
      landings.push_back({places[turn], player, made + 1});
    }
  }
};

}  // namespace knightwalk::test
