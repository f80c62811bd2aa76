// The native baseline for paths: a queue search over a flat array. It is what a good programmer writes first, and
// shares no code with the engine.
//
//   path distances SIDE FIRST LAST LEAP  every distance from a corner, with the squares FIRST to LAST blocked
//   path route SIDE FIRST LAST LEAP      the same search as far as the opposite corner, and the route read back
//
// A leap is two numbers, and a square is y * SIDE + x. It prints the processor time of its work in milliseconds, then
// the length and a checksum of its answer.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace {

using Moves = std::vector<std::pair<int, int>>;

struct Blocked {
  int first;
  int last;
};

Moves movesOf(int p, int q) {
  std::set<std::pair<int, int>> moves;
  for (const int a : {p, -p}) {
    for (const int b : {q, -q}) moves.insert({{a, b}, {b, a}});
  }
  return {moves.begin(), moves.end()};
}

/// The distances from `start`, or -1 where unknown. The search stops once it has reached `goal`.
std::vector<int> search(int side, Blocked blocked, int start, int goal, const Moves& moves) {
  const auto size = static_cast<std::size_t>(side) * static_cast<std::size_t>(side);
  std::vector<int> distances(size, -1);
  std::vector<int> queue{start};
  queue.reserve(size);
  distances[static_cast<std::size_t>(start)] = 0;
  for (std::size_t head = 0; head < queue.size() && queue[head] != goal; ++head) {
    const int here = queue[head];
    const int distance = distances[static_cast<std::size_t>(here)];
    for (const auto& [dx, dy] : moves) {
      const int x = here % side + dx;
      const int y = here / side + dy;
      if (x < 0 || y < 0 || x >= side || y >= side) continue;
      const int there = y * side + x;
      if (distances[static_cast<std::size_t>(there)] >= 0 || (there >= blocked.first && there <= blocked.last))
        continue;
      distances[static_cast<std::size_t>(there)] = distance + 1;
      queue.push_back(there);
    }
  }
  return distances;
}

/// The shortest route from the bottom left to the top right, with ties broken as docs/paths.md says.
std::vector<int> route(int side, Blocked blocked, const Moves& moves) {
  const int target = side * side - 1;
  const std::vector<int> distances = search(side, blocked, target, 0, moves);
  std::vector<int> squares{0};
  for (int left = distances[0] - 1; left >= 0; --left) {
    std::pair<int, int> best{INT32_MAX, 0};
    for (const auto& [dx, dy] : moves) {
      const int x = squares.back() % side + dx;
      const int y = squares.back() / side + dy;
      const int there = y * side + x;
      if (x < 0 || y < 0 || x >= side || y >= side || distances[static_cast<std::size_t>(there)] != left) continue;
      best = std::min(best, {(side - 1 - x) * (side - 1 - x) + (side - 1 - y) * (side - 1 - y), there});
    }
    squares.push_back(best.second);
  }
  return squares;
}

/// This must match `digestOf` in speed.ts.
std::uint32_t checksumOf(const std::vector<int>& values) {
  std::uint32_t sum = 0;
  for (const int value : values) sum = sum * 31 + static_cast<std::uint32_t>(value);
  return sum;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 7) return EXIT_FAILURE;
  const std::string work = arguments[1];
  const int side = std::stoi(arguments[2]);
  const Blocked blocked{std::stoi(arguments[3]), std::stoi(arguments[4])};
  const Moves moves = movesOf(std::stoi(arguments[5]), std::stoi(arguments[6]));

  const std::clock_t start = std::clock();
  const std::vector<int> values = work == "route" ? route(side, blocked, moves) : search(side, blocked, 0, -1, moves);
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%f %zu %u\n", milliseconds, values.size(), checksumOf(values));
}
