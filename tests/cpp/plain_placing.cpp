#include "plain_placing.hpp"

#include <algorithm>

namespace knightwalk::test {
namespace {

constexpr std::int64_t mostRiderTrials = 300'000;

}  // namespace

std::vector<PieceMove> Table::directionsOf(std::size_t player) const {
  std::vector<PieceMove> directions;
  for (const PieceMove& move : pieces[player]) {
    for (const Square leap : move.isOneWay ? Squares{move.leap} : plainMovesOf({move.leap}, numbering)) {
      directions.push_back({leap, move.rides, true});
    }
  }
  return directions;
}

bool reaches(const std::vector<PieceMove>& directions, Square offset) {
  return std::ranges::any_of(directions, [&](const PieceMove& move) {
    const auto [x, y] = move.leap;
    const std::int32_t times = !move.rides ? 1 : x != 0 ? offset.x / x : offset.y / y;
    return times > 0 && offset == Square{times * x, times * y};
  });
}

PlainGame plainPlacing(const Table& table, std::int32_t& rings) {
  const Numbering numbering = Numbering::of(table.numbering);
  const std::size_t players = table.pieces.size();
  std::vector<std::vector<PieceMove>> directions;
  for (std::size_t player = 0; player < players; ++player) directions.push_back(table.directionsOf(player));

  PlainGame game;
  game.numbering = table.numbering;
  std::unordered_map<std::uint64_t, std::uint32_t> leapers;
  std::vector<PlainMove> riders;
  std::int64_t riderTrials = 0;
  const auto isClosed = [&](std::size_t player, Square square) {
    if (game.at(square) || (leapers[keyOf(square)] & table.fears[player]) != 0) return true;
    return std::ranges::any_of(riders, [&](const PlainMove& rider) {
      ++riderTrials;
      return table.isAfraid(player, rider.player) && reaches(directions[rider.player], square - rider.square);
    });
  };

  std::vector<std::int64_t> numbers(players, 1);
  for (std::int32_t settled = -1; settled < rings;) {
    for (std::size_t player = 0; player < players; ++player) {
      while (isClosed(player, numbering.uncheckedSquareOf(numbers[player]))) ++numbers[player];
      const PlainMove piece{numbering.uncheckedSquareOf(numbers[player]), player, std::ssize(game.moves) + 1};
      game.moves.push_back(piece);
      game.board[keyOf(piece.square)] = piece;
      for (const PieceMove& move : directions[player]) leapers[keyOf(piece.square + move.leap)] |= 1U << player;
      if (std::ranges::any_of(directions[player], &PieceMove::rides)) riders.push_back(piece);
    }
    settled = numbering.ringOf(numbering.uncheckedSquareOf(std::ranges::min(numbers))) - 1;
    if (riderTrials > mostRiderTrials) rings = std::clamp(settled, 0, rings);
  }
  return game;
}

}  // namespace knightwalk::test
