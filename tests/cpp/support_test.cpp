#include "support.hpp"

#include <algorithm>
#include <set>

#include "support/natural.hpp"
#include "support/square_set.hpp"

namespace knightwalk::test {

TEST_CASE("A set of squares stays right while equal tiles are merged and parted again") {
  // Each of many tiles gets few squares, so that most tiles equal another.
  Random random(1);
  const auto pick = [&] {
    return (random.in(Rect::around({}, 30)) << SquareSet::tileShift) + random.in({{-1, 0}, {0, 1}});
  };
  Squares initial(500);
  std::ranges::generate(initial, pick);
  std::set<Square> expected(initial.begin(), initial.end());
  const SquareList list(initial);
  MemoryBudget budget(100'000'000);
  SquareSet set(list, budget);
  for (int i = 0; i < 10'000; ++i) {
    const Square added = pick();
    set.insert(added);
    expected.insert(added);
    const Square asked = pick();
    REQUIRE(set.peek(asked) == expected.contains(asked));
    REQUIRE(set.contains(asked) == expected.contains(asked));
  }
  CHECK_FALSE(set.exhausted());
  CHECK(budget.used() < sizeof(SquareSet::Bits) * 61 * 61 / 2);
}

TEST_CASE("A set of squares stays right while loose squares gather into tiles") {
  Random random(GENERATE(1, 2));
  // Some tiles get many squares, and most get a few.
  const auto pick = [&] {
    const Square position = random.in(Rect::around({}, random.oneIn(2) ? 12 : 200));
    return (position << SquareSet::tileShift) + random.in({{-3, -3}, {2, 2}});
  };
  Squares initial(500);
  std::ranges::generate(initial, pick);
  std::set<Square> expected(initial.begin(), initial.end());
  const SquareList list(initial);
  MemoryBudget budget(100'000'000);
  SquareSet set(list, budget, 100);
  std::size_t wrong = 0;
  for (int i = 0; i < 40'000; ++i) {
    const Square added = pick();
    set.insert(added);
    expected.insert(added);
    const Square asked = pick();
    if (set.peek(asked) != expected.contains(asked) || set.contains(asked) != expected.contains(asked)) ++wrong;
  }
  CHECK(wrong == 0);
  CHECK(std::ranges::all_of(expected, [&](Square square) { return set.contains(square); }));
  // One question brings a tile into the cache, but does not make one.
  const auto hasTile = [&](Square square) {
    set.contains(square);
    return set.cachedTile(square) != nullptr;
  };
  CHECK(hasTile({}));
  CHECK_FALSE(hasTile({1'000'000, 0}));
  CHECK_FALSE(set.exhausted());
}

TEST_CASE("A memory budget grants up to its cap") {
  MemoryBudget budget(100);
  CHECK(budget.take(60));
  CHECK_FALSE(budget.take(41));
  budget.giveBack(10);
  CHECK(budget.take(50));
  CHECK(budget.used() == 100);
  CHECK_FALSE(budget.take(SIZE_MAX));
}

TEST_CASE("Naturals carry and borrow across words") {
  using Bytes = std::vector<std::uint8_t>;
  const auto isSame = [](const Natural& a, const Natural& b) { return !(a < b) && !(b < a); };
  const Natural allOnes = Natural::ofBytes(Bytes(8, 0xFF));
  Natural number = allOnes;
  number += Natural(1);
  CHECK(isSame(number, Natural::ofBytes(Bytes{0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0})));
  CHECK(allOnes < number);
  CHECK(Natural::ofBytes(Bytes{9, 0, 0, 0, 1}) < Natural::ofBytes(Bytes{1, 0, 0, 0, 2}));
  number -= Natural(1);
  CHECK(isSame(number, allOnes));
  number -= allOnes;
  CHECK(number.isZero());
}

}  // namespace knightwalk::test
