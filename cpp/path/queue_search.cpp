#include "path/queue_search.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

#include "path/shortest_routes.hpp"

namespace knightwalk {
namespace {

using Entry = QueueSearch::Entry;

/// An entry's place in the queue, where the least is taken first. Its last part is the entry's index.
using Priority = std::array<std::int32_t, 5>;

bool isBreadthFirst(Algorithm algorithm) {
  return algorithm == Algorithm::breadthFirst || algorithm == Algorithm::bothEnds;
}

Priority priorityOf(const QueueSearch& search, std::int32_t index) {
  const Entry& entry = search.entries[static_cast<std::size_t>(index)];
  if (isBreadthFirst(search.algorithm)) return {entry.distance, entry.side, 0, 0, index};
  return {entry.distance + entry.estimate, -entry.distance, entry.square.x, entry.square.y, index};
}

/// The queue of a search that is under way, with the squares that each end has found.
class Searcher {
 public:
  Searcher(QueueSearch& search, const Terrain& terrain, Square from, Square to)
      : search_(search), terrain_(terrain), goals_{to, from} {
    for (const Square move : terrain.piece.moves()) longestPart_ = std::max(longestPart_, chebyshevLength(move));
    offer({.square = from});
    if (search.algorithm == Algorithm::bothEnds && (from == to || terrain.isFree(to))) offer({.square = to, .side = 1});
  }

  std::size_t squaresFound() const { return found_[0].size() + found_[1].size(); }

  /// Whether there is a route, or the end whose turn it is has no square left.
  bool isOver() const {
    if (queue_.empty() || !search_.arrivals.empty()) return true;
    const Entry& next = entryAt(queue_.begin()->back());
    return search_.algorithm == Algorithm::bothEnds && levelOf(next) > level_ + 1;
  }

  void takeNext() {
    const std::int32_t index = queue_.extract(queue_.begin()).value().back();
    entryAt(index).taken = ++search_.taken;
    const Entry here = entryAt(index);
    level_ = levelOf(here);
    const std::uint64_t key = keyOf(here.square);
    if (found_[0].contains(key) && found_[1].contains(key)) {
      search_.arrivals = {found_[0][key], found_[1][key]};
    } else if (here.square == goals_[0] && here.side == 0) {
      search_.arrivals = {index};
    } else {
      const Square goal = goals_[static_cast<std::size_t>(here.side)];
      const auto isFree = [&](Square square) { return terrain_.isFree(square); };
      std::optional<Square> next;
      while ((next = nextInOrder(terrain_.piece.moves(), here.square, goal, next, false, isFree))) {
        offer({.square = *next, .predecessor = index, .distance = here.distance + 1, .side = here.side});
      }
    }
  }

 private:
  /// Numbers the levels of both ends in the order in which they are taken.
  static std::int32_t levelOf(const Entry& entry) { return 2 * entry.distance + entry.side; }
  Entry& entryAt(std::int32_t index) const { return search_.entries[static_cast<std::size_t>(index)]; }

  /// Queues a way to a square, unless the square is to keep the way that it has.
  void offer(Entry entry) {
    const auto index = static_cast<std::int32_t>(search_.entries.size());
    const auto [known, isNew] = found_[static_cast<std::size_t>(entry.side)].emplace(keyOf(entry.square), index);
    if (!isNew) {
      Entry& old = entryAt(known->second);
      if (isBreadthFirst(search_.algorithm) || old.taken != QueueSearch::never || old.distance < entry.distance) return;
      old.replaced = search_.taken;
      queue_.erase(priorityOf(search_, known->second));
      known->second = index;
    }
    if (search_.algorithm == Algorithm::aStar) {
      entry.estimate = (chebyshevLength(goals_[0] - entry.square) + longestPart_ - 1) / longestPart_;
    }
    entry.joined = search_.taken;
    search_.entries.push_back(entry);
    queue_.insert(priorityOf(search_, index));
  }

  QueueSearch& search_;
  const Terrain& terrain_;
  /// For each side, the square that it heads for, and the latest entry of each square that it has found.
  std::array<Square, 2> goals_;
  std::array<std::map<std::uint64_t, std::int32_t>, 2> found_;
  std::set<Priority> queue_;
  std::int32_t longestPart_ = 1;
  std::int32_t level_ = 0;
};

}  // namespace

QueueSearch::QueueSearch(const Terrain& terrain, Square from, Square to, Algorithm chosen, std::size_t most)
    : algorithm(chosen) {
  Searcher searcher(*this, terrain, from, to);
  while (!searcher.isOver() && searcher.squaresFound() <= most) searcher.takeNext();
  isCut = !searcher.isOver();
}

std::vector<std::int32_t> QueueSearch::order() const {
  std::vector<std::int32_t> indices(entries.size());
  std::iota(indices.begin(), indices.end(), 0);
  std::ranges::sort(indices, {}, [&](std::int32_t index) { return priorityOf(*this, index); });
  return indices;
}

std::vector<Square> edgesIn(const Terrain& terrain, const Rect& area) {
  const Grid grid{area};
  std::vector<Square> ends;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const Square square = grid.cellAt(i);
    if (!terrain.isFree(square)) continue;
    for (const Square other : terrain.reachFrom(square)) {
      if (other < square && area.contains(other)) continue;
      ends.push_back(square);
      ends.push_back(other);
    }
  }
  return ends;
}

}  // namespace knightwalk
