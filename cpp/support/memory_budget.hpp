#pragma once

#include <cassert>
#include <cstddef>

namespace knightwalk {

/// The memory that one job may use. A failed allocation would abort the module, so jobs ask here first.
class MemoryBudget {
 public:
  /// `headroom` is what must still be free on the machine after every grant, for drawing what was computed.
  explicit MemoryBudget(std::size_t cap, std::size_t headroom = 0) : cap_(cap), headroom_(headroom) {}

  /// Charges for memory that the caller is about to allocate. Gives false if the cap or the machine has no room for it.
  [[nodiscard]] bool take(std::size_t bytes);
  void giveBack(std::size_t bytes) {
    assert(bytes <= used_);
    used_ -= bytes;
  }
  std::size_t used() const { return used_; }
  /// Whether a request within the cap has been refused because the machine had no room.
  bool lacksMemory() const { return lacksMemory_; }

 private:
  std::size_t cap_;
  std::size_t headroom_;
  std::size_t used_ = 0;
  /// A trial allocation has shown that the machine has room until this many bytes are in use.
  std::size_t proven_ = 0;
  bool lacksMemory_ = false;
};

}  // namespace knightwalk
