#include "space/space_job.hpp"

#include <utility>

namespace knightwalk {
namespace {

constexpr std::size_t largestVolume =
    sizeof(Stamp) * SpaceJob::widestVolume * SpaceJob::widestVolume * SpaceJob::widestVolume;

}  // namespace

SpaceJob::SpaceJob(SpaceRules rules, Keeping keeping)
    : rules_(std::move(rules)),
      budget_(gameMemoryCap, keeping == Keeping::totals ? 0 : largestVolume),
      numbering_(rules_.solid) {}

std::optional<CellVisit> SpaceJob::visit(const Volume& volume, Cell cell) {
  const std::optional<std::int64_t> number = numbering_.numberAt(cell);
  if (!number) return std::nullopt;
  CellVisit visit{cell, rules_.labelOf(*number)};
  if (ownerOf(volume.at(cell)) != 0) read(volume.at(cell), visit);
  return visit;
}

}  // namespace knightwalk
