#pragma once

#include <vector>

#include "board/square.hpp"

namespace knightwalk {

/// Some of one owner's squares in order, and the moves that took them.
struct Terms {
  std::vector<Square> squares;
  std::vector<double> moves;

  void add(Square square, double move) {
    squares.push_back(square);
    moves.push_back(move);
  }
};

}  // namespace knightwalk
