// The native baseline for a formula: the knight's walk under `max(crowd,6)`, OEIS A329519, with that rule compiled in.
//
//   plain_crowd LIMIT
//
// It prints the processor time of its work in milliseconds, then the squares visited and the last one.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <utility>
#include <vector>

namespace {

/// Holds the whole walk.
constexpr int radius = 1200;
constexpr std::array<std::pair<int, int>, 8> moves{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

std::int64_t numberAt(std::int64_t x, std::int64_t y) {
  const std::int64_t ring = std::max(std::abs(x), std::abs(y));
  const std::int64_t fromCorner = 2 * ring + x - y;
  return 4 * ring * ring + 1 + (x > -y ? -fromCorner : fromCorner);
}

std::size_t indexOf(int x, int y) {
  return static_cast<std::size_t>(y + radius) * (2 * radius + 1) + static_cast<std::size_t>(x + radius);
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) return 1;
  const int limit = std::stoi(arguments[1]);
  const std::clock_t start = std::clock();
  std::vector<bool> visited(indexOf(radius, radius) + 1);
  int x = 0;
  int y = 0;
  int made = 0;
  for (; made < limit; ++made) {
    visited[indexOf(x, y)] = true;
    std::pair<int, std::int64_t> least{INT32_MAX, 0};
    std::pair<int, int> best;
    for (const auto& [dx, dy] : moves) {
      if (visited[indexOf(x + dx, y + dy)]) continue;
      int crowd = 0;
      for (const auto& [nextX, nextY] : moves)
        crowd += static_cast<int>(visited[indexOf(x + dx + nextX, y + dy + nextY)]);
      const std::pair rank{std::max(crowd, 6), numberAt(x + dx, y + dy)};
      if (rank < least) {
        least = rank;
        best = {dx, dy};
      }
    }
    if (least.first == INT32_MAX) break;
    x += best.first;
    y += best.second;
  }
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%f %d %lld\n", milliseconds, made + 1, static_cast<long long>(numberAt(x, y)));
}
