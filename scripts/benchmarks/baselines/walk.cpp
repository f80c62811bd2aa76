// The native baseline for walks on a spiral: a flat bitmap, on which each free square in reach is numbered.
// It is what a good programmer writes first, and shares no code with the engine.
//
//   walk lowest RADIUS LIMIT LEAP...  takes the lowest unvisited square, and stops at a trap
//   walk back RADIUS LIMIT LEAP...    the same, but steps back out of traps
//   walk hexagonal RADIUS LIMIT LEAP...  as `back`, on the spiral of hexagons
//   walk crowd RADIUS LIMIT           the knight under `max(crowd,6)`, OEIS A329519, with that rule compiled in
//   walk two RADIUS LIMIT LEAP...     two such pieces leap in turn from square 1, and must not be trapped
//   walk table RADIUS STARTS LEAP...  as `lowest` from each of the first squares, each to its trap
//
// A leap is two numbers, and the walk must stay within RADIUS. It prints the processor time of its work in
// milliseconds, the number of squares visited, and the number of the last square. With several pieces or walks, these
// two are sums.

#include <algorithm>
#include <array>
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

using Move = std::pair<int, int>;

struct Ending {
  int squares;
  long long last;
};

class Bitmap {
 public:
  explicit Bitmap(int radius) : radius_(radius), bits_(indexOf(radius, radius) + 1) {}

  bool has(int x, int y) const { return bits_[indexOf(x, y)]; }
  void add(int x, int y) { bits_[indexOf(x, y)] = true; }

 private:
  std::size_t indexOf(int x, int y) const {
    return static_cast<std::size_t>(y + radius_) * static_cast<std::size_t>(2 * radius_ + 1) +
           static_cast<std::size_t>(x + radius_);
  }

  int radius_;
  std::vector<bool> bits_;
};

std::vector<Move> movesOf(std::span<const int> leaps) {
  std::set<Move> moves;
  for (std::size_t i = 0; i + 1 < leaps.size(); i += 2) {
    for (const int a : {leaps[i], -leaps[i]}) {
      for (const int b : {leaps[i + 1], -leaps[i + 1]}) moves.insert({{a, b}, {b, a}});
    }
  }
  return {moves.begin(), moves.end()};
}

std::vector<Move> hexagonalMovesOf(std::span<const int> leaps) {
  std::set<Move> moves;
  for (std::size_t i = 0; i + 1 < leaps.size(); i += 2) {
    Move move{leaps[i], leaps[i + 1]};
    for (int turn = 0; turn < 6; ++turn) {
      moves.insert({move, {move.second, move.first}});
      move = {-move.second, move.first + move.second};
    }
  }
  return {moves.begin(), moves.end()};
}

long long hexagonalNumberAt(long long x, long long y) {
  const long long ring = std::max({std::abs(x), std::abs(y), std::abs(x + y)});
  return 3 * ring * (ring - 1) + 1 + (x + y > 0 ? ring + y - std::min(x, 0LL) : 4 * ring - y + std::max(x, 0LL));
}

long long numberAt(long long x, long long y) {
  const long long ring = std::max(std::abs(x), std::abs(y));
  const long long fromCorner = 2 * ring + x - y;
  return 4 * ring * ring + 1 + (x > -y ? -fromCorner : fromCorner);
}

template <auto numberOf>
Ending walkByNumber(int radius, int limit, const std::vector<Move>& moves, bool stepsBack, Move start = {}) {
  Bitmap visited(radius);
  std::vector<Move> wayBack;
  auto [x, y] = start;
  int squares = 1;
  for (int made = 0; made < limit; ++made) {
    visited.add(x, y);
    long long lowest = INT64_MAX;
    Move best;
    for (const auto& [dx, dy] : moves) {
      if (visited.has(x + dx, y + dy)) continue;
      const long long number = numberOf(x + dx, y + dy);
      if (number < lowest) {
        lowest = number;
        best = {dx, dy};
      }
    }
    if (lowest != INT64_MAX) {
      ++squares;
      if (stepsBack) wayBack.emplace_back(-best.first, -best.second);
    } else if (wayBack.empty()) {
      break;
    } else {
      best = wayBack.back();
      wayBack.pop_back();
    }
    x += best.first;
    y += best.second;
  }
  return {squares, numberOf(x, y)};
}

Ending leapInTurn(int radius, int limit, const std::vector<Move>& moves) {
  Bitmap visited(radius);
  visited.add(0, 0);
  std::array<Move, 2> players{};
  for (int made = 0; made < limit; ++made) {
    auto& [x, y] = players[static_cast<std::size_t>(made % 2)];
    long long lowest = INT64_MAX;
    Move best;
    for (const auto& [dx, dy] : moves) {
      if (visited.has(x + dx, y + dy)) continue;
      const long long number = numberAt(x + dx, y + dy);
      if (number < lowest) {
        lowest = number;
        best = {dx, dy};
      }
    }
    if (lowest == INT64_MAX) std::exit(EXIT_FAILURE);
    x += best.first;
    y += best.second;
    visited.add(x, y);
  }
  Ending sum{limit + 2, 0};
  for (const auto& [x, y] : players) sum.last += numberAt(x, y);
  return sum;
}

Ending walkFromEach(int radius, int starts, const std::vector<Move>& moves) {
  Ending sum{0, 0};
  int x = 0;
  int y = 0;
  for (int start = 1; start <= starts; ++start) {
    const Ending ending = walkByNumber<numberAt>(radius, INT32_MAX, moves, false, {x, y});
    sum = {sum.squares + ending.squares, sum.last + ending.last};
    for (const auto& [nextX, nextY] : {Move{x + 1, y}, Move{x, y + 1}, Move{x - 1, y}, Move{x, y - 1}}) {
      if (numberAt(nextX, nextY) != start + 1) continue;
      x = nextX;
      y = nextY;
    }
  }
  return sum;
}

Ending walkByCrowd(int radius, int limit) {
  constexpr std::array<Move, 8> moves{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
  Bitmap visited(radius);
  int x = 0;
  int y = 0;
  int made = 0;
  for (; made < limit; ++made) {
    visited.add(x, y);
    std::pair<int, long long> least{INT32_MAX, 0};
    Move best;
    for (const auto& [dx, dy] : moves) {
      if (visited.has(x + dx, y + dy)) continue;
      int crowd = 0;
      for (const auto& [nextX, nextY] : moves) crowd += static_cast<int>(visited.has(x + dx + nextX, y + dy + nextY));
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
  return {made + 1, numberAt(x, y)};
}

Ending walkBy(const std::string& rule, int radius, int limit, const std::vector<Move>& moves) {
  if (rule == "crowd") return walkByCrowd(radius, limit);
  if (rule == "two") return leapInTurn(radius, limit, moves);
  if (rule == "table") return walkFromEach(radius, limit, moves);
  if (rule == "hexagonal") return walkByNumber<hexagonalNumberAt>(radius, limit, moves, true);
  return walkByNumber<numberAt>(radius, limit, moves, rule == "back");
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return EXIT_FAILURE;
  const std::string rule = arguments[1];
  std::vector<int> numbers;
  for (int i = 2; i < count; ++i) numbers.push_back(std::stoi(arguments[i]));
  const std::vector<Move> moves = (rule == "hexagonal" ? hexagonalMovesOf : movesOf)(std::span(numbers).subspan(2));

  const std::clock_t start = std::clock();
  const Ending ending = walkBy(rule, numbers[0], numbers[1], moves);
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%f %d %lld\n", milliseconds, ending.squares, ending.last);
}
