#pragma once

#include <cstdint>
#include <vector>

#include "board/attacks.hpp"
#include "board/numbering.hpp"
#include "plain_game.hpp"

// The placing game as its rules are written. It shares only the numberings with the engine, and players count from 0.
namespace knightwalk::test {

struct Table {
  std::vector<std::vector<PieceMove>> pieces;
  std::vector<std::uint32_t> fears;
  NumberingId numbering = NumberingId::spiral;

  bool isAfraid(std::size_t player, std::size_t of) const { return (fears[player] >> of & 1U) != 0; }
  /// A player's moves, each in one direction.
  std::vector<PieceMove> directionsOf(std::size_t player) const;
};

/// Whether some moves, each in one direction, reach a square at an offset.
bool reaches(const std::vector<PieceMove>& directions, Square offset);

/// Plays whole rounds until every player has placed a piece beyond `rings`. Riders can make that very slow, so it
/// lowers `rings` to those settled once it has done much work.
PlainGame plainPlacing(const Table& table, std::int32_t& rings);

}  // namespace knightwalk::test
