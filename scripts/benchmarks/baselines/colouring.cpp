// The native baseline for the queen's colouring of the square spiral, with a bit set of players for each line. It
// shares no code with the engine.
//
//   colouring RINGS
//
// It prints the processor time of its work in milliseconds, and then each player's squares.

#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

int main(int count, char** arguments) {
  if (count != 2) return EXIT_FAILURE;
  const int rings = std::stoi(arguments[1]);
  const std::clock_t start = std::clock();

  // The queen needs a little over three players for each ring.
  const auto words = static_cast<std::size_t>(rings) / 16 + 2;
  const auto lines = 4 * static_cast<std::size_t>(rings) + 1;
  std::vector<std::uint64_t> sets(4 * lines * words);
  const auto setOf = [&](std::size_t direction, int line) {
    return &sets[(direction * lines + static_cast<std::size_t>(line + 2 * rings)) * words];
  };
  std::vector<long long> squares(64 * words);
  const auto take = [&](int x, int y) {
    std::uint64_t* const row = setOf(0, y);
    std::uint64_t* const column = setOf(1, x);
    std::uint64_t* const rising = setOf(2, x - y);
    std::uint64_t* const falling = setOf(3, x + y);
    std::size_t word = 0;
    while ((row[word] | column[word] | rising[word] | falling[word]) == UINT64_MAX) ++word;
    const int bit = std::countr_one(row[word] | column[word] | rising[word] | falling[word]);
    for (std::uint64_t* const set : {row, column, rising, falling}) set[word] |= std::uint64_t{1} << bit;
    ++squares[64 * word + static_cast<std::size_t>(bit)];
  };

  take(0, 0);
  for (int ring = 1; ring <= rings; ++ring) {
    for (int y = 1 - ring; y <= ring; ++y) take(ring, y);
    for (int x = ring - 1; x >= -ring; --x) take(x, ring);
    for (int y = ring - 1; y >= -ring; --y) take(-ring, y);
    for (int x = 1 - ring; x <= ring; ++x) take(x, -ring);
  }

  std::printf("%f", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  for (std::size_t player = 0; squares[player] != 0; ++player) std::printf(" %lld", squares[player]);
  std::printf("\n");
}
