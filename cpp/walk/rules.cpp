#include "walk/rules.hpp"

#include <utility>
#include <vector>

namespace knightwalk {

std::optional<Rules> Rules::of(const WalkRequest& request) {
  const Numbering numbering = Numbering::of(request.numbering);
  const std::optional<Piece> piece = Piece::of(request.leaps, numbering.lattice());
  if (!piece || request.side < 0 || request.side > numberedEdge) return std::nullopt;

  const Labels labels(request.numbering, request.base);
  const Region board = request.side == 0 ? numbering.region() : numbering.board(request.side);
  const std::optional<Square> start = labels.squareOf(request.start);
  if (!start || !board.contains(*start)) return std::nullopt;

  std::optional<CustomRule> customRule;
  if (!request.bytecode.empty()) {
    customRule = CustomRule::of(request.choose, request.bytecode, request.base, numbering.lattice());
    if (!customRule) return std::nullopt;
  }

  std::vector<Square> blocked;
  for (const double label : request.blocked) {
    const std::optional<Square> square = labels.squareOf(static_cast<std::int64_t>(label));
    if (square && board.contains(*square)) blocked.push_back(*square);
  }
  return Rules{.piece = *piece,
               .numbering = numbering,
               .labels = labels,
               .choice = request.choose,
               .customRule = std::move(customRule),
               .stepsBack = request.trap == TrapRule::back,
               .endless = request.side == 0,
               .board = board,
               .start = *start,
               .blocked = SquareList(std::move(blocked))};
}

}  // namespace knightwalk
