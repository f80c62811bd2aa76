#include "space/space_leaping.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace knightwalk {
namespace {

/// Far more than the rounding in a height. It can only make a player try one move too many.
constexpr double heightError = 1e-6;

}  // namespace

SpaceLeaping::SpaceLeaping(const SpaceRules& rules, MemoryBudget& budget)
    : solid_(rules.solid),
      faces_(facesOf(solid_)),
      players_(rules.pieces.size()),
      playing_(rules.pieces.size()),
      visited_(budget),
      starts_(rules.opening == Opening::apart ? std::ssize(players_) : 1) {
  std::int32_t spacing = starts_ > 1 ? 1 : 0;
  for (const SpacePiece& piece : rules.pieces) spacing = std::gcd(spacing, piece.spacing);

  if (rules.customRule) {
    chooser_.emplace(*rules.customRule);
    if (rules.customRule->usesNumbers()) numbering_.emplace(solid_);
  }

  const SpacePiece& first = rules.pieces.front();
  const auto isAlike = [&](const SpacePiece& piece) { return piece.moves == first.moves; };
  if (MoveOrders::suits(solid_, first) && std::ranges::all_of(rules.pieces, isAlike)) orders_.emplace(solid_, first);

  CellCursor start(solid_);
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const SpacePiece& piece = rules.pieces[index];
    Player& player = players_[index];
    for (const Cell move : piece.moves)
      player.moves.push_back({0, move, move / spacing, Visited::strideOf(move / spacing)});
    player.slotReach = piece.reach / spacing;
    player.shellReach = piece.shellReach;
    player.at = player.start = start.cell();
    land(player, player.start, player.start / spacing, 0);
    playing_[index] = index;
    if (starts_ > 1) start.step();
  }
}

void SpaceLeaping::allow(std::int64_t moves) {
  limit_ = moves;
  if (state_ == GameState::outOfMoves) state_ = GameState::running;
}

[[gnu::always_inline]] bool SpaceLeaping::hasVisited(Cell slot) const {
  const Visited::Brick* const brick = visited_.find(slot);
  return brick != nullptr && (*brick)[Visited::indexOf(slot)];
}

template <typename IsVisited>
[[gnu::always_inline]] const SpaceLeaping::Move* SpaceLeaping::lowestFree(const Player& player,
                                                                          IsVisited isVisited) const {
  const Move* move = player.moves.data();
  const Move* const end = move + player.moves.size();
  while (move != end && isVisited(*move)) ++move;
  if (move == end) return nullptr;

  const Move* best = move;
  Band bestBand = bandOf(solid_, player.at + move->offset);
  // A later best is in no higher a shell.
  double highest = bestBand.shell - player.height + heightError;
  for (++move; move != end && move->height <= highest; ++move) {
    // One that cannot reach a lower shell is beaten already if it lies further along this one.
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

[[gnu::always_inline]] const SpaceLeaping::Move* SpaceLeaping::choose(const Player& player) {
  const std::span order = orders_ ? orders_->from(player.at, player.shell) : std::span<const std::uint8_t>();
  const auto lowest = [&](auto isVisited) -> const Move* {
    if (order.empty()) return lowestFree(player, isVisited);
    for (const std::uint8_t index : order) {
      if (!isVisited(player.moves[index])) return &player.moves[index];
    }
    return nullptr;
  };
  if (Visited::isDeep(player.slot, player.slotReach)) {
    const Visited::Brick& home = *visited_.find(player.slot);
    const std::size_t index = Visited::indexOf(player.slot);
    return lowest([&](const Move& move) { return home[index + static_cast<std::size_t>(move.stride)]; });
  }
  return lowest([&](const Move& move) { return hasVisited(player.slot + move.step); });
}

std::int32_t SpaceLeaping::crowdAround(const Player& player, Cell slot) const {
  std::int32_t crowd = 0;
  const Visited::Brick* const home = Visited::isDeep(slot, player.slotReach) ? visited_.find(slot) : nullptr;
  const std::size_t index = Visited::indexOf(slot);
  for (const Move& move : player.moves) {
    crowd += static_cast<int>(home != nullptr ? (*home)[index + static_cast<std::size_t>(move.stride)]
                                              : hasVisited(slot + move.step));
  }
  return crowd;
}

MoveChooser::Result SpaceLeaping::chooseByCustomRule(const Player& player) {
  const CustomRule& rule = chooser_->rule();
  const auto labelAt = [&](Cell cell) {
    if (!numbering_) return orderOf(solid_, cell);
    // At worst, numbering a cell counts the rows of its shell.
    chooser_->meter().add(player.shell * player.shell / 16);
    return *numbering_->numberAt(cell) - 1 + rule.base();
  };
  const Mover mover{player.at, labelAt(player.at), player.cells, player.lastLeap};
  const MoveChooser::Result result =
      chooser_->run(mover, player.moves.size(), [&](std::size_t index) -> std::optional<Candidate> {
        const Move& move = player.moves[index];
        const Cell slot = player.slot + move.step;
        if (hasVisited(slot)) return std::nullopt;
        chooser_->meter().add(std::ssize(player.moves));
        return Candidate{move.offset, labelAt(player.at + move.offset),
                         rule.usesCrowd() ? crowdAround(player, slot) : 0};
      });
  if (!result.fault || numbering_) return result;
  // It is held again with numbers, so that the fault can name its cell.
  numbering_.emplace(solid_);
  return {.isPaused = true};
}

[[gnu::always_inline]] bool SpaceLeaping::reachesPastLastShell(const Player& player) const {
  const auto isPast = [&](const Move& move) { return shellOf(solid_, player.at + move.offset) > lastShell; };
  return player.shell + player.shellReach > lastShell && std::ranges::any_of(player.moves, isPast);
}

[[gnu::always_inline]] bool SpaceLeaping::land(Player& player, Cell cell, Cell slot, std::int64_t move) {
  Visited::Brick* const brick = visited_.make(slot);
  if (brick == nullptr) {
    stopForMemory();
    return false;
  }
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

void SpaceLeaping::turnToNearestFace(Player& player) const {
  const Face nearest =
      *std::ranges::max_element(faces_, {}, [&](const Face& face) { return face.heightOf(player.at); });
  player.height = nearest.heightOf(player.at);
  if (nearest == player.face) return;
  std::swap(player.face, player.lastFace);
  std::swap(player.moves, player.lastMoves);
  if (nearest == player.face) return;

  player.face = nearest;
  player.moves = player.lastMoves;
  for (Move& move : player.moves) move.height = nearest.heightOf(move.offset);
  std::ranges::sort(player.moves, {}, &Move::height);
}

std::optional<std::size_t> SpaceLeaping::step() {
  while (state_ == GameState::running) {
    if (turn_ == playing_.size()) turn_ = 0;
    const std::size_t index = playing_[turn_];
    Player& player = players_[index];
    // Past the last shell cells have no numbers, but every one is free, which is all that `choose` is then asked.
    const Move* move = nullptr;
    if (chooser_ && !reachesPastLastShell(player)) {
      const MoveChooser::Result result = chooseByCustomRule(player);
      if (result.isPaused) break;
      if (result.winner) move = &player.moves[*result.winner];
      fault_ = result.fault;
    } else {
      move = choose(player);
    }
    if (fault_) {
      state_ = moves_ < limit_ ? GameState::faulted : GameState::outOfMoves;
    } else if (move == nullptr) {
      player.trappedAt = moves_;
      playing_.erase(playing_.begin() + static_cast<std::ptrdiff_t>(turn_));
      if (playing_.empty()) state_ = GameState::trapped;
    } else if (moves_ >= limit_) {
      state_ = GameState::outOfMoves;
    } else if (reachesPastLastShell(player)) {
      state_ = GameState::atEdge;
    } else if (land(player, player.at + move->offset, player.slot + move->step, moves_ + 1)) {
      ++player.cells;
      ++moves_;
      ++turn_;
      return index;
    }
  }
  return std::nullopt;
}

}  // namespace knightwalk
