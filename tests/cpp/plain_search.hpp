#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "path/terrain.hpp"
#include "support.hpp"

// The oracle for paths: a queue search over a flat array. It shares nothing with the engine but `Square` and `Rect`.

namespace knightwalk::test {

/// Every reflection of every leap, once.
Squares plainMoves(const Squares& leaps);

struct PathCase {
  Squares leaps;
  /// 0 by 0 is the endless board.
  Square size;
  Squares blocked;
  Square from;
  Square to;

  /// A finite board of up to `largestSide`, often with blocked squares, some of them off the board.
  static PathCase random(Random& random, std::int32_t largestSide);
  Terrain terrain() const { return Terrain::of(leaps, size, blocked).value(); }
  Rect board() const { return {{0, 0}, size - Square{1, 1}}; }
};

class PlainSearch {
 public:
  /// Counts are kept modulo this prime.
  static constexpr std::uint64_t modulus = 36'028'797'018'963'913;

  /// Searches from `question.from`, never leaving `area`.
  PlainSearch(const PathCase& question, const Rect& area);

  /// -1 where unreachable.
  std::int32_t distanceTo(Square square) const;
  std::uint64_t routesTo(Square square) const { return routes_[grid_.indexOf(square)]; }
  /// The first `most` shortest routes to the target, in the documented order.
  std::vector<Squares> routes(std::size_t most) const;

 private:
  std::set<Square> squaresOnRoutes() const;
  void extend(Squares& route, const std::set<Square>& useful, std::size_t most, std::vector<Squares>& found) const;

  Square from_;
  Square to_;
  Squares moves_;
  Grid grid_;
  std::vector<std::int32_t> distances_;
  std::vector<std::uint64_t> routes_;
};

}  // namespace knightwalk::test
