#include "walk/rules.hpp"

#include <array>
#include <utility>
#include <vector>

#include "walk/arithmetic.hpp"

namespace knightwalk {
namespace {

constexpr std::array<Choice, 6> all{{
    {[](Square, std::int64_t n) { return Rank{0, 0, n}; }},
    {[](Square s, std::int64_t n) { return Rank{squaredLength(s), 0, n}; }},
    {[](Square s, std::int64_t n) { return Rank{taxicabLength(s), squaredLength(s), n}; }},
    {[](Square s, std::int64_t n) { return Rank{chebyshevLength(s), squaredLength(s), n}; }},
    {[](Square, std::int64_t n) { return Rank{isPrime(n) ? 0 : 1, 0, n}; }, true},
    {[](Square, std::int64_t n) { return Rank{divisorCount(n), 0, n}; }, true},
}};

}  // namespace

std::span<const Choice> choices() { return all; }

std::optional<Rules> Rules::of(const WalkRequest& request) {
  const std::optional<Piece> piece = Piece::of(request.leaps);
  if (!piece || request.numbering >= numberings().size() || request.choice >= all.size()) return std::nullopt;
  if (request.side < 0 || request.side > numberedEdge) return std::nullopt;

  const Numbering& numbering = numberings()[request.numbering];
  const Rect board = request.side == 0 ? numbering.region() : numbering.board(request.side);
  const std::optional<Square> start = numbering.squareOf(request.start);
  if (!start || !board.contains(*start)) return std::nullopt;

  std::vector<Square> blocked;
  for (const double number : request.blocked) {
    const std::optional<Square> square = numbering.squareOf(static_cast<std::int64_t>(number));
    if (square && board.contains(*square)) blocked.push_back(*square);
  }
  return Rules{.piece = *piece,
               .numbering = numbering,
               .choice = all[request.choice],
               .stepsBack = request.stepsBack,
               .endless = request.side == 0,
               .isLowestOnSpiral = request.numbering == 0 && request.choice == 0,
               .board = board,
               .start = *start,
               .blocked = SquareList(std::move(blocked))};
}

}  // namespace knightwalk
