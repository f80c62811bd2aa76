// The native baselines for placing games of two players on other boards: what a good programmer writes first. They
// share no code with the engine.
//
//   boards knights hexagonal|snake RINGS
//   boards queens hexagonal RINGS
//
// It prints the processor time of its work in milliseconds, then the empty squares within the rings, then each
// player's.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

namespace {

struct Hexagon {
  int x = 0;
  int y = 0;

  int ring() const { return std::max({std::abs(x), std::abs(y), std::abs(x + y)}); }
  void step() {
    if (x + y > 0) {
      const bool isRightSide = y < 0;
      y += x > 0 ? 1 : 0;
      x -= isRightSide ? 0 : 1;
    } else if (y > 0) {
      --y;
    } else {
      y -= x < 0 ? 1 : 0;
      ++x;
    }
  }
};

struct Snake {
  int x = 0;
  int y = 0;

  int ring() const { return std::max(x, y); }
  void step() {
    const bool isOdd = ring() % 2 != 0;
    int& along = isOdd ? x : y;
    int& across = isOdd ? y : x;
    if (along > across || along == 0) {
      ++across;
    } else {
      --along;
    }
  }
};

/// A byte for each square, with a bit for each player that is kept off it.
class Knights {
 public:
  Knights(int edge, bool isHexagonal) : side_(2 * (edge + 3) + 1), board_(static_cast<std::size_t>(side_ * side_)) {
    for (auto [x, y] : {std::array{1, 2}, std::array{2, 1}}) {
      for (int turn = 0; turn < (isHexagonal ? 6 : 4); ++turn) {
        attacks_.push_back(y * side_ + x);
        const int turnedY = isHexagonal ? x + y : x;
        x = -y;
        y = turnedY;
      }
    }
  }

  bool isClosed(int player, int x, int y) { return (*at(x, y) >> player & 1) != 0; }
  void place(int player, int x, int y) {
    std::uint8_t* const square = at(x, y);
    *square = 3;
    for (const int attack : attacks_) square[attack] |= static_cast<std::uint8_t>(2 - player);
  }

 private:
  std::uint8_t* at(int x, int y) { return &board_[board_.size() / 2] + (y * side_ + x); }

  int side_;
  std::vector<std::uint8_t> board_;
  std::vector<int> attacks_;
};

/// A flag for each line of hexagons and each player. A piece's own lines keep its rival off its hexagon.
class Queens {
 public:
  explicit Queens(int edge)
      : middle_(2 * edge), flags_(12, std::vector<std::uint8_t>(static_cast<std::size_t>(4 * edge + 1))) {}

  bool isClosed(int player, int x, int y) {
    for (int ride = 0; ride < 6; ++ride) {
      if (flagOf(1 - player, ride, x, y) != 0) return true;
    }
    return false;
  }
  void place(int player, int x, int y) {
    for (int ride = 0; ride < 6; ++ride) flagOf(player, ride, x, y) = 1;
  }

 private:
  std::uint8_t& flagOf(int player, int ride, int x, int y) {
    const std::array lines{x, y, x + y, x - y, 2 * x + y, x + 2 * y};
    const int line = middle_ + lines[static_cast<std::size_t>(ride)];
    const int list = 6 * player + ride;
    return flags_[static_cast<std::size_t>(list)][static_cast<std::size_t>(line)];
  }

  int middle_;
  std::vector<std::vector<std::uint8_t>> flags_;
};

/// The board must reach to the ring `edge`.
template <typename Cursor, typename Board>
int play(Board board, int rings, int edge, long long squares, std::clock_t start) {
  std::array<Cursor, 2> cursors{};
  std::array<long long, 2> counts{};
  for (bool isSettled = false; !isSettled;) {
    isSettled = true;
    for (std::size_t player = 0; player < 2; ++player) {
      Cursor& at = cursors[player];
      while (board.isClosed(static_cast<int>(player), at.x, at.y)) at.step();
      if (at.ring() >= edge - 8) return EXIT_FAILURE;
      board.place(static_cast<int>(player), at.x, at.y);
      const bool isWithin = at.ring() <= rings;
      counts[player] += isWithin ? 1 : 0;
      isSettled = isSettled && !isWithin;
      at.step();
    }
  }
  const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%f %lld %lld %lld\n", ms, squares - counts[0] - counts[1], counts[0], counts[1]);
  return EXIT_SUCCESS;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) return EXIT_FAILURE;
  const std::vector<std::string> words(arguments + 1, arguments + count);
  const int rings = std::stoi(words[2]);
  const long long hexagons = 3LL * rings * (rings + 1) + 1;
  const std::clock_t start = std::clock();
  if (words[0] == "queens") return play<Hexagon>(Queens(4 * rings + 50), rings, 4 * rings + 50, hexagons, start);
  // This margin holds the game as long as the players keep nearly level with each other.
  const int edge = rings + rings / 10 + 50;
  if (words[1] == "hexagonal") return play<Hexagon>(Knights(edge, true), rings, edge, hexagons, start);
  return play<Snake>(Knights(edge, false), rings, edge, (rings + 1LL) * (rings + 1), start);
}
