#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/plane/colouring_run.hpp"
#include "game/plane/pixels.hpp"

namespace knightwalk {

/// The squares of a colouring up to a move, with each pixel the exact average of its squares.
class ColouringPicture {
 public:
  /// The run must outlive the picture.
  ColouringPicture(const ColouringRun& run, const PictureRequest& request);

  /// Does a slice of the work, and says whether more is left.
  bool advance();
  std::span<const std::uint32_t> pixels() const { return pixels_.all(); }

 private:
  /// The squares of a row of `area_` that are taken by the move.
  Rect shownIn(std::int32_t y) const;

  const ColouringRun& run_;
  Pixels pixels_;
  std::vector<Mix> palette_;
  std::int64_t move_;
  /// The rings out to the move's, and their bounds within the picture.
  Octagon rings_;
  Rect area_;
  std::int32_t row_;
  /// The sums of the row of cells that holds `row_`.
  std::vector<Mix> sums_;
};

/// Every square of an area of a colouring, within its rings.
class ColouringCloseUp : public CloseUp {
 public:
  /// The run must outlive the close-up.
  ColouringCloseUp(const ColouringRun& run, const Rect& area) : CloseUp(area), run_(run) {}

  /// Does all the work in one slice, since a close-up is small.
  bool advance();

 private:
  const ColouringRun& run_;
};

}  // namespace knightwalk
