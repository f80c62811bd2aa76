#include "history/recording.hpp"

#include <cassert>
#include <utility>

namespace knightwalk {
namespace {

constexpr int chunksPerSlice = 32;

}  // namespace

Recording::Recording(const MoveCodes& moveCodes, Square start, MemoryBudget& budget, RecordingLimits limits)
    : budget_(budget),
      limits_(limits),
      recent_(moveCodes, start),
      journal_(moveCodes, start, budget),
      bounds_{start, start} {
  milestones_.push_back({0, bounds_});
}

bool Recording::append(std::span<const std::uint8_t> codes) {
  assert(codes.size() <= MoveCodes::batchSize);
  if (journal_.moveCodes().hasStepsBack()) noteDeadEnds(codes);
  while (!codes.empty()) codes = codes.subspan(appendPart(codes));
  if (journal_.moves() >= limits_.overviewFrom && !hasOverview() && !beginOverview()) return false;
  // Forgetting moves the remaining chunks in memory, so it waits until an eighth more than `latest` has gathered.
  const std::int64_t kept = journal_.moves() - journal_.firstMove();
  if (!isKeptWhole() && kept > limits_.latest + limits_.latest / 8) {
    journal_.forgetBefore(journal_.moves() - limits_.latest);
  }
  return true;
}

bool Recording::isKeptWhole() const {
  const std::int64_t most = goal_ > limits_.farGoal ? limits_.wholeIfFar : limits_.whole;
  return journal_.firstMove() == 0 && journal_.moves() <= most;
}

std::size_t Recording::appendPart(std::span<const std::uint8_t> codes) {
  const std::int64_t milestone = milestones_.back().move + milestones_.back().move / 8 + 1;
  const std::int64_t room = std::min(milestone - journal_.moves(), journal_.roomInChunk());
  recent_.replaceWith(codes.first(std::min(codes.size(), static_cast<std::size_t>(room))));
  journal_.append(recent_);
  bounds_ = bounds_ | recent_.bounds();
  if (journal_.moves() == milestone) milestones_.push_back({milestone, bounds_});
  if (hasOverview()) {
    const Rect covered = overview_.grid().squares();
    if ((covered | bounds_) != covered) fitOverview();
    overview_.paint(recent_, journal_.moveCodes());
  }
  return recent_.codes().size();
}

void Recording::noteDeadEnds(std::span<const std::uint8_t> codes) {
  Square from = journal_.end();
  std::int64_t move = journal_.moves();
  for (const std::uint8_t code : codes) {
    const bool back = journal_.moveCodes().isStepBack(code);
    if (back && !retreating_ && deadEnds_.size() < maxDeadEnds) deadEnds_.push_back({move, from});
    retreating_ = back;
    from = from + journal_.moveCodes().moveOf(code);
    ++move;
  }
}

bool Recording::beginOverview() {
  if (!budget_.take(VisitRaster::bytesPerCell * overviewSide * overviewSide)) return false;
  fitOverview();
  for (std::int64_t chunk = 0; chunk < journal_.endChunk(); ++chunk) overview_.paint(journal_, chunk);
  return true;
}

void Recording::fitOverview() {
  // The walk fills at most 7/8 of the overview, so that a drifting walk does not need it moved again at once.
  int shift = overview_.grid().shift;
  while (std::max(bounds_.width(), bounds_.height()) >> shift > overviewSide * 7 / 8) ++shift;
  const Square low = ((bounds_.low + bounds_.high) >> (shift + 1)) - Square{overviewSide / 2, overviewSide / 2};
  VisitRaster wider({{low, low + Square{overviewSide - 1, overviewSide - 1}}, shift});
  wider.paint(overview_);
  overview_ = std::move(wider);
}

std::vector<Square> Recording::track(std::int64_t first, std::int64_t count) {
  std::vector<Square> squares;
  if (first < journal_.firstMove()) return squares;
  const Journal::DecodedChunk* decoded = nullptr;
  for (std::int64_t move = first; move < first + count && move <= journal_.moves(); ++move) {
    if (decoded == nullptr || move % Journal::chunkMoves == 0) decoded = &journal_.read(move / Journal::chunkMoves);
    squares.push_back(decoded->squares[static_cast<std::size_t>(move - decoded->firstMove)]);
  }
  return squares;
}

VisitLookup::VisitLookup(Recording& recording, std::vector<Square> squares)
    : journal_(recording.journal()), squares_(std::move(squares)) {
  for (const Square square : squares_) {
    area_ = moves_.empty() ? Rect{square, square} : area_ | square;
    moves_.push_back(square == recording.start() ? 0 : unbounded);
    wanted_[slotOf(square)] = true;
  }
}

bool VisitLookup::advance() {
  if (squares_.empty()) return false;
  // The walk may have gone on, and forgotten chunks, since the last slice.
  chunk_ = std::max(chunk_, journal_.firstChunk());
  for (int read = 0; chunk_ < journal_.endChunk() && read < chunksPerSlice; ++chunk_) {
    if (search(chunk_)) ++read;
  }
  return chunk_ < journal_.endChunk();
}

bool VisitLookup::search(std::int64_t chunk) {
  if ((journal_.boundsOf(chunk) & area_).empty()) return false;
  const Journal::DecodedChunk& decoded = journal_.read(chunk);
  for (std::size_t i = 0; i < decoded.moves; ++i) {
    const Square square = decoded.squares[i + 1];
    // Only a step back lands on a square for a second time.
    if (!wanted_[slotOf(square)] || journal_.moveCodes().isStepBack(decoded.codes[i])) continue;
    for (std::size_t asked = 0; asked < squares_.size(); ++asked) {
      if (squares_[asked] == square) moves_[asked] = decoded.firstMove + static_cast<std::int64_t>(i) + 1;
    }
  }
  return true;
}

bool WalkChessboards::advance() {
  for (int read = 0; read < chunksPerSlice; ++read, ++chunk_) {
    if (chunk_ == journal_.endChunk() || !count()) return false;
    const Journal::DecodedChunk& decoded = journal_.read(chunk_);
    for (const Square square : std::span(decoded.squares).first(decoded.moves + 1)) boards_.add(square);
  }
  return true;
}

}  // namespace knightwalk
