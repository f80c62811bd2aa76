#include "plain_game.hpp"

#include <algorithm>
#include <cmath>

namespace knightwalk::test {
namespace {

std::uint64_t key(Square s) { return keyOf(s); }
std::int32_t ringOf(Square s) { return std::max(std::abs(s.x), std::abs(s.y)); }

/// By the sides of the ring, for squares too far out to walk to.
std::int64_t farNumberAt(Square s) {
  const std::int64_t ring = ringOf(s);
  const std::int64_t inside = (2 * ring - 1) * (2 * ring - 1);
  if (s.y == -ring) return inside + 7 * ring + s.x;
  if (s.x == -ring) return inside + 5 * ring - s.y;
  if (s.y == ring) return inside + 3 * ring - s.x;
  return inside + ring + s.y;
}

}  // namespace

void PlainSpiral::extend() {
  const Square left{-heading_.y, heading_.x};
  if (!numbers_.contains(key(squares_.back() + left))) heading_ = left;
  squares_.push_back(squares_.back() + heading_);
  numbers_[key(squares_.back())] = std::ssize(squares_);
}

Square PlainSpiral::squareOf(std::int64_t number) {
  while (std::ssize(squares_) < number) extend();
  return squares_[static_cast<std::size_t>(number - 1)];
}

std::int64_t PlainSpiral::numberAt(Square square) {
  if (ringOf(square) > 100) return farNumberAt(square);
  while (!numbers_.contains(key(square))) extend();
  return numbers_[key(square)];
}

PlainSpiral& plainSpiral() {
  static PlainSpiral spiral;
  return spiral;
}

Squares plainMovesOf(const Squares& leaps, NumberingId numbering) {
  Squares moves;
  for (const auto [a, b] : leaps) {
    for (Square move : Squares{{a, b}, {b, a}}) {
      for (int turn = 0; turn < 6; ++turn) {
        if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
        move = {-move.y, numbering == NumberingId::hexagonal ? move.x + move.y : move.x};
      }
    }
  }
  return moves;
}

NumberingId numberingFor(int seed) {
  return static_cast<NumberingId>(seed % (static_cast<int>(NumberingId::hexagonal) + 1));
}

void PlainGame::add(const PlainMove& move) {
  moves.push_back(move);
  board.emplace(key(move.square), move);
}

std::optional<PlainMove> PlainGame::at(Square square) const {
  const auto found = board.find(key(square));
  return found == board.end() ? std::nullopt : std::optional(found->second);
}

std::vector<double> PlainGame::picture(const Grid& grid, std::int64_t move, std::int32_t rings,
                                       const std::vector<double>& colours) const {
  const double side = std::pow(2.0, grid.shift);
  std::vector<double> bytes(4 * grid.size());
  for (const auto& [_, piece] : board) {
    const Square cell{static_cast<int>(std::floor(piece.square.x / side)),
                      static_cast<int>(std::floor(piece.square.y / side))};
    if (piece.move > move || Numbering::of(numbering).ringOf(piece.square) > rings || !grid.cells.contains(cell))
      continue;
    const int index = (grid.cells.high.y - cell.y) * grid.cells.width() + cell.x - grid.cells.low.x;
    double* const pixel = &bytes[4 * static_cast<std::size_t>(index)];
    for (int part = 0; part < 3; ++part)
      pixel[part] += static_cast<std::uint32_t>(colours[piece.player % colours.size()]) >> (16 - 8 * part) & 255U;
    ++pixel[3];
  }
  for (std::size_t i = 0; i < bytes.size(); i += 4) {
    for (std::size_t part = 0; part < 3; ++part) bytes[i + part] /= std::max(bytes[i + 3], 1.0);
    bytes[i + 3] *= 255 / side / side;
  }
  return bytes;
}

PlainGame plainLeaping(const std::vector<Squares>& leaps, bool apart, std::int64_t limit, NumberingId numbering) {
  const Numbering board = Numbering::of(numbering);
  const auto numberAt = [&](Square square) {
    return numbering == NumberingId::spiral ? plainSpiral().numberAt(square) : board.numberAt(square);
  };
  PlainGame game;
  game.trappedAt.resize(leaps.size());
  Squares places;
  std::vector<Squares> reaches;
  for (std::size_t player = 0; player < leaps.size(); ++player) {
    reaches.push_back(plainMovesOf(leaps[player], numbering));
    places.push_back(board.uncheckedSquareOf(apart ? static_cast<std::int64_t>(player) + 1 : 1));
    game.add({places.back(), player, 0});
  }
  std::int64_t made = 0;
  for (std::size_t player = 0, left = leaps.size(); left > 0; player = (player + 1) % leaps.size()) {
    if (game.trappedAt[player]) continue;
    std::optional<Square> best;
    for (const Square move : reaches[player]) {
      const Square square = places[player] + move;
      if (board.has(square) && !game.at(square) && (!best || numberAt(square) < numberAt(*best))) best = square;
    }
    if (!best) {
      game.trappedAt[player] = made;
      --left;
      continue;
    }
    if (made == limit) break;
    places[player] = *best;
    game.add({*best, player, ++made});
  }
  return game;
}

double errorOf(std::span<const std::uint32_t> pixels, const std::vector<double>& picture) {
  REQUIRE(4 * pixels.size() == picture.size());
  double error = 0;
  for (std::size_t i = 0; i < picture.size(); ++i) {
    error = std::max(error, std::abs((pixels[i / 4] >> 8 * (i % 4) & 255U) - picture[i]));
  }
  return error;
}

}  // namespace knightwalk::test
