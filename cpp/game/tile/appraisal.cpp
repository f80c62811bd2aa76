#include "game/tile/appraisal.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <functional>

namespace knightwalk {
namespace {

/// Red, green and blue, from 0 to 1.
using Rgb = std::array<float, 3>;
/// A square picture, in rows.
using Image = std::vector<Rgb>;

/// The picture is also looked at in blocks of 4×4 pixels, in which noise is flat.
constexpr std::size_t blockSide = 4;
constexpr std::size_t blocks = appraisedSide / blockSide;
constexpr std::size_t ringCount = 4;

// These thresholds were chosen on contact sheets of dealt games.

/// Neighbours whose colours are this far apart have a whole border between them.
constexpr float borderStep = 0.25F;
/// Below this contrast a picture is blank, or noise.
constexpr float leastContrast = 0.075F;
/// Below this share of borders between blocks it is noise with a wedge or two in it.
constexpr float leastShape = 0.44F;
/// Below this share of borders between pixels it is a few flat wedges, unless they are symmetrical.
constexpr float leastDetail = 0.34F;
constexpr float symmetryBonus = 0.15F;

float distance(const Rgb& a, const Rgb& b) {
  float sum = 0;
  for (std::size_t channel = 0; channel < 3; ++channel) sum += (a[channel] - b[channel]) * (a[channel] - b[channel]);
  return std::sqrt(sum);
}

/// Empty squares are taken to be a pale board, whatever the reader's theme.
Image onBoard(std::span<const std::uint32_t> pixels) {
  Image image;
  for (const std::uint32_t pixel : pixels) {
    const auto shareAt = [pixel](int shift) { return static_cast<float>(pixel >> shift & 255U) / 255; };
    const auto over = [&](int shift) { return std::lerp(0.92F, shareAt(shift), shareAt(24)); };
    image.push_back({over(0), over(8), over(16)});
  }
  return image;
}

constexpr std::size_t blockOf(std::size_t pixel) {
  return pixel / appraisedSide / blockSide * blocks + pixel % appraisedSide / blockSide;
}

Image inBlocks(const Image& image) {
  Image coarse(blocks * blocks);
  for (std::size_t pixel = 0; pixel < image.size(); ++pixel) {
    for (std::size_t channel = 0; channel < 3; ++channel) {
      coarse[blockOf(pixel)][channel] += image[pixel][channel] / (blockSide * blockSide);
    }
  }
  return coarse;
}

/// The mean distance of the colours from their mean.
float contrastOf(const Image& image) {
  const auto count = static_cast<float>(image.size());
  Rgb mean{};
  for (const Rgb& colour : image) {
    for (std::size_t channel = 0; channel < 3; ++channel) mean[channel] += colour[channel] / count;
  }
  float sum = 0;
  for (const Rgb& colour : image) sum += distance(colour, mean);
  return sum / count;
}

struct Borders {
  /// How much of a border each pixel has, from 0 to 1.
  std::vector<float> strengths;
  float mean = 0;
  /// 0 if all the borders are level or upright, and 1 if all are diagonal.
  float slant = 0;
};

/// Finds borders by the Roberts cross, which compares the opposite corners of each 2×2 pixels.
Borders bordersOf(const Image& image, std::size_t side) {
  constexpr float tiny = 1e-6F;
  Borders borders;
  for (std::size_t y = 0; y < side; ++y) {
    for (std::size_t x = 0; x < side; ++x) {
      const std::size_t right = std::min(x + 1, side - 1);
      const std::size_t below = std::min(y + 1, side - 1);
      const float falling = distance(image[y * side + x], image[below * side + right]);
      const float rising = distance(image[y * side + right], image[below * side + x]);
      const float strength = std::min(1.0F, std::sqrt(falling * falling + rising * rising) / borderStep);
      borders.strengths.push_back(strength);
      borders.mean += strength;
      borders.slant += strength * std::abs(falling - rising) / (falling + rising + tiny);
    }
  }
  borders.slant /= borders.mean + tiny;
  borders.mean /= static_cast<float>(image.size());
  return borders;
}

/// Where a picture's borders lie about its centre.
struct Layout {
  /// The share of borders in each square ring, from the middle outwards.
  std::array<float, ringCount> rings{};
  /// How well the borders match after a half turn, beyond what the rings explain. It runs from 0 to 1.
  float symmetry = 0;
};

constexpr std::size_t ringOf(std::size_t block) {
  const auto fromMiddle = [](std::size_t at) { return std::max(at, blocks - 1 - at) - blocks / 2; };
  return std::max(fromMiddle(block % blocks), fromMiddle(block / blocks)) * 2 * ringCount / blocks;
}

Layout layoutOf(const Borders& borders) {
  std::array<float, blocks * blocks> shares{};
  for (std::size_t pixel = 0; pixel < borders.strengths.size(); ++pixel) {
    shares[blockOf(pixel)] += borders.strengths[pixel] / (blockSide * blockSide);
  }
  Layout layout;
  std::array<float, ringCount> sizes{};
  for (std::size_t block = 0; block < shares.size(); ++block) ++sizes[ringOf(block)];
  for (std::size_t block = 0; block < shares.size(); ++block) {
    layout.rings[ringOf(block)] += shares[block] / sizes[ringOf(block)];
  }
  // The variance starts above 0, so that an even texture is not found symmetrical by chance.
  float variance = 1;
  float covariance = 0;
  for (std::size_t block = 0; block < shares.size(); ++block) {
    const float usual = layout.rings[ringOf(block)];
    variance += (shares[block] - usual) * (shares[block] - usual);
    covariance += (shares[block] - usual) * (shares[shares.size() - 1 - block] - usual);
  }
  layout.symmetry = std::max(0.0F, covariance / variance);
  return layout;
}

/// The shares of the picture that 64 coarse colours have, from the commonest down.
std::array<float, 64> colourShares(const Image& image) {
  std::array<float, 64> shares{};
  for (const Rgb& colour : image) {
    std::size_t bin = 0;
    for (const float channel : colour) bin = 4 * bin + std::min<std::size_t>(3, static_cast<std::size_t>(4 * channel));
    shares[bin] += 1 / static_cast<float>(image.size());
  }
  std::ranges::sort(shares, std::greater{});
  return shares;
}

}  // namespace

Appraisal appraise(std::span<const std::uint32_t> pixels) {
  assert(pixels.size() == appraisedSide * appraisedSide);
  const Image image = onBoard(pixels);
  const Image coarse = inBlocks(image);
  const float contrast = contrastOf(coarse);
  const Borders borders = bordersOf(image, appraisedSide);
  const Layout layout = layoutOf(borders);

  Appraisal appraisal;
  appraisal.score = std::min({contrast / leastContrast, bordersOf(coarse, blocks).mean / leastShape,
                              (borders.mean + symmetryBonus * layout.symmetry) / leastDetail});
  // The weights say how much each trait matters to the eye, and `twinDistance` scales them so that twins are within 1.
  constexpr float twinDistance = 0.145F;
  const auto note = [&](float trait, float weight) { appraisal.fingerprint.push_back(trait * weight / twinDistance); };
  const std::array<float, 64> shares = colourShares(image);
  for (const float share : std::span(shares).first(5)) note(share, 1);
  for (const float share : layout.rings) note(share, 0.7F);
  note(layout.symmetry, 0.4F);
  note(borders.slant, 1);
  note(contrast, 1);
  return appraisal;
}

}  // namespace knightwalk
