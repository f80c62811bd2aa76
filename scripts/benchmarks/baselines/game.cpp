// The native baseline for a placing game in which every player fears the others: what a good programmer writes first.
// It shares no code with the engine.
//
//   game RINGS LEAP...
//
// A leap is two numbers, one leap to a player, and up to 7 players. It prints the processor time of its work in
// milliseconds, then the empty squares within the rings, then each player's.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <set>
#include <string>
#include <vector>

namespace {

/// A square's byte has this bit once a piece stands there, and a lower bit for each player that attacks it.
constexpr std::uint8_t taken = 0x80;

struct Player {
  std::vector<int> attacks;
  std::uint8_t closedBy = 0;
  int x = 0;
  int y = 0;
  long long squares = 0;

  int ring() const { return std::max(std::abs(x), std::abs(y)); }
  void step() {
    if (y <= -std::abs(x)) {
      ++x;
    } else if (x > std::abs(y)) {
      ++y;
    } else if (y >= std::abs(x) && y != -x) {
      --x;
    } else {
      --y;
    }
  }
};

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return EXIT_FAILURE;
  std::vector<int> numbers;
  for (int i = 1; i < count; ++i) numbers.push_back(std::stoi(arguments[i]));
  const std::clock_t start = std::clock();

  // This margin holds the game as long as the players keep level with each other.
  const int rings = numbers[0];
  const int edge = rings + rings / 50 + 50;
  const int reach = *std::max_element(numbers.begin() + 1, numbers.end());
  const int side = 2 * (edge + reach) + 1;
  std::vector<std::uint8_t> board(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
  std::uint8_t* const centre = &board[board.size() / 2];

  std::vector<Player> players(numbers.size() / 2);
  for (std::size_t i = 0; i < players.size(); ++i) {
    std::set<int> attacks;
    for (const int a : {numbers[2 * i + 1], -numbers[2 * i + 1]}) {
      for (const int b : {numbers[2 * i + 2], -numbers[2 * i + 2]}) attacks.insert({a * side + b, b * side + a});
    }
    players[i].attacks.assign(attacks.begin(), attacks.end());
    players[i].closedBy = static_cast<std::uint8_t>(~(1U << i));
  }

  for (bool isSettled = false; !isSettled;) {
    isSettled = true;
    for (Player& player : players) {
      while ((centre[player.y * side + player.x] & player.closedBy) != 0) player.step();
      if (player.ring() >= edge) return EXIT_FAILURE;
      std::uint8_t* const square = &centre[player.y * side + player.x];
      const auto own = static_cast<std::uint8_t>(~player.closedBy);
      *square |= taken;
      for (const int attack : player.attacks) square[attack] |= own;
      if (player.ring() > rings) continue;
      ++player.squares;
      isSettled = false;
    }
  }

  long long empty = (2LL * rings + 1) * (2LL * rings + 1);
  for (const Player& player : players) empty -= player.squares;
  std::printf("%f %lld", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, empty);
  for (const Player& player : players) std::printf(" %lld", player.squares);
  std::printf("\n");
}
