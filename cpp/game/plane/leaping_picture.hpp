#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/plane/pixels.hpp"
#include "game/plane/trails.hpp"

namespace knightwalk {

/// The sums behind a picture of a leaping game: exactly the squares visited up to `move`, in the cells of `grid`.
struct TrailSums {
  Grid grid;
  std::vector<Mix> palette;
  std::int64_t move = 0;
  std::vector<Mix> cells;
};

/// The squares of a leaping game visited up to a move, with each pixel the exact average of its squares.
///
/// One frame of a film is much like the last. A picture therefore starts from the sums of the one before where they
/// fit, and adds or takes away only the moves between the two.
class LeapingPicture {
 public:
  /// The picture takes the sums from `spare`, and leaves its own there. `spare` and the trails must outlive it.
  LeapingPicture(const Trails& trails, const PictureRequest& request, std::optional<TrailSums>& spare);

  /// Does a slice of the work, and says whether more is left. It must not be called again after that.
  bool advance();
  std::span<const std::uint32_t> pixels() const { return pixels_.all(); }

 private:
  TrailSums blankSums(const Trails& trails, std::vector<Mix> palette) const;
  void paintRow();

  std::optional<TrailSums>& spare_;
  Pixels pixels_;
  /// The cells to be summed: those of the picture that the game has reached, or their parts if they are very wide.
  Grid parts_;
  std::int64_t move_;
  TrailSums sums_;
  std::optional<TrailScan> scan_;
  std::int32_t row_;
};

}  // namespace knightwalk
