#include "wave/wave_picture.hpp"

#include <algorithm>
#include <cmath>

namespace knightwalk {
namespace {

/// After any move, a piece from one start is on squares that are `spacing` apart, or on one colour of those.
struct Pattern {
  std::int32_t spacing = 1;
  bool isChequered = false;
};

Pattern patternOf(const Piece& piece) {
  const std::int32_t spacing = piece.spacing();
  const auto isOddBothWays = [&](Square leap) { return leap.x / spacing % 2 != 0 && leap.y / spacing % 2 != 0; };
  if (std::ranges::all_of(piece.moves(), isOddBothWays)) return {2 * spacing, false};
  const auto changesColour = [&](Square leap) { return taxicabLength(leap) / spacing % 2 == 1; };
  return {spacing,
          std::ranges::all_of(piece.moves(), changesColour) || std::ranges::none_of(piece.moves(), changesColour)};
}

template <typename Test>
std::vector<float> sharesIn(const WaveBoard& board, const Grid& grid, Test isCounted) {
  std::vector<float> shares(grid.size());
  const float share = std::ldexp(1.0F, -2 * grid.shift);
  const Rect area = grid.squares() & board.area();
  for (std::int32_t y = area.low.y; y <= area.high.y; ++y) {
    for (std::int32_t x = area.low.x; x <= area.high.x; ++x) {
      if (isCounted(board.kinds()[board.indexOf({x, y})])) shares[grid.indexOf(Square{x, y} >> grid.shift)] += share;
    }
  }
  return shares;
}

}  // namespace

std::vector<double> chancesIn(const Walker& walker, const Rect& area) {
  const Grid grid{area};
  std::vector<double> chances(grid.size());
  walker.forEachChance(area, [&](Square square, double chance) { chances[grid.indexOf(square)] = chance; });
  return chances;
}

std::vector<float> shadesIn(const Walker& walker, const Grid& grid, double brightest, bool isBlended) {
  const WaveRules& rules = walker.board().rules();
  const auto [spacing, fillsColour] = isBlended && !rules.isEverywhere ? patternOf(rules.piece) : Pattern{};
  // A cell of several squares has as many of one colour as of the other, so it needs no help from its neighbours.
  const bool isEven = grid.shift > 0 && spacing == 1;
  const double scale = (fillsColour && isEven ? 2 : 1) / std::ldexp(brightest, 2 * grid.shift);

  std::vector<float> shades(grid.size());
  const auto fillBlock = [&](Square centre, float shade) {
    const Square low = centre - Square{spacing / 2, spacing / 2};
    for (std::int32_t y = low.y; y < low.y + spacing; ++y) {
      for (std::int32_t x = low.x; x < low.x + spacing; ++x) {
        const Square cell = Square{x, y} >> grid.shift;
        if (grid.cells.contains(cell)) shades[grid.indexOf(cell)] += shade;
      }
    }
  };
  walker.forEachChance(grid.squares().grown(2 * spacing), [&](Square square, double chance) {
    const auto shade = static_cast<float>(chance * scale);
    if (shade < 1e-12F) return;
    fillBlock(square, shade);
    if (!fillsColour || isEven) return;
    for (const Square step : {Square{spacing, 0}, Square{0, spacing}}) {
      fillBlock(square + step, shade / 4);
      fillBlock(square - step, shade / 4);
    }
  });
  for (float& shade : shades) shade = std::sqrt(shade);
  return shades;
}

std::vector<float> wallsIn(const WaveBoard& board, const Grid& grid) {
  return sharesIn(board, grid, [](std::uint8_t kind) { return kind == WaveBoard::absent; });
}

std::vector<float> markedIn(const WaveBoard& board, const Grid& grid) {
  return sharesIn(board, grid, WaveBoard::isMarked);
}

}  // namespace knightwalk
