// The native baseline for the quantum knight: what a good programmer writes first, with eight numbers a square.
// It shares no code with the engine.
//
//   wave open MOVES     from the middle of an endless board
//   wave primes MOVES   the same, with the spiral's primes marked
//   wave SIDE MOVES     from every square of a finite board
//
// It prints the processor time of its work in milliseconds, then the spread and the chance of a marked square, each in
// millionths.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

namespace {

/// Leap i and leap 7 - i are each other's reverse.
constexpr std::array<int, 8> leapX{-1, 1, -2, 2, -2, 2, -1, 1};
constexpr std::array<int, 8> leapY{-2, -2, -1, -1, 1, 1, 2, 2};

bool isPrime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return number > 1;
}

int spiralNumber(int x, int y) {
  const int ring = std::max(std::abs(x), std::abs(y));
  return 4 * ring * ring + 1 + (x > -y ? -1 : 1) * (2 * ring + x - y);
}

struct Board {
  int side;
  std::vector<std::array<double, 8>> numbers = std::vector<std::array<double, 8>>(indexOf(0, side));
  std::vector<std::array<double, 8>> next = numbers;
  /// A square has a bit for each leap that stays on the board.
  std::vector<unsigned char> leaps = std::vector<unsigned char>(numbers.size());
  std::vector<unsigned char> isMarked = leaps;

  std::size_t indexOf(int x, int y) const {
    const int index = y * side + x;
    return static_cast<std::size_t>(index);
  }
  bool hasLeap(std::size_t square, std::size_t leap) const { return (leaps[square] >> leap & 1) != 0; }

  void findLeaps(int x, int y) {
    for (std::size_t leap = 0; leap < 8; ++leap) {
      const int toX = x + leapX[leap];
      const int toY = y + leapY[leap];
      if (std::min(toX, toY) >= 0 && std::max(toX, toY) < side) leaps[indexOf(x, y)] |= 1 << leap;
    }
  }

  /// Moves the numbers of the squares whose coordinates are from `low` to `high`.
  void step(int low, int high) {
    for (int y = low; y <= high; ++y) {
      for (int x = low; x <= high; ++x) {
        const std::size_t square = indexOf(x, y);
        double sum = 0;
        for (const double number : numbers[square]) sum += number;
        const double twiceMean = isMarked[square] != 0 ? 0 : 2 * sum / __builtin_popcount(leaps[square]);
        for (std::size_t leap = 0; leap < 8; ++leap) {
          if (!hasLeap(square, leap)) continue;
          next[indexOf(x + leapX[leap], y + leapY[leap])][7 - leap] = twiceMean - numbers[square][leap];
        }
      }
    }
    numbers.swap(next);
  }
};

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) return EXIT_FAILURE;
  const std::string kind = arguments[1];
  const int moves = std::stoi(arguments[2]);
  const bool isEndless = kind == "open" || kind == "primes";
  const std::clock_t start = std::clock();

  Board board{isEndless ? 4 * moves + 1 : std::stoi(kind)};
  const int middle = (board.side - 1) / 2;
  double leapCount = 0;
  for (int y = 0; y < board.side; ++y) {
    for (int x = 0; x < board.side; ++x) {
      board.findLeaps(x, y);
      leapCount += __builtin_popcount(board.leaps[board.indexOf(x, y)]);
      if (kind == "primes" && isPrime(spiralNumber(x - middle, y - middle))) board.isMarked[board.indexOf(x, y)] = 1;
    }
  }
  if (isEndless) board.numbers[board.indexOf(middle, middle)].fill(1 / std::sqrt(8.0));
  for (std::size_t i = 0; !isEndless && i < 8 * board.numbers.size(); ++i) {
    if (board.hasLeap(i / 8, i % 8)) board.numbers[i / 8][i % 8] = 1 / std::sqrt(leapCount);
  }
  for (int move = 0; move < moves; ++move) {
    board.step(isEndless ? middle - 2 * move : 0, isEndless ? middle + 2 * move : board.side - 1);
  }

  double meanSquare = 0;
  double found = 0;
  for (int y = 0; y < board.side; ++y) {
    for (int x = 0; x < board.side; ++x) {
      double chance = 0;
      for (const double number : board.numbers[board.indexOf(x, y)]) chance += number * number;
      meanSquare += chance * ((x - middle) * (x - middle) + (y - middle) * (y - middle));
      found += chance * board.isMarked[board.indexOf(x, y)];
    }
  }
  const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%f %.0f %.0f\n", ms, 1e6 * std::sqrt(meanSquare), 1e6 * found);
}
