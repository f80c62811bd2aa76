#include "space/space_job.hpp"

#include <utility>

namespace knightwalk {
namespace {

/// The largest thing that can be asked of a game that keeps so much: its board, or a volume.
std::size_t headroomFor(const SpaceRules& rules, Keeping keeping) {
  if (keeping == Keeping::totals) return 0;
  if (keeping == Keeping::board) return Box::around({}, rules.shells).size();
  return sizeof(Stamp) * SpaceJob::widestVolume * SpaceJob::widestVolume * SpaceJob::widestVolume;
}

}  // namespace

SpaceJob::SpaceJob(SpaceRules rules, Keeping keeping)
    : rules_(std::move(rules)), budget_(gameMemoryCap, headroomFor(rules_, keeping)), numbering_(rules_.solid) {}

std::optional<CellVisit> SpaceJob::visit(const Volume& volume, Cell cell) {
  const std::optional<std::int64_t> number = numbering_.numberAt(cell);
  if (!number) return std::nullopt;
  CellVisit visit{cell, rules_.labelOf(*number)};
  if (ownerOf(volume.at(cell)) != 0) read(volume.at(cell), visit);
  return visit;
}

}  // namespace knightwalk
