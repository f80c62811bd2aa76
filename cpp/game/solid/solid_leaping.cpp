#include "game/solid/solid_leaping.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace knightwalk {
namespace {

/// This is far more than the rounding in a height. It can only make a player try one move too many.
constexpr double heightError = 1e-6;
constexpr int leapsPerSlice = 100'000;

}  // namespace

SolidLeaping::SolidLeaping(const SolidRules& rules, MemoryBudget& budget)
    : TurnLoop(rules.pieces.size(), rules.starts()),
      solid_(rules.solid),
      faces_(facesOf(solid_)),
      players_(rules.pieces.size()),
      visited_(budget) {
  std::int32_t spacing = starts() > 1 ? 1 : 0;
  for (const SolidPiece& piece : rules.pieces) spacing = std::gcd(spacing, piece.spacing);

  if (rules.customRule) {
    chooser_.emplace(*rules.customRule);
    if (rules.customRule->usesNumbers()) numbering_.emplace(solid_);
  }

  const SolidPiece& first = rules.pieces.front();
  const auto isAlike = [&](const SolidPiece& piece) { return piece.moves == first.moves; };
  if (MoveOrders::suits(solid_, first) && std::ranges::all_of(rules.pieces, isAlike)) orders_.emplace(solid_, first);

  CellCursor start(solid_);
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const SolidPiece& piece = rules.pieces[index];
    Player& player = players_[index];
    for (const Cell move : piece.moves)
      player.moves.push_back({0, move, move / spacing, Visited::strideOf(move / spacing)});
    movesPerSlice_ = std::min(movesPerSlice_, leapsPerSlice / static_cast<int>(piece.moves.size()));
    player.slotReach = piece.reach / spacing;
    player.shellReach = piece.shellReach;
    player.at = player.start = start.cell();
    if (!land(player, player.start, player.start / spacing, 0)) stopForMemory();
    if (starts() > 1) start.step();
  }
}

[[gnu::always_inline]] bool SolidLeaping::hasVisited(Cell slot) const {
  const Visited::Brick* const brick = visited_.find(slot);
  return brick != nullptr && (*brick)[Visited::indexOf(slot)];
}

template <typename IsVisited>
[[gnu::always_inline]] const SolidLeaping::Leap* SolidLeaping::lowestFree(const Player& player,
                                                                          IsVisited isVisited) const {
  const Leap* move = player.moves.data();
  const Leap* const end = move + player.moves.size();
  while (move != end && isVisited(*move)) ++move;
  if (move == end) return nullptr;

  const Leap* best = move;
  Band bestBand = bandOf(solid_, player.at + move->offset);
  // A move that gains more height than this lands in a higher shell than the best so far.
  double highest = bestBand.shell - player.height + heightError;
  for (++move; move != end && move->height <= highest; ++move) {
    // A move that cannot reach a lower shell is beaten already if it lands in a later layer of the best one's.
    const std::int32_t rise = move->offset.z - best->offset.z;
    const bool isBeaten = move->height > highest - 1 && (bestBand.shell % 2 == 1 ? rise < 0 : rise > 0);
    if (isBeaten || isVisited(*move)) continue;
    const Cell cell = player.at + move->offset;
    const Band band = bandOf(solid_, cell);
    if (band.rank() > bestBand.rank()) continue;
    if (band.rank() == bestBand.rank() && precedesInBand(player.at + best->offset, cell)) continue;
    best = move;
    bestBand = band;
    highest = band.shell - player.height + heightError;
  }
  return best;
}

[[gnu::always_inline]] const SolidLeaping::Leap* SolidLeaping::choose(const Player& player) {
  const std::span order = orders_ ? orders_->from(player.at, player.shell) : std::span<const std::uint8_t>();
  const auto lowest = [&](auto isVisited) -> const Leap* {
    if (order.empty()) return lowestFree(player, isVisited);
    for (const std::uint8_t index : order) {
      if (!isVisited(player.moves[index])) return &player.moves[index];
    }
    return nullptr;
  };
  if (Visited::isDeep(player.slot, player.slotReach)) {
    const Visited::Brick& home = *visited_.find(player.slot);
    const std::size_t index = Visited::indexOf(player.slot);
    return lowest([&](const Leap& move) { return home[index + static_cast<std::size_t>(move.stride)]; });
  }
  return lowest([&](const Leap& move) { return hasVisited(player.slot + move.step); });
}

std::int32_t SolidLeaping::crowdAround(const Player& player, Cell slot) const {
  std::int32_t crowd = 0;
  const Visited::Brick* const home = Visited::isDeep(slot, player.slotReach) ? visited_.find(slot) : nullptr;
  const std::size_t index = Visited::indexOf(slot);
  for (const Leap& move : player.moves) {
    crowd += static_cast<int>(home != nullptr ? (*home)[index + static_cast<std::size_t>(move.stride)]
                                              : hasVisited(slot + move.step));
  }
  return crowd;
}

TurnLoop::Pick SolidLeaping::pickByCustomRule(std::size_t mover) {
  const Player& player = players_[mover];
  const CustomRule& rule = chooser_->rule();
  const auto labelAt = [&](Cell cell) {
    if (!numbering_) return orderOf(solid_, cell);
    const std::int64_t workBefore = numbering_->work();
    const std::int64_t number = *numbering_->numberAt(cell);
    chooser_->meter().add(numbering_->work() - workBefore);
    return number - 1 + rule.base();
  };
  const Mover moving{player.at, labelAt(player.at), squaresOf(mover), player.lastLeap};
  const MoveChooser::Result result =
      chooser_->run(moving, player.moves.size(), [&](std::size_t index) -> std::optional<Candidate> {
        const Leap& move = player.moves[index];
        const Cell slot = player.slot + move.step;
        if (hasVisited(slot)) return std::nullopt;
        chooser_->meter().add(std::ssize(player.moves));
        return Candidate{move.offset, labelAt(player.at + move.offset),
                         rule.usesCrowd() ? crowdAround(player, slot) : 0};
      });
  if (!result.fault || numbering_) return Pick::of(result);
  // The move is chosen again with numbers, so that the fault can name its cell.
  numbering_.emplace(solid_);
  return {.isPaused = true};
}

[[gnu::always_inline]] bool SolidLeaping::reachesPastLastShell(const Player& player) const {
  const auto isPast = [&](const Leap& move) { return shellOf(solid_, player.at + move.offset) > lastShell; };
  return player.shell + player.shellReach > lastShell && std::ranges::any_of(player.moves, isPast);
}

[[gnu::always_inline]] bool SolidLeaping::land(Player& player, Cell cell, Cell slot, std::int64_t move) {
  Visited::Brick* const brick = visited_.make(slot);
  if (brick == nullptr) return false;
  (*brick)[Visited::indexOf(slot)] = true;
  player.lastLeap = cell - player.at;
  player.at = cell;
  player.slot = slot;
  player.shell = shellOf(solid_, cell);
  while (std::ssize(arrivals_) <= player.shell) arrivals_.push_back(static_cast<double>(move));
  if (orders_) return true;
  player.height = player.face.heightOf(cell);
  if (move == 0 || player.height <= player.shell - 1) turnToNearestFace(player);
  return true;
}

void SolidLeaping::turnToNearestFace(Player& player) const {
  const Face nearest =
      *std::ranges::max_element(faces_, {}, [&](const Face& face) { return face.heightOf(player.at); });
  player.height = nearest.heightOf(player.at);
  if (nearest == player.face) return;
  std::swap(player.face, player.lastFace);
  std::swap(player.moves, player.lastMoves);
  if (nearest == player.face) return;

  player.face = nearest;
  player.moves = player.lastMoves;
  for (Leap& move : player.moves) move.height = nearest.heightOf(move.offset);
  std::ranges::sort(player.moves, {}, &Leap::height);
}

[[gnu::always_inline]] TurnLoop::Pick SolidLeaping::pickFor(std::size_t index) {
  const Player& player = players_[index];
  // Past the last shell, cells have no numbers to compare, but every one is free.
  if (reachesPastLastShell(player)) return {.obstacle = RunState::atEdge};
  if (chooser_) return pickByCustomRule(index);
  const Leap* const lowest = choose(player);
  return lowest == nullptr ? Pick{} : Pick{.leap = static_cast<std::size_t>(lowest - player.moves.data())};
}

std::optional<TurnLoop::Move> SolidLeaping::step() {
  return takeTurn([&](std::size_t index) { return pickFor(index); },
                  [&](std::size_t index, std::size_t leap) {
                    Player& player = players_[index];
                    const Leap& made = player.moves[leap];
                    return land(player, player.at + made.offset, player.slot + made.step, moves() + 1);
                  });
}

}  // namespace knightwalk
