#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/lattice.hpp"
#include "board/piece.hpp"
#include "board/square.hpp"

namespace knightwalk {

/// One of a piece's ways to move, as it is written.
struct PieceMove {
  Square leap;
  /// Whether the piece may make the leap any number of times in a straight line.
  bool rides = false;
  /// Whether the leap goes only as it is written, and not also turned and mirrored.
  bool isOneWay = false;
};

/// A line of attack from a piece, which nothing blocks: every multiple of `step`, or if `isOneWay` only the positive
/// ones.
struct Ride {
  Square step;
  bool isOneWay = false;

  friend bool operator==(const Ride&, const Ride&) = default;
};

/// What the piece of a player who places or colours attacks on a lattice. Unlike a `Piece`, it may ride along lines,
/// and need not be symmetric.
class Attacks {
 public:
  static constexpr std::size_t maxOneWayLeaps = 48;

  /// Returns nothing unless there is a move, the ordinary moves would make a `Piece`, and there are up to
  /// `maxOneWayLeaps` others, each with parts up to `Piece::maxPart` in size and not both 0.
  static std::optional<Attacks> of(std::span<const PieceMove> moves, Lattice lattice);
  explicit Attacks(const Piece& leaper) : leaps_(leaper.moves().begin(), leaper.moves().end()), leaper_(leaper) {}

  /// The offsets from the piece to the squares that it attacks without riding, in row order.
  std::span<const Square> leaps() const { return leaps_; }
  /// A line that is ridden both ways is listed once.
  std::span<const Ride> rides() const { return rides_; }
  /// The same piece as a leaper, unless it has a move that rides or goes one way.
  const std::optional<Piece>& leaper() const { return leaper_; }

 private:
  Attacks() = default;

  std::vector<Square> leaps_;
  std::vector<Ride> rides_;
  std::optional<Piece> leaper_;
};

}  // namespace knightwalk
