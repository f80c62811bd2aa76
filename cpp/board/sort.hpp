#pragma once

#include <algorithm>
#include <functional>

namespace knightwalk {

/// Heap sort: every use of std::sort would add kilobytes to the widget.
template <typename Range, typename Less = std::less<>>
void compactSort(Range& range, Less less = {}) {
  std::make_heap(range.begin(), range.end(), less);
  std::sort_heap(range.begin(), range.end(), less);
}

}  // namespace knightwalk
