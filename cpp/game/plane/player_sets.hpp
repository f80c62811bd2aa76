#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

namespace knightwalk {

/// Many sets of players as bits, which can be searched together for the first player that none of them has. Player 0 is
/// nobody, and is in every set.
///
/// Before every 64 words of a set comes a *summary*, with a bit for each of them that is full. A search reads only the
/// words that are full in none of its sets: for a queen at 1,000 rings, that is under 3 where it would be over 30. The
/// same word of every set is stored together, since neighbouring squares read neighbouring sets.
class PlayerSets {
 public:
  static constexpr std::size_t bytesPerSet(std::size_t room) { return wordsFor(room) * sizeof(Word); }

  PlayerSets() = default;
  /// Makes `count` empty sets, for the players below `room`.
  PlayerSets(std::size_t count, std::size_t room) : count_(count), room_(room), words_(count * wordsFor(room)) {
    for (std::size_t set = 0; set < count; ++set) add(set, 0);
  }

  std::size_t room() const { return room_; }
  std::size_t bytes() const { return words_.size() * sizeof(Word); }

  /// Copies `count` sets from `first` on, which have no more room than these, to the sets from `to` on.
  void copy(const PlayerSets& other, std::size_t first, std::size_t count, std::size_t to) {
    for (std::size_t word = 0; count > 0 && word < wordsFor(other.room_); ++word) {
      std::copy_n(&other.words_[word * other.count_ + first], count, &at(to, word));
    }
  }
  /// Adds a player to each of some sets.
  template <typename Sets>
  void addTo(const Sets& sets, std::size_t player) {
    assert(player < room_);
    Word* const words = &at(0, wordOf(player));
    for (const std::size_t set : sets) {
      words[set] |= Word{1} << player % 64;
      if (words[set] == UINT64_MAX) at(set, summaryOf(player)) |= Word{1} << player / 64 % 64;
    }
  }
  void add(std::size_t set, std::size_t player) { addTo(std::array{set}, player); }
  void clear(std::size_t set) {
    for (std::size_t word = 0; word < wordsFor(room_); ++word) at(set, word) = 0;
    add(set, 0);
  }

  /// The first player that is in none of the sets. There must be one below `room`.
  template <typename Sets>
  std::size_t firstOutside(const Sets& sets) const {
    const auto outsideAt = [&](std::size_t word) {
      const Word* const words = &words_[word * count_];
      Word inside = 0;
      for (const std::size_t set : sets) inside |= words[set];
      return ~inside;
    };
    for (std::size_t first = 0;; first += playersInSummary) {
      const std::size_t summary = summaryOf(first);
      for (Word unfilled = outsideAt(summary); unfilled != 0; unfilled &= unfilled - 1) {
        const auto word = static_cast<std::size_t>(std::countr_zero(unfilled));
        const Word outside = outsideAt(summary + 1 + word);
        if (outside != 0) return first + 64 * word + static_cast<std::size_t>(std::countr_zero(outside));
      }
    }
  }

 private:
  using Word = std::uint64_t;
  static constexpr std::size_t playersInSummary = 64 * 64;

  /// Which of a set's words holds a player, and which is the summary of that word.
  static constexpr std::size_t wordOf(std::size_t player) { return player / 64 + player / playersInSummary + 1; }
  static constexpr std::size_t summaryOf(std::size_t player) { return player / playersInSummary * 65; }
  static constexpr std::size_t wordsFor(std::size_t room) { return wordOf(room - 1) + 1; }
  Word& at(std::size_t set, std::size_t word) { return words_[word * count_ + set]; }

  std::size_t count_ = 0;
  std::size_t room_ = 64;
  std::vector<Word> words_;
};

}  // namespace knightwalk
