#include <algorithm>
#include <cmath>
#include <functional>

#include "game/tile/appraisal.hpp"
#include "game/tile/shrink.hpp"
#include "support.hpp"

namespace knightwalk::test {
namespace {

using Picture = std::vector<std::uint32_t>;

constexpr std::uint32_t black = 0xff000000;
constexpr std::uint32_t red = 0xff0000ff;
constexpr std::uint32_t blue = 0xffff0000;

Picture painted(int side, const std::function<std::uint32_t(int, int)>& colourAt) {
  Picture picture;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) picture.push_back(colourAt(x, y));
  }
  return picture;
}

/// Shrinks the middle of a picture, so that no pixel reaches past its edge.
Picture middleOf(const Picture& picture, int columns, int side) {
  return shrink(picture, {columns, false, 20, 20, columns - 40.0, columns - 40.0, side});
}

int redOf(std::uint32_t pixel) { return static_cast<int>(pixel & 255U); }

Appraisal appraisalOf(const std::function<std::uint32_t(int, int)>& colourAt) {
  return appraise(middleOf(painted(300, colourAt), 300, static_cast<int>(appraisedSide)));
}

/// Rays from the middle in two colours.
auto raysOf(double count, std::uint32_t first, std::uint32_t second) {
  return [=](int x, int y) { return std::sin(count * std::atan2(y - 149.5, x - 149.5)) > 0 ? first : second; };
}

double distanceBetween(const Appraisal& a, const Appraisal& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.fingerprint.size(); ++i) sum += std::pow(a.fingerprint[i] - b.fingerprint[i], 2);
  return std::sqrt(sum);
}

}  // namespace

TEST_CASE("Stripes that are finer than a pixel shrink to their mean, with no moiré") {
  const int period = GENERATE(2, 3, 4);
  const int side = GENERATE(33, 41, 50);
  const Picture stripes = painted(240, [&](int x, int y) { return (x + y) % period == 0 ? red : black; });
  for (const std::uint32_t pixel : middleOf(stripes, 240, side)) REQUIRE(std::abs(redOf(pixel) - 255 / period) <= 2);
}

TEST_CASE("Empty squares make a pixel fainter, and not darker") {
  const Picture half = painted(80, [](int x, int y) { return (x + y) % 2 == 0 ? red : 0; });
  for (const std::uint32_t pixel : middleOf(half, 80, 10)) {
    REQUIRE((pixel & 0xffffffU) == 0xff);
    REQUIRE(std::abs(static_cast<int>(pixel >> 24) - 128) <= 1);
  }
}

TEST_CASE("A few cells are enlarged with sharp edges, and what lies past them is clear") {
  const Picture pixels = shrink(Picture{red, blue, black, red}, {2, false, -1, 0, 4, 4, 40});
  CHECK(pixels[5 * 40 + 5] == 0);
  CHECK(pixels[5 * 40 + 18] == red);
  CHECK(pixels[5 * 40 + 21] == blue);
  CHECK(pixels[15 * 40 + 15] == black);
  CHECK(pixels[25 * 40 + 15] == 0);
}

TEST_CASE("Each row of hexagons lies half a cell to the left of the row above") {
  const Picture column = painted(6, [](int x, int) { return x == 4 ? red : black; });
  const Picture pixels = shrink(column, {6, true, 0, 0, 6, 6, 60});
  for (std::size_t row = 0; row < 6; ++row) {
    const std::size_t middle = (10 * row + 5) * 60 + 45 - 5 * row;
    CHECK((pixels[middle - 4] == red && pixels[middle + 3] == red));
    CHECK((pixels[middle - 7] == black && pixels[middle + 6] == black));
  }
}

TEST_CASE("A pattern is worth showing, but not a blank, a fine weave, noise or two flat halves") {
  Random random(1);
  const auto noise = [&](int, int) { return random.oneIn(2) ? red : blue; };
  CHECK(appraisalOf(raysOf(12, red, black)).score > 1);
  CHECK(appraisalOf([](int, int) { return red; }).score < 0.01);
  CHECK(appraisalOf([](int, int) { return 0U; }).score < 0.01);
  CHECK(appraisalOf([](int x, int y) { return (x + y) % 3 == 0 ? red : black; }).score < 0.1);
  CHECK(appraisalOf(noise).score < 1);
  CHECK(appraisalOf(raysOf(1, red, black)).score < 1);
}

TEST_CASE("A picture is a near twin of itself mirrored or with its colours swapped, and not of another pattern") {
  const auto rays = raysOf(9, red, black);
  const Appraisal original = appraisalOf(rays);
  CHECK(distanceBetween(original, appraisalOf([&](int x, int y) { return rays(y, x); })) < 1);
  CHECK(distanceBetween(original, appraisalOf(raysOf(9, black, red))) < 1);
  CHECK(distanceBetween(original, appraisalOf([](int x, int) { return x / 12 % 2 == 0 ? red : black; })) > 1);
}

}  // namespace knightwalk::test
