#include "walk/rules.hpp"

#include <utility>
#include <vector>

#include "walk/arithmetic.hpp"

namespace knightwalk {

Choice Choice::of(ChoiceId id) {
  switch (id) {
    case ChoiceId::lowest:
      break;
    case ChoiceId::euclidean:
      return {[](Square s, std::int64_t n) { return Rank{squaredLength(s), 0, n}; }};
    case ChoiceId::taxicab:
      return {[](Square s, std::int64_t n) { return Rank{taxicabLength(s), squaredLength(s), n}; }};
    case ChoiceId::chebyshev:
      return {[](Square s, std::int64_t n) { return Rank{chebyshevLength(s), squaredLength(s), n}; }};
    case ChoiceId::primes:
      return {.rank = [](Square, std::int64_t n) { return Rank{isPrime(n) ? 0 : 1, 0, n}; }, .slow = true};
    case ChoiceId::divisors:
      return {.rank = [](Square, std::int64_t n) { return Rank{divisorCount(n), 0, n}; }, .slow = true};
  }
  return {[](Square, std::int64_t n) { return Rank{0, 0, n}; }};
}

std::optional<Rules> Rules::of(const WalkRequest& request) {
  const std::optional<Piece> piece = Piece::of(request.leaps);
  if (!piece || request.side < 0 || request.side > numberedEdge) return std::nullopt;

  const Numbering numbering = Numbering::of(request.numbering);
  const Labels labels(request.numbering, request.base);
  const Rect board = request.side == 0 ? numbering.region() : numbering.board(request.side);
  const std::optional<Square> start = labels.squareOf(request.start);
  if (!start || !board.contains(*start)) return std::nullopt;

  std::vector<Square> blocked;
  for (const double label : request.blocked) {
    const std::optional<Square> square = labels.squareOf(static_cast<std::int64_t>(label));
    if (square && board.contains(*square)) blocked.push_back(*square);
  }
  return Rules{.piece = *piece,
               .numbering = numbering,
               .labels = labels,
               .choice = Choice::of(request.choose),
               .stepsBack = request.trap == TrapRule::back,
               .endless = request.side == 0,
               .isLowestOnSpiral = request.numbering == NumberingId::spiral && request.choose == ChoiceId::lowest,
               .board = board,
               .start = *start,
               .blocked = SquareList(std::move(blocked))};
}

}  // namespace knightwalk
