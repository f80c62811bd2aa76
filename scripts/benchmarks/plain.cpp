// The native baselines: what a good programmer writes first. They share no code with the engine.
//
//   plain walk RADIUS LIMIT LEAP...       the lowest unvisited square on the spiral, on a flat bitmap
//   plain distances SIDE FIRST LAST LEAP  a queue search from a corner, with the squares FIRST to LAST blocked
//   plain path SIDE FIRST LAST LEAP       the same as far as the opposite corner, and the path read back
//
// A leap is two numbers, and a square is y * SIDE + x. Each prints the processor time of its work in milliseconds,
// then its answer.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace {

using Moves = std::vector<std::pair<int, int>>;
using Answer = std::vector<long long>;

struct Blocked {
  int first;
  int last;
};

Moves movesOf(std::span<const int> leaps) {
  std::set<std::pair<int, int>> moves;
  for (std::size_t i = 0; i + 1 < leaps.size(); i += 2) {
    for (const int a : {leaps[i], -leaps[i]}) {
      for (const int b : {leaps[i + 1], -leaps[i + 1]}) moves.insert({{a, b}, {b, a}});
    }
  }
  return {moves.begin(), moves.end()};
}

long long numberAt(long long x, long long y) {
  const long long ring = std::max(std::abs(x), std::abs(y));
  const long long fromCorner = 2 * ring + x - y;
  return 4 * ring * ring + 1 + (x > -y ? -fromCorner : fromCorner);
}

/// The squares visited, and the last one. The caller chooses a radius that holds the walk.
Answer walk(int radius, int limit, const Moves& moves) {
  const auto indexOf = [&](int x, int y) {
    return static_cast<std::size_t>(y + radius) * static_cast<std::size_t>(2 * radius + 1) +
           static_cast<std::size_t>(x + radius);
  };
  std::vector<bool> visited(indexOf(radius, radius) + 1);
  int x = 0;
  int y = 0;
  int made = 0;
  for (; made < limit; ++made) {
    visited[indexOf(x, y)] = true;
    long long lowest = INT64_MAX;
    std::pair<int, int> best;
    for (const auto& [dx, dy] : moves) {
      if (visited[indexOf(x + dx, y + dy)]) continue;
      const long long number = numberAt(x + dx, y + dy);
      if (number < lowest) {
        lowest = number;
        best = {dx, dy};
      }
    }
    if (lowest == INT64_MAX) break;
    x += best.first;
    y += best.second;
  }
  return {made + 1, numberAt(x, y)};
}

/// Stops once `goal` has its distance.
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

/// From the bottom left to the top right, with ties broken as the manual says.
std::vector<int> path(int side, Blocked blocked, const Moves& moves) {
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

/// The length and a checksum, as `digestOf` in speed.ts.
Answer digestOf(const std::vector<int>& values) {
  std::uint32_t sum = 0;
  for (const int value : values) sum = sum * 31 + static_cast<std::uint32_t>(value);
  return {std::ssize(values), sum};
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 6) return EXIT_FAILURE;
  const std::string work = arguments[1];
  std::vector<int> numbers;
  for (int i = 2; i < count; ++i) numbers.push_back(std::stoi(arguments[i]));
  const Moves moves = movesOf(std::span(numbers).subspan(work == "walk" ? 2 : 3));

  Answer answer;
  std::vector<int> values;
  const std::clock_t start = std::clock();
  if (work == "walk") {
    answer = walk(numbers[0], numbers[1], moves);
  } else {
    const Blocked blocked{numbers[1], numbers[2]};
    values = work == "path" ? path(numbers[0], blocked, moves) : search(numbers[0], blocked, 0, -1, moves);
  }
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (answer.empty()) answer = digestOf(values);
  std::printf("%f %lld %lld\n", milliseconds, answer[0], answer[1]);
}
