#include "wave/walker.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <limits>

namespace knightwalk {
namespace {

/// Two squares of a line, in one vector register.
using Pair = double __attribute__((vector_size(16)));

Pair load(const double* values) {
  Pair pair;
  std::memcpy(&pair, values, sizeof pair);
  return pair;
}

void store(double* values, Pair pair) { std::memcpy(values, &pair, sizeof pair); }

/// What each kind of square divides its neighbours' sum by: its leaps, infinity if it has none, or -1 if it is marked.
/// A rounded reciprocal would be faster, but its bias grows with the square of the moves.
constexpr std::array<double, 256> divisors = [] {
  std::array<double, 256> table{};
  for (std::size_t kind = 0; kind < table.size(); ++kind) {
    const int leaps = WaveBoard::leapsOf(static_cast<std::uint8_t>(kind));
    table[kind] = leaps > 0 ? leaps : std::numeric_limits<double>::infinity();
    if (kind > WaveBoard::markedBit) table[kind] = -1;
  }
  return table;
}();

/// Adding this and taking it away again rounds the wave's faint edge to 0. Subnormal numbers are very slow.
constexpr double faintest = 1e-100;

/// A piece's leaps come in fours. `fixedLeaps` is their number if that is known while compiling, and otherwise 0.
template <WalkerId id, std::size_t fixedLeaps>
void updateLine(const Line line, const std::uint8_t* kinds, const double* now, double* next) {
  const std::size_t leaps = fixedLeaps > 0 ? fixedLeaps : line.offsets.size();
  std::array<const double*, Piece::maxMoves> landings;
  for (std::size_t leap = 0; leap < leaps; ++leap) landings[leap] = now + line.offsets[leap];
  const Pair zero{};
  for (std::size_t i = 0; i < line.count; i += 2) {
    const auto sent = [&](std::size_t leap) {
      const Pair value = load(landings[leap] + i);
      return id == WalkerId::random ? (value < zero ? zero : value) : value;
    };
    Pair sum = (sent(0) + sent(1)) + (sent(2) + sent(3));
    for (std::size_t leap = 4; leap < leaps; leap += 4) {
      sum += (sent(leap) + sent(leap + 1)) + (sent(leap + 2) + sent(leap + 3));
    }
    const Pair divisor{divisors[kinds[i]], divisors[kinds[i + 1]]};
    const Pair mean = (sum + faintest - faintest) / divisor;
    if constexpr (id == WalkerId::quantum) {
      const Pair before = load(next + i);
      store(next + i, divisor < zero ? before : mean + mean - before);
    } else {
      store(next + i, divisor < zero ? load(now + i) + mean : mean);
    }
  }
}

template <WalkerId id>
auto lineUpdater(std::size_t leaps) {
  return leaps == 8 ? updateLine<id, 8> : updateLine<id, 0>;
}

}  // namespace

Walker::Walker(const WaveBoard& board, WalkerId id) : board_(&board), id_(id) { restart(); }

void Walker::restart() {
  moves_ = 0;
  values_.assign(bytesOn(*board_) / sizeof(double), 0);
  if (board_->openingLeaps() == 0) return;
  const double share = 1 / static_cast<double>(board_->openingLeaps());
  board_->forEachLine(board_->area(), 0, [&](const Line& line) {
    for (std::size_t index = line.index; index < line.index + line.count; ++index) {
      const std::uint8_t kind = board_->kinds()[index];
      const int leaps = WaveBoard::leapsOf(kind);
      if (leaps == 0) continue;
      if (id_ == WalkerId::quantum) {
        values_[arrayAt(1) + index] = -std::sqrt(share);
      } else {
        values_[index] = WaveBoard::isMarked(kind) ? -share * leaps : share;
      }
    }
  });
}

std::size_t Walker::update(std::int32_t moves) {
  const std::size_t leaps = board_->rules().piece.moves().size();
  const auto updateOne =
      id_ == WalkerId::quantum ? lineUpdater<WalkerId::quantum>(leaps) : lineUpdater<WalkerId::random>(leaps);
  double* const next = &values_[arrayAt(moves_ + 1)];
  std::size_t updated = 0;
  board_->forEachLine(board_->area(), moves, [&](const Line& line) {
    if (!board_->isOnColour(line.first, moves)) return;
    updateOne(line, board_->kinds() + line.index, now() + line.index, next + line.index);
    updated += line.count;
  });
  board_->mirror(next);
  return updated;
}

std::size_t Walker::step() {
  // A potential changes on the squares that the piece leaves, and a chance on those that it reaches.
  const std::size_t updated = update(id_ == WalkerId::quantum ? moves_ : moves_ + 1);
  ++moves_;
  return updated;
}

std::size_t Walker::stepBack() {
  assert(canStepBack() && moves_ > 0);
  --moves_;
  return update(moves_);
}

void Walker::findQuantumChances(const Line& line, double* chances) const {
  const double* const potentials = now() + line.index;
  const double* const own = before() + line.index;
  const std::uint8_t* const kinds = board_->kinds() + line.index;
  for (std::size_t i = 0; i < line.count; i += 2) {
    Pair sum{};
    for (const std::ptrdiff_t offset : line.offsets) {
      const Pair number = load(potentials + i + offset) - load(own + i);
      sum += number * number;
    }
    store(chances + i, sum);
  }
  // The few squares that lack a leap are summed again without it.
  for (std::size_t i = 0; i < line.count; ++i) {
    if (WaveBoard::leapsOf(kinds[i]) == std::ssize(line.offsets)) continue;
    chances[i] = 0;
    if (kinds[i] == WaveBoard::absent) continue;
    for (const std::ptrdiff_t offset : line.offsets) {
      const double number = *(potentials + i + offset) - own[i];
      if (*(kinds + i + offset) != WaveBoard::absent) chances[i] += number * number;
    }
  }
}

bool Walker::findChances(const Line& line, std::vector<double>& chances) const {
  const bool isOnColour = board_->isOnColour(line.first, moves_);
  chances.resize(line.count + 1);
  if (board_->openingLeaps() == 0) {
    for (std::size_t i = 0; i < line.count; ++i) chances[i] = line.squareAt(i) == board_->rules().start ? 1 : 0;
    return true;
  }
  if (id_ == WalkerId::quantum) {
    if (isOnColour) findQuantumChances(line, chances.data());
    return isOnColour;
  }
  // A random piece stays on a marked square, whatever its colour.
  if (!isOnColour && board_->rules().marked.empty()) return false;
  const double* const values = now() + line.index;
  const std::uint8_t* const kinds = board_->kinds() + line.index;
  const double weight = isOnColour ? 1 : 0;
  for (std::size_t i = 0; i < line.count; ++i) {
    chances[i] = values[i] < 0 ? -values[i] : weight * values[i] * WaveBoard::leapsOf(kinds[i]);
  }
  return true;
}

Measure Walker::measure() const {
  const Square start = board_->rules().start;
  const double images = board_->isFolded() ? 2 : 1;
  double meanSquare = 0;
  double found = 0;
  double sumOfRoots = 0;
  forEachStoredLine(board_->area(), [&](const Line& line, std::span<const double> chances) {
    const std::uint8_t* const kinds = board_->kinds() + line.index;
    for (std::size_t i = 0; i < line.count; ++i) {
      const Square offset = line.squareAt(i) - start;
      const double copies = (offset.x == 0 ? 1 : images) * (offset.y == 0 ? 1 : images);
      const double chance = copies * chances[i];
      meanSquare += chance * (offset.x * offset.x + offset.y * offset.y);
      sumOfRoots += copies * std::sqrt(chances[i]);
      if (WaveBoard::isMarked(kinds[i])) found += chance;
    }
  });
  return {std::sqrt(meanSquare), found, 1 / (sumOfRoots * sumOfRoots)};
}

std::vector<double> Walker::leapsFrom(Square square) const {
  const std::span<const Square> leaps = board_->rules().piece.moves();
  std::vector<double> numbers(leaps.size());
  const auto exists = [&](Square at) { return board_->kinds()[board_->indexOf(at)] != WaveBoard::absent; };
  if (id_ != WalkerId::quantum || !board_->area().contains(square)) return numbers;
  if (!exists(square) || !board_->isOnColour(square, moves_)) return numbers;
  for (std::size_t leap = 0; leap < leaps.size(); ++leap) {
    const Square landing = square + leaps[leap];
    if (exists(landing)) numbers[leap] = now()[board_->indexOf(landing)] - before()[board_->indexOf(square)];
  }
  return numbers;
}

}  // namespace knightwalk
