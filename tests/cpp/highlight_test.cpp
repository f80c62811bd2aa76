#include "rule/highlight.hpp"

#include <algorithm>
#include <string>

#include "support.hpp"

namespace knightwalk::test {
namespace {

const Region endless{Rect::around({}, numberedEdge)};

std::vector<std::uint8_t> cellsOf(const std::string& bytecode, const Labels& labels, const Region& board,
                                  const Grid& grid) {
  Highlight highlight(Formula::parseAll(bytecode).value().at(0), labels, board, grid);
  while (highlight.advance()) REQUIRE(highlight.share() < 1);
  return {highlight.cells().begin(), highlight.cells().end()};
}

/// Draws the cells as text, with a slash after each row.
std::string pictureOf(const std::string& bytecode, const Labels& labels, const Region& board, const Grid& grid) {
  std::string picture;
  std::int32_t count = 0;
  for (const std::uint8_t cell : cellsOf(bytecode, labels, board, grid)) {
    picture += cell == Highlight::filled ? '#' : '.';
    if (++count % grid.cells.width() == 0) picture += '/';
  }
  return picture;
}

TEST_CASE("the highlighted primes are Ulam's spiral") {
  const Grid grid{Rect::around({}, 2)};
  CHECK(pictureOf("prime n", {NumberingId::spiral, 1}, endless, grid) == "#...#/.#.#./#..##/.#.../..#../");
  CHECK(pictureOf("prime + n 1", {NumberingId::spiral, 0}, endless, grid) == "#...#/.#.#./#..##/.#.../..#../");
}

TEST_CASE("a square is not highlighted if the formula faults, or if it does not exist") {
  const Grid grid{Rect::around({}, 1)};
  CHECK(pictureOf("+ 5 / 1 x", {NumberingId::spiral, 1}, endless, grid) == "#.#/#.#/#.#/");
  CHECK(pictureOf("1", {NumberingId::diagonal, 1}, endless, grid) == ".##/.##/.../");
  CHECK(pictureOf("1", {NumberingId::hexagonal, 1}, {grid.cells, 1}, grid) == "##./###/.##/");
  CHECK(pictureOf("1", {NumberingId::spiral, 1}, endless, {Rect::around({}, 2), 30}) ==
        "...../...../.##../.##../...../");
}

TEST_CASE("far out, a highlight keeps the density of a pattern that alternates") {
  const Grid grid{Rect::around({}, 100), GENERATE(1, 4, 17)};
  const std::string bytecode = GENERATE("% n 2", "% x 2", "% y 2");
  const std::vector<std::uint8_t> cells = cellsOf(bytecode, {NumberingId::spiral, 1}, endless, grid);
  const auto percent = 100 * std::ranges::count(cells, Highlight::filled) / std::ssize(cells);
  CHECK((percent >= 48 && percent < 52));
}

TEST_CASE("two highlights agree where they overlap") {
  const Labels labels{NumberingId::spiral, 1};
  const std::string whole = pictureOf("prime n", labels, endless, {{{0, 0}, {99, 3}}, 3});
  CHECK(whole == pictureOf("prime n", labels, endless, {{{0, 2}, {99, 3}}, 3}) +
                     pictureOf("prime n", labels, endless, {{{0, 0}, {99, 1}}, 3}));
  CHECK(whole.find('#') != std::string::npos);
}

}  // namespace
}  // namespace knightwalk::test
