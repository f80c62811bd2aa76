#include "board/labels.hpp"

namespace knightwalk {

std::vector<double> Labels::in(const Rect& area) const {
  const Grid grid{area};
  const Rect region = numbering_.region();
  std::vector<double> labels(grid.size());
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Square square = grid.cellAt(i);
    labels[i] = region.contains(square) ? static_cast<double>(at(square)) : none;
  }
  return labels;
}

std::optional<Square> Labels::squareOf(std::int64_t label) const {
  return label == unbounded ? std::nullopt : numbering_.squareOf(label - offset_);
}

}  // namespace knightwalk
