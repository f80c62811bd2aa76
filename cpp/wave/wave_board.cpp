#include "wave/wave_board.hpp"

#include <algorithm>
#include <utility>

namespace knightwalk {

std::optional<WaveRules> WaveRules::of(const WaveRequest& request) {
  const std::optional<Piece> piece = Piece::of(request.leaps);
  std::optional<std::vector<Formula>> only = Formula::parseAll(request.only);
  std::optional<std::vector<Formula>> marked = Formula::parseAll(request.marked);
  if (!piece || piece->reach() > maxPart || !only || only->size() > 1 || !marked || marked->size() > 1) return {};
  if (request.side < 0 || request.side > maxSide || request.limit < 0 || request.limit > maxMoves) return {};

  const Labels labels(NumberingId::spiral, request.base);
  const std::optional<Square> start = request.isEverywhere ? Square{} : labels.squareOf(request.start);
  if (!start) return {};
  std::optional<Rect> board;
  if (request.side > 0) board = Numbering::of(NumberingId::spiral).board(request.side).bounds;
  const bool fits = board
                        ? board->contains(*start)
                        : !request.isEverywhere && chebyshevLength(*start) + request.limit * piece->reach() <= maxRings;
  if (!fits) return {};
  return WaveRules{*piece, labels, board, *start, request.isEverywhere, std::move(*only), std::move(*marked)};
}

namespace {

Rect areaOf(const WaveRules& rules, std::int32_t moves) {
  return rules.board.value_or(Rect::around(rules.start, moves * rules.piece.reach()));
}

}  // namespace

WaveBoard::WaveBoard(WaveRules rules, std::int32_t moves)
    : rules_(std::move(rules)),
      isFolded_(!rules_.board && rules_.only.empty() && rules_.marked.empty() && moves > 0),
      area_(areaOf(rules_, moves)),
      stored_{isFolded_ ? rules_.start : area_.low, area_.high},
      // A line has spare entries, since a vector may run one square past its end.
      lineLength_(static_cast<std::size_t>(stored_.grown(margin()).width() / 2) + 2),
      surveyRow_(stored_.low.y) {
  std::size_t colourChanges = 0;
  for (const Square leap : rules_.piece.moves()) {
    longestTaxicab_ = std::max(longestTaxicab_, taxicabLength(leap));
    colourChanges += static_cast<std::size_t>(taxicabLength(leap) & 1);
    for (const std::int32_t column : {0, 1}) {
      const Square from = stored_.low + Square{column, 0};
      offsets_[static_cast<std::size_t>(column)].push_back(static_cast<std::ptrdiff_t>(storedIndexOf(from + leap)) -
                                                           static_cast<std::ptrdiff_t>(storedIndexOf(from)));
    }
  }
  if (rules_.isEverywhere) return;
  if (colourChanges == 0) colouring_ = Colouring::kept;
  if (colourChanges == rules_.piece.moves().size()) colouring_ = Colouring::alternating;
}

bool WaveBoard::survey() {
  if (isFolded_) {
    openingLeaps_ = std::ssize(rules_.piece.moves());
    kinds_.resize(size(), static_cast<std::uint8_t>(1 + openingLeaps_));
    return false;
  }
  kinds_.resize(size(), absent);
  const auto forEachLineOf = [&](std::int32_t y, auto visit) {
    forEachLine({{stored_.low.x, y}, {stored_.high.x, y}}, 2 * WaveRules::maxSide, visit);
  };
  while (!fault_ && surveyRow_ <= stored_.high.y + margin()) {
    forEachLineOf(surveyRow_, [&](const Line& line) {
      for (std::size_t i = 0; i < line.count && !fault_; ++i) kinds_[line.index + i] = evaluate(line.squareAt(i));
    });
    forEachLineOf(surveyRow_ - margin(), [&](const Line& line) { countLeaps(line); });
    ++surveyRow_;
    meter_.add(stored_.width());
    if (meter_.endsSlice()) return true;
  }
  if (!rules_.isEverywhere) openingLeaps_ = leapsOf(kinds_[indexOf(rules_.start)]);
  return false;
}

/// Gives a square's kind as if it had no leaps.
std::uint8_t WaveBoard::evaluate(Square square) {
  const Variables variables{.n = rules_.labels.at(square), .x = square.x, .y = square.y};
  Evaluation evaluation(variables, meter_);
  const auto holds = [&](const Formula& formula, Clause clause) {
    const bool isTrue = evaluation.of(formula) != 0;
    if (evaluation.problem() != Problem::none && !fault_)
      fault_ = {evaluation.problem(), clause, unbounded, variables.n};
    return isTrue;
  };
  const bool isStart = !rules_.isEverywhere && square == rules_.start;
  if (!rules_.only.empty() && !isStart && !holds(rules_.only.front(), Clause::only)) return absent;
  return !rules_.marked.empty() && holds(rules_.marked.front(), Clause::marked) ? 1 | markedBit : 1;
}

void WaveBoard::countLeaps(const Line& line) {
  std::uint8_t* const kinds = &kinds_[line.index];
  std::vector<std::uint8_t> counts(line.count);
  for (const std::ptrdiff_t offset : line.offsets) {
    std::transform(counts.begin(), counts.end(), kinds + offset, counts.begin(), [](auto count, auto landing) {
      return static_cast<std::uint8_t>(landing == absent ? count : count + 1);
    });
  }
  for (std::size_t i = 0; i < line.count; ++i) {
    if (kinds[i] == absent) continue;
    kinds[i] += counts[i];
    openingLeaps_ += counts[i];
  }
}

Rect WaveBoard::storedPartOf(const Rect& area) const {
  if (!isFolded_ || area.empty()) return area;
  const Square start = rules_.start;
  const Square nearest{std::clamp(start.x, area.low.x, area.high.x), std::clamp(start.y, area.low.y, area.high.y)};
  return Rect::around(folded(nearest), 0) | folded(area.low) | folded(area.high);
}

void WaveBoard::mirror(double* values) const {
  if (!isFolded_) return;
  const Square start = rules_.start;
  for (std::int32_t step = 1; step <= margin(); ++step) {
    for (std::int32_t y = start.y; y <= stored_.high.y; ++y) {
      values[storedIndexOf({start.x - step, y})] = values[storedIndexOf({start.x + step, y})];
    }
  }
  const auto row = [&](std::int32_t y) { return values + storedIndexOf({start.x - margin(), y}); };
  for (std::int32_t step = 1; step <= margin(); ++step) {
    std::copy_n(row(start.y + step), 2 * lineLength_, row(start.y - step));
  }
}

bool WaveBoard::isOnColour(Square square, std::int32_t moves) const {
  if (colouring_ == Colouring::mixed) return true;
  return ((taxicabLength(square - rules_.start) + (alternates() ? moves : 0)) & 1) == 0;
}

}  // namespace knightwalk
