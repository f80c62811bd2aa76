#include "support/memory_budget.hpp"

#include <cstdlib>

namespace knightwalk {
namespace {

/// One trial allocation covers this much further use, so that small requests do not each need one.
constexpr std::size_t proofStep = std::size_t{1} << 20;

bool machineHas(std::size_t bytes) {
  // Without `volatile`, the compiler would remove both calls and assume that the allocation succeeds.
  void* volatile trial = std::malloc(bytes);
  const bool granted = trial != nullptr;
  std::free(trial);
  return granted;
}

}  // namespace

bool MemoryBudget::take(std::size_t bytes) {
  if (bytes > cap_ - used_) return false;
  if (used_ + bytes > proven_) {
    // Small jobs need no headroom, and should not grow the heap to prove that it is there.
    if (!machineHas(bytes + 2 * proofStep + (used_ + bytes > proofStep ? headroom_ : 0))) {
      lacksMemory_ = true;
      return false;
    }
    proven_ = used_ + bytes + proofStep;
  }
  used_ += bytes;
  return true;
}

}  // namespace knightwalk
