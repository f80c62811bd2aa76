#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "board/numbering.hpp"
#include "support.hpp"

// A game's record, and the leaping game as its rules are written, sharing no code with the engine. Players count from
// 0.
namespace knightwalk::test {

/// The spiral, numbered by walking along it.
class PlainSpiral {
 public:
  Square squareOf(std::int64_t number);
  std::int64_t numberAt(Square square);

 private:
  void extend();

  Squares squares_{Square{}};
  std::unordered_map<std::uint64_t, std::int64_t> numbers_{{0, 1}};
  Square heading_{0, -1};
};

PlainSpiral& plainSpiral();
Squares plainMovesOf(const Squares& leaps, NumberingId numbering = NumberingId::spiral);
/// Goes through every numbering as the seed rises.
NumberingId numberingFor(int seed);

struct PlainMove {
  Square square;
  std::size_t player = 0;
  std::int64_t move = 0;

  friend bool operator==(const PlainMove&, const PlainMove&) = default;
};

struct PlainGame {
  /// In order. In a leaping game the starts come first, as moves 0.
  std::vector<PlainMove> moves;
  /// In a leaping game, for each player.
  std::vector<std::optional<std::int64_t>> trappedAt;
  std::unordered_map<std::uint64_t, PlainMove> board;
  NumberingId numbering = NumberingId::spiral;

  void add(const PlainMove& move);
  std::optional<PlainMove> at(Square square) const;
  /// RGBA bytes in rows from the top, not rounded.
  std::vector<double> picture(const Grid& grid, std::int64_t move, std::int32_t rings,
                              const std::vector<double>& colours) const;
};

PlainGame plainLeaping(const std::vector<Squares>& leaps, bool apart, std::int64_t limit,
                       NumberingId numbering = NumberingId::spiral);

/// The largest difference between a byte of the pixels and its true value.
double errorOf(std::span<const std::uint32_t> pixels, const std::vector<double>& picture);

}  // namespace knightwalk::test
