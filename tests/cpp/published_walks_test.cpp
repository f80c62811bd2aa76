#include <algorithm>

#include "plain_walk.hpp"

// Expected values are from The On-Line Encyclopedia of Integer Sequences (OEIS Foundation, CC BY-SA 4.0).

namespace knightwalk::test {

using Numbers = std::vector<std::int64_t>;

TEST_CASE("The classic walk is A316667") {
  const Track track = engineWalk({}, 10'000);
  Numbers terms;
  for (const Square square : track.squares) terms.push_back(spiralNumberAt(square));
  REQUIRE(terms.size() == 2016);
  CHECK(Numbers(terms.begin(), terms.begin() + 9) == Numbers{1, 10, 3, 6, 9, 4, 7, 2, 5});
  CHECK(Numbers(terms.end() - 3, terms.end()) == Numbers{2880, 2467, 2084});
  CHECK(track.totals.state == RunState::trapped);
  CHECK(track.totals.moves == 2015);
  CHECK(track.totals.at == Square{10, 23});
  CHECK(track.totals.largest == 3199);
  std::ranges::sort(terms);
  CHECK(terms[959] == 960);
  CHECK(terms[960] > 961);
}

TEST_CASE("The published variants end where they should") {
  struct Published {
    const char* id;
    WalkCase question;
    std::int64_t squares;
    /// Counted from 1.
    std::int64_t last;
  };
  const std::vector<Published> walks{
      {"A316588", {.layout = NumberingId::diagonal}, 2402, 1378},
      {"A329022", {.layout = NumberingId::diamond}, 3723, 3541},
      {"A306527", {.layout = NumberingId::halfPlane}, 326, 562},
      {"A337170", {.layout = NumberingId::zigzag}, 343, 276},
      {"A344230", {.layout = NumberingId::shells}, 112, 36},
      {"A317471", {.leaps = {{2, 3}}}, 4634, 4698},
      {"A317916", {.leaps = {{2, 5}}}, 7574, 6760},
      {"A398717", {.leaps = {{1, 2}, {1, 1}}}, 1051, 858},
      {"A398779", {.leaps = {{1, 2}, {2, 2}}}, 59677, 57552},
      {"A326924", {.choose = ChoiceId::euclidean}, 22326, 25984},
      {"A328908", {.choose = ChoiceId::taxicab}, 1092367, 1165673},
      {"A328909", {.choose = ChoiceId::chebyshev}, 25109, 21041},
      {"A330008", {.choose = ChoiceId::primes}, 209, 147},
      {"A335844", {.choose = ChoiceId::divisors}, 529, 33},
      {"A335816", {.leaps = {{0, 1}, {1, 1}}, .choose = ChoiceId::divisors}, 412, 760},
  };
  for (const Published& walk : walks) {
    CAPTURE(walk.id);
    const WalkTotals totals = engineTotals(walk.question);
    CHECK(totals.state == RunState::trapped);
    CHECK(totals.squares == walk.squares);
    CHECK(plainNumberAt(walk.question.layout, totals.at) == walk.last);
  }
}

TEST_CASE("The (1,n) leapers visit A323469 squares and are trapped on A323471") {
  const Numbers squares{2016,   3723,   13103,  14570,  26967,  101250, 158735, 132688, 220439, 144841, 646728,
                        350720, 66183,  75259,  248764, 118694, 307483, 238208, 189159, 139639, 183821, 151016,
                        171076, 114187, 262235, 178612, 257632, 124475, 178862, 143674, 196795, 60707,  309820};
  const Numbers last{2084,   7081,   10847,  25963,  22421,  202891, 142679, 252953, 188501, 257479, 604328,
                     667827, 57217,  115497, 231930, 203331, 283651, 426851, 153521, 231299, 142267, 236487,
                     149872, 204527, 215033, 285983, 188082, 153461, 128802, 213853, 202259, 94967,  224778};
  CHECK(engineTotals({.leaps = {{1, 1}}}, 1'000'000).state == RunState::outOfMoves);
  for (std::size_t i = 0; i < squares.size(); ++i) {
    const WalkTotals totals = engineTotals({.leaps = {{1, static_cast<std::int32_t>(i) + 2}}});
    CHECK(totals.state == RunState::trapped);
    CHECK(totals.squares == squares[i]);
    CHECK(spiralNumberAt(totals.at) == last[i]);
  }
}

TEST_CASE("Blocking each trap in turn gives A323714") {
  const Numbers published{2084,  2720,  3325,  3753,  7776,  5632,  7411,  8562,  14076, 8469,
                          9231,  22702, 14661, 21710, 21078, 25809, 27112, 24708, 19844, 26943,
                          26737, 32449, 31366, 45036, 37853, 37188, 43318, 62095, 67401, 68736};
  WalkCase question;
  Numbers traps;
  while (traps.size() < published.size()) {
    question.blocked.push_back(engineTotals(question).at);
    traps.push_back(spiralNumberAt(question.blocked.back()));
  }
  CHECK(traps == published);
}

}  // namespace knightwalk::test
