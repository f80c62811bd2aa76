#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/numbering.hpp"
#include "rule/custom_rule.hpp"
#include "run/run.hpp"
#include "run/turn_loop.hpp"

// What every game of many players has, on the plane or in a solid: its rules, and its standings.
namespace knightwalk {

/// What each player does on its turn.
enum class Turn : std::uint8_t { place, leap, colour };

/// Where the players of a leaping game start: all on square 1, or player i on square i.
enum class Opening : std::uint8_t { together, apart };

/// What a run that keeps terms lists: one player's `squares`, those of `all` who leap, or for each square in order the
/// move that took it or its owner.
enum class List : std::uint8_t { squares, all, moves, owners };

/// The bits that say how a request's leap differs from an ordinary one.
enum LeapKind : std::uint8_t { ridingLeap = 1, oneWayLeap = 2 };

constexpr std::size_t maxPlacingPlayers = 16;
constexpr std::size_t maxLeapingPlayers = 1000;

/// A game as it is asked for. `Leap` is a `Square` on the plane, and a `Cell` in a solid.
template <typename Leap>
struct GameRequest {
  Turn turn = Turn::place;
  /// The leaps of each player in turn.
  std::vector<Leap> leaps{};
  /// How many of the leaps are each player's.
  std::vector<double> leapCounts{};
  /// For each player who places, a number whose bit i is set if it keeps off the squares that player i attacks.
  std::vector<double> fears{};
  /// The rings, or a solid's shells, that a placing game counts.
  std::int32_t rings = 0;
  Opening opening = Opening::together;
  /// The first square's label.
  std::int32_t base = 1;
  /// How players who leap choose their squares.
  ChoiceId choose = ChoiceId::lowest;
  RuleBytecode bytecode{};
  List list = List::squares;
  /// On the plane, the `LeapKind` bits of each of `leaps`.
  std::vector<double> leapKinds{};
  /// A solid has a numbering of its own.
  NumberingId numbering = NumberingId::spiral;
};

/// A request that has been checked, with a `Leaper` for each player.
template <typename Leaper>
struct GameRules {
  std::vector<Leaper> pieces;
  std::vector<std::uint32_t> fears{};
  std::int32_t rings = 0;
  Opening opening = Opening::together;
  std::int32_t base = 1;
  /// This is absent where leaping players take the lowest square.
  std::optional<CustomRule> customRule{};
  List list = List::squares;
  NumberingId numbering = NumberingId::spiral;

  /// Gives nothing if a value is out of range. `leaperOf` makes a piece of some leaps, if it can.
  template <typename Leap, typename LeaperOf>
  static std::optional<GameRules> of(const GameRequest<Leap>& request, LeaperOf leaperOf) {
    const std::size_t players = request.leapCounts.size();
    const bool places = request.turn == Turn::place;
    if (players < 1 || players > (places ? maxPlacingPlayers : maxLeapingPlayers) || request.rings < 0) return {};
    const auto namesPlayers = [&](double bits) { return bits >= 0 && bits < (1 << players); };
    if (places && (request.fears.size() != players || !std::ranges::all_of(request.fears, namesPlayers))) return {};

    GameRules rules{{}, {request.fears.begin(), request.fears.end()}, request.rings, request.opening, request.base};
    rules.list = request.list;
    rules.numbering = request.numbering;
    std::span<const Leap> leaps = request.leaps;
    for (const double leapCount : request.leapCounts) {
      const auto count = static_cast<std::size_t>(leapCount);
      std::optional<Leaper> piece = count <= leaps.size() ? leaperOf(leaps.first(count)) : std::nullopt;
      if (!piece) return {};
      leaps = leaps.subspan(count);
      rules.pieces.push_back(std::move(*piece));
    }
    if (request.choose == ChoiceId::lowest && request.bytecode.empty()) return rules;
    rules.customRule =
        CustomRule::of(request.choose, request.bytecode, request.base, Numbering::of(request.numbering).lattice());
    if (!rules.customRule) return {};
    return rules;
  }

  /// The number of different squares that leaping players start on.
  std::int64_t starts() const { return opening == Opening::apart ? std::ssize(pieces) : 1; }
  std::int64_t labelOf(std::int64_t number) const { return number - 1 + base; }
};

/// Some of one player's pieces in a placing game.
struct Tally {
  std::int64_t squares = 0;
  /// The highest of their numbers, or 0.
  std::int64_t last = 0;
};

struct PlayerStatus {
  std::int64_t squares = 0;
  /// The label of the player's highest piece, or of the square where it stands. It means nothing if the player has no
  /// piece, or is leaping and has not stopped.
  std::int64_t last = 0;
  std::int64_t trappedAt = unbounded;
};

/// How a game's players are doing.
struct Standings {
  /// In a placing game, the rings aimed at or as many as are settled, and the squares within them that nobody takes.
  std::int32_t rings = 0;
  std::int64_t empty = 0;
  std::vector<PlayerStatus> players;
};

class GameRun : public Run {
 public:
  virtual Standings standings() const = 0;

 protected:
  using Run::Run;
};

/// Plays a leaping game in slices. `Game` is a `TurnLoop` with `step()`, `movesPerSlice()`, and an `at` for each of its
/// `players()`, and `Base` is the `GameRun` of its board, which has `rules()`, `labelAt()` and
/// `slicesSpentLabelling()`.
template <typename Game, typename Base>
class LeapingRun : public Base {
 public:
  const Game& game() const { return game_; }

  void aimAt(std::int64_t moves) override { game_.aimAt(moves); }

  bool advance() override {
    const bool isRecorded = this->keeps(Keeping::everything);
    const std::int64_t slices = this->slicesSpentLabelling();
    for (int made = 0; made < game_.movesPerSlice() && this->slicesSpentLabelling() == slices; ++made) {
      if (isRecorded && !reserveMove()) game_.stopForMemory();
      const std::optional<TurnLoop::Move> move = game_.step();
      if (!move) break;
      if (isRecorded) record(*move);
      if (isListed(move->player)) addTerm(move->player);
    }
    return labelStoppedPlayers() || status().state == RunState::running;
  }

  /// A run that keeps one player's terms counts as trapped once that player is.
  RunStatus status() const override {
    RunStatus status = game_.status();
    const bool listsOne = this->keeps(Keeping::terms) && !listsAll();
    if (listsOne && game_.trappedAt(this->listedPlayer() - 1)) status.state = RunState::trapped;
    return status;
  }

  Standings standings() const override {
    Standings standings;
    for (std::size_t player = 0; player < game_.playerCount(); ++player) {
      const std::int64_t trappedAt = isLabelled(player) ? game_.trappedAt(player).value_or(unbounded) : unbounded;
      standings.players.push_back({game_.squaresOf(player), labelled_[player].label, trappedAt});
    }
    return standings;
  }

 protected:
  template <typename... Arguments>
  explicit LeapingRun(Arguments&&... arguments)
      : Base(std::forward<Arguments>(arguments)...),
        game_(this->rules(), this->ownBudget()),
        labelled_(game_.playerCount()) {
    // A list of all the players has a start that they share only once.
    const auto starters = listsAll() ? static_cast<std::size_t>(game_.starts()) : game_.playerCount();
    for (std::size_t player = 0; player < starters; ++player) {
      if (isListed(player)) addTerm(player);
    }
  }

  /// Makes room to record the next move, and says whether the budget had it.
  virtual bool reserveMove() = 0;
  /// Records the move that the game has just made.
  virtual void record(TurnLoop::Move move) = 0;

 private:
  /// The cached label of a player's square. It is current while `squares` equals the player's count of squares visited.
  struct Labelled {
    std::int64_t squares = 0;
    std::int64_t label = 0;
  };

  bool listsAll() const { return this->rules().list == List::all; }
  bool isListed(std::size_t player) const {
    return this->keeps(Keeping::terms) && (listsAll() || player + 1 == this->listedPlayer());
  }

  void addTerm(std::size_t player) {
    const auto at = game_.players()[player].at;
    this->terms().add(at, this->labelAt(at), static_cast<double>(game_.moves()));
  }

  bool isLabelled(std::size_t player) const { return labelled_[player].squares == game_.squaresOf(player); }

  /// Labels the squares of the players who are trapped, or of all if the run has stopped, and says whether more are
  /// left. `standings` cannot do that itself, since a thousand cells far apart take many slices.
  bool labelStoppedPlayers() {
    const bool isRunning = status().state == RunState::running;
    const std::int64_t slices = this->slicesSpentLabelling();
    for (std::size_t player = 0; player < labelled_.size(); ++player) {
      if ((isRunning && !game_.trappedAt(player)) || isLabelled(player)) continue;
      if (this->slicesSpentLabelling() != slices) return true;
      labelled_[player] = {game_.squaresOf(player), this->labelAt(game_.players()[player].at)};
    }
    return false;
  }

  Game game_;
  std::vector<Labelled> labelled_;
};

}  // namespace knightwalk
