// The native baselines for knights in the cube or the tetrahedron: what a good programmer writes first. They share no
// code with the engine.
//
//   solid leap cube|tetrahedron RADIUS LIMIT   one knight; prints its moves, and the number of its last cell
//   solid place cube|tetrahedron SHELLS        two knights; prints the empty cells, then each player's
//
// Each first prints the processor time of its work in milliseconds.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

namespace {

struct Cell {
  int x, y, z;
};

/// A cell with its shell and its layer in that shell, which are the first two keys of the numbering's order.
struct Ranked {
  int shell, layer;
  Cell cell;

  bool operator<(const Ranked& other) const {
    if (shell != other.shell) return shell < other.shell;
    if (layer != other.layer) return layer < other.layer;
    const auto half = [](Cell c) { return c.y > 0 || (c.y == 0 && c.x >= 0) ? 0 : 1; };
    const Cell a = cell;
    const Cell b = other.cell;
    if (half(a) != half(b)) return half(a) < half(b);
    const int turn = a.x * b.y - a.y * b.x;
    return turn != 0 ? turn > 0 : a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y;
  }
};

Ranked ranked(bool isCube, Cell cell) {
  const auto [x, y, z] = cell;
  const int ring = std::max(std::abs(x), std::abs(y));
  const int shell = isCube ? std::max(ring, std::abs(z)) : std::max({x + y + z, x - y - z, y - x - z, z - x - y});
  const int along = shell % 2 == 1 ? -z : z;
  return {shell, along * 4096 + (isCube ? (along == shell ? -ring : ring) : 0), cell};
}

template <typename Visit>
void forEachCell(int radius, Visit visit) {
  for (int z = -radius; z <= radius; ++z) {
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) visit(Cell{x, y, z});
    }
  }
}

/// A cube of cells as a flat array, with a margin for the knight's leaps.
struct Grid {
  int side;
  std::vector<Cell> leaps;
  std::vector<int> strides;

  explicit Grid(int radius) : side(2 * (radius + 2) + 1) {
    forEachCell(2, [&](Cell leap) {
      if (leap.x * leap.x + leap.y * leap.y + leap.z * leap.z != 5) return;
      leaps.push_back(leap);
      strides.push_back(strideOf(leap));
    });
  }
  int strideOf(Cell c) const { return (c.z * side + c.y) * side + c.x; }
  std::size_t size() const { return 2 * indexOf({0, 0, 0}) + 1; }
  std::size_t indexOf(Cell c) const {
    const int index = side * side * side / 2 + strideOf(c);
    return static_cast<std::size_t>(index);
  }
};

void printTime() { std::printf("%f", 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC); }

int leap(bool isCube, int radius, int limit) {
  const Grid grid(radius);
  std::vector<bool> visited(grid.size());
  Ranked at = ranked(isCube, {0, 0, 0});
  int moves = 0;
  for (; moves < limit; ++moves) {
    if (at.shell > radius) return EXIT_FAILURE;
    const std::size_t index = grid.indexOf(at.cell);
    visited[index] = true;
    std::optional<Ranked> best;
    for (std::size_t i = 0; i < grid.leaps.size(); ++i) {
      if (visited[index + static_cast<std::size_t>(grid.strides[i])]) continue;
      const Cell by = grid.leaps[i];
      const Ranked next = ranked(isCube, {at.cell.x + by.x, at.cell.y + by.y, at.cell.z + by.z});
      if (!best || next < *best) best = next;
    }
    if (!best) break;
    at = *best;
  }
  printTime();

  // Only the check of the answer needs the last cell's number, so finding it is not timed.
  int number = 1;
  forEachCell(at.shell, [&](Cell cell) { number += ranked(isCube, cell) < at ? 1 : 0; });
  std::printf(" %d %d\n", moves, number);
  return EXIT_SUCCESS;
}

int place(bool isCube, int shells) {
  // This margin holds the game as long as the players keep level with each other.
  const int edge = shells + 2;
  const Grid grid(edge);
  std::vector<Ranked> order;
  order.reserve(grid.size());
  forEachCell(edge, [&](Cell cell) {
    if (const Ranked next = ranked(isCube, cell); next.shell <= edge) order.push_back(next);
  });
  std::sort(order.begin(), order.end());
  const auto end = std::ranges::partition_point(order, [&](const Ranked& cell) { return cell.shell <= shells; });

  // A cell's byte has a bit for each player to whom it is closed.
  std::vector<std::uint8_t> closed(grid.size());
  std::array next{order.begin(), order.begin()};
  std::array counts{0L, 0L};
  while (next[0] < end || next[1] < end) {
    for (std::size_t player = 0; player < 2; ++player) {
      auto& at = next[player];
      while (at != order.end() && (closed[grid.indexOf(at->cell)] >> player & 1) != 0) ++at;
      if (at == order.end()) return EXIT_FAILURE;
      std::uint8_t* const cell = &closed[grid.indexOf(at->cell)];
      *cell = 3;
      for (const int stride : grid.strides) cell[stride] |= static_cast<std::uint8_t>(2 >> player);
      if (at < end) ++counts[player];
    }
  }
  printTime();
  std::printf(" %ld %ld %ld\n", end - order.begin() - counts[0] - counts[1], counts[0], counts[1]);
  return EXIT_SUCCESS;
}

}  // namespace

int main(int count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  if (count == 5 && words[0] == "leap") return leap(words[1] == "cube", std::stoi(words[2]), std::stoi(words[3]));
  if (count == 4 && words[0] == "place") return place(words[1] == "cube", std::stoi(words[2]));
  return EXIT_FAILURE;
}
