#include "walk/walk.hpp"

#include <bit>
#include <cassert>
#include <utility>
#include <vector>

namespace knightwalk {
namespace {

/// The most moves to make from a square at once. Factorising a number takes about its cube root in divisions, and
/// testing it about a thousand, so a batch holds a few milliseconds of them.
std::size_t batchSizeAt(const Rules& rules, Square at) {
  if (!factorises(rules.choice)) return MoveCodes::batchSize;
  const int bits = std::bit_width(static_cast<std::uint64_t>(rules.numbering.numberAt(at)));
  const std::size_t divisions = rules.choice == ChoiceId::primes ? 1024 : 256 + (std::size_t{1} << bits / 3);
  return std::clamp<std::size_t>((1 << 21) / divisions / rules.piece.moves().size(), 1, MoveCodes::batchSize);
}

int shiftFor(const Piece& piece) {
  constexpr std::uint32_t sparseSpacing = 32;
  const auto spacing = static_cast<std::uint32_t>(piece.spacing());
  return spacing < sparseSpacing ? 0 : std::bit_width(spacing) - 1;
}

SquareList blockedCellsOf(const Rules& rules, int shift) {
  std::vector<Square> cells;
  for (const Square square : rules.blocked.all()) {
    if (square != rules.start && rules.piece.canTravel(square - rules.start)) cells.push_back(square >> shift);
  }
  return SquareList(std::move(cells));
}

}  // namespace

Walk::Walk(Rules rules, MemoryBudget& budget, Stepping stepping)
    : rules_(std::move(rules)),
      shift_(shiftFor(rules_.piece)),
      blockedCells_(blockedCellsOf(rules_, shift_)),
      taken_(blockedCells_, budget, rules_.piece.reach() >> shift_),
      plain_(rules_, shift_),
      tuned_(stepping == Stepping::fastest ? tunedStepperFor(rules_, shift_, budget) : nullptr),
      moveCodes_(rules_.piece, rules_.stepsBack),
      wayBack_(rules_.piece.moves().size(), budget) {
  if (rules_.customRule) {
    chooser_.emplace(*rules_.customRule, PlaneMoveChooser::Board{rules_.labels, rules_.board, shift_, blockedCells_},
                     std::span(&rules_.piece, 1));
  }
  totals_.at = rules_.start;
  totals_.largest = rules_.numbering.numberAt(rules_.start);
  taken_.insert(rules_.start >> shift_);
}

bool Walk::hasVisited(Square square) const {
  return rules_.piece.canTravel(square - rules_.start) && taken_.peek(square >> shift_) &&
         !blockedCells_.contains(square >> shift_);
}

void Walk::aimAt(std::int64_t moves, std::int64_t traps) {
  moveLimit_ = std::max(moves, totals_.moves);
  trapLimit_ = traps;
  if (totals_.state == RunState::outOfMoves) totals_.state = RunState::running;
}

std::span<const std::uint8_t> Walk::advance() {
  if (totals_.state != RunState::running) return {};
  if (rules_.stepsBack && !wayBack_.reserve(codes_.size())) stopForMemory();

  if (chooser_) return advanceByCustomRule();

  const std::span<std::uint8_t> codes(codes_.data(), batchSizeAt(rules_, totals_.at));
  Stepper& stepper = tuned_ ? *tuned_ : plain_;
  std::size_t made = 0;
  while (made < codes.size() && totals_.state == RunState::running) {
    made += run(stepper, codes.subspan(made));
    if (made == codes.size()) break;
    if (const std::optional<std::uint8_t> code = step(plain_.pick(totals_.at, taken_))) codes[made++] = *code;
  }
  return codes.first(made);
}

std::span<const std::uint8_t> Walk::advanceByCustomRule() {
  const Region clearOfEdge = rules_.board.grown(-rules_.piece.reach());
  const auto leavesEdge = [&](Square leap) {
    return !rules_.board.contains(totals_.at + leap) && rules_.isPastEdge(totals_.at + leap);
  };
  std::size_t made = 0;
  while (made < codes_.size() && totals_.state == RunState::running) {
    if (tuned_ && !chooser_->isPaused()) made += run(*tuned_, std::span(codes_).subspan(made));
    if (made == codes_.size()) break;
    PlainStepper::Pick pick;
    pick.meetsEdge = !clearOfEdge.contains(totals_.at) && std::ranges::any_of(rules_.piece.moves(), leavesEdge);
    if (!pick.meetsEdge) {
      const MoveChooser::Result result = chooser_->run(0, totals_.at, totals_.moves + 1, lastLeap_, taken_);
      if (result.isPaused) break;
      if (result.fault && !taken_.exhausted()) {
        // A fault in the move after the limit is not reported, since that move is never made.
        totals_.state = totals_.moves < moveLimit_ ? RunState::faulted : RunState::outOfMoves;
        if (totals_.state == RunState::faulted) fault_ = result.fault;
        break;
      }
      if (result.winner) pick = {static_cast<std::uint8_t>(*result.winner), result.label - rules_.labels.ofNumber(0)};
    }
    if (const std::optional<std::uint8_t> code = step(pick)) {
      codes_[made++] = *code;
      lastLeap_ = moveCodes_.moveOf(*code);
    }
  }
  return {codes_.data(), made};
}

std::size_t Walk::run(Stepper& stepper, std::span<std::uint8_t> codes) {
  if (retreating_) return 0;
  const auto room = static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(codes), moveLimit_ - totals_.moves));
  const Stepper::Steps made = stepper.makeMoves(totals_.at, taken_, codes.first(room));
  if (made.moves > 0) recordAdvance(codes.first(made.moves), made.end, made.largest);
  return made.moves;
}

std::optional<std::uint8_t> Walk::step(const PlainStepper::Pick& pick) {
  if (taken_.exhausted()) {
    stopForMemory();
    return std::nullopt;
  }

  totals_.stuck = !pick.code && !pick.meetsEdge;
  if (totals_.stuck && !retreating_) {
    retreating_ = true;
    ++totals_.traps;
  }
  if (totals_.stuck && wayBack_.size() == 0) {
    totals_.state = RunState::trapped;
  } else if (totals_.moves >= moveLimit_ || (totals_.stuck && totals_.traps >= trapLimit_)) {
    totals_.state = RunState::outOfMoves;
  } else if (pick.meetsEdge) {
    totals_.state = RunState::atEdge;
  }
  if (totals_.state != RunState::running) return std::nullopt;

  if (!pick.code) {
    const std::uint8_t code = moveCodes_.stepBackBy(rules_.piece.reverseOf(wayBack_.pop()));
    totals_.at = totals_.at + moveCodes_.moveOf(code);
    totals_.stuck = false;
    ++totals_.moves;
    return code;
  }
  const std::uint8_t code = *pick.code;
  const Square next = totals_.at + moveCodes_.moveOf(code);
  taken_.insert(next >> shift_);
  recordAdvance({&code, 1}, next, pick.number);
  return code;
}

void Walk::recordAdvance(std::span<const std::uint8_t> codes, Square end, std::int64_t largest) {
  totals_.moves += static_cast<std::int64_t>(codes.size());
  totals_.squares += static_cast<std::int64_t>(codes.size());
  totals_.largest = std::max(totals_.largest, largest);
  totals_.at = end;
  retreating_ = false;
  if (rules_.stepsBack) wayBack_.append(codes);
  assert(totals_.moves <= moveLimit_ && rules_.board.contains(end));
  assert(taken_.exhausted() || hasVisited(end));
}

}  // namespace knightwalk
