#include "walk/survey.hpp"

#include "board/sort.hpp"

namespace knightwalk {

Survey::Survey(Recording& recording, Square centre, bool inReach) : recording_(recording), area_{centre, centre} {
  add(centre);
  if (findings_.empty() || !inReach) return;
  for (const Square move : recording.walk().rules().piece.moves()) add(centre + move);
  std::span<Finding> options = std::span(findings_).subspan(1);
  compactSort(options, [](const Finding& a, const Finding& b) { return a.rank < b.rank; });
}

void Survey::add(Square square) {
  const Rules& rules = recording_.walk().rules();
  if (!rules.board.contains(square)) return;
  findings_.push_back(
      {square, rules.rankOf(square), square == rules.start ? 0 : never, rules.blocked.contains(square)});
  wanted_[slotOf(square)] = true;
  area_ = area_ | square;
}

bool Survey::advance() {
  const Journal& journal = recording_.journal();
  chunk_ = std::max(chunk_, journal.firstChunk());
  for (int read = 0; chunk_ < journal.endChunk() && read < 32; ++chunk_) {
    if (search(chunk_)) ++read;
  }
  if (chunk_ < journal.endChunk()) return true;
  for (Finding& finding : findings_) {
    const bool unexplained = finding.visit == never && journal.firstChunk() > 0;
    if (unexplained && recording_.walk().hasVisited(finding.square)) finding.visit = forgotten;
  }
  return false;
}

bool Survey::search(std::int64_t chunk) {
  if ((recording_.journal().boundsOf(chunk) & area_).empty()) return false;
  const Journal::Passage& passage = recording_.journal().read(chunk);
  for (std::size_t i = 0; i < passage.moves; ++i) {
    const Square square = passage.squares[i + 1];
    if (!wanted_[slotOf(square)] || recording_.walk().isStepBack(passage.codes[i])) continue;
    for (Finding& finding : findings_) {
      if (finding.square == square) finding.visit = passage.firstMove + static_cast<std::int64_t>(i) + 1;
    }
  }
  return true;
}

}  // namespace knightwalk
