#pragma once

#include "game/game.hpp"
#include "wasm/convert.hpp"

// What the modules of games on the plane and in solids both bind.
namespace knightwalk::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(PlayerList);

/// `readLeaps` and `writeLeaps` convert a request's leaps from and to their coordinates.
template <typename Leap, Int32s (*writeLeaps)(const std::vector<Leap>&), std::vector<Leap> (*readLeaps)(const Int32s&)>
void bindGame() {
  using Request = GameRequest<Leap>;
  emscripten::constant("maxPlacingPlayers", maxPlacingPlayers);
  emscripten::constant("maxLeapingPlayers", maxLeapingPlayers);
  emscripten::enum_<Turn>("Turn").value("place", Turn::place).value("leap", Turn::leap).value("colour", Turn::colour);
  emscripten::enum_<Opening>("Opening").value("together", Opening::together).value("apart", Opening::apart);
  emscripten::enum_<List>("List")
      .value("squares", List::squares)
      .value("all", List::all)
      .value("moves", List::moves)
      .value("owners", List::owners);

  Record<Request>("GameRequest")
      .field("turn", &Request::turn)
      .template convertedBy<&Request::leaps, writeLeaps, readLeaps>("leaps")
      .template converted<&Request::leapCounts>("leapCounts")
      .template converted<&Request::leapKinds>("leapKinds")
      .template converted<&Request::fears>("fears")
      .field("rings", &Request::rings)
      .field("opening", &Request::opening)
      .field("base", &Request::base)
      .field("choose", &Request::choose)
      .field("bytecode", &Request::bytecode)
      .field("numbering", &Request::numbering)
      .field("list", &Request::list);
  Record<PlayerStatus>("PlayerStatus")
      .converted<&PlayerStatus::squares>("squares")
      .converted<&PlayerStatus::last>("last")
      .converted<&PlayerStatus::trappedAt>("trappedAt");
  emscripten::register_type<PlayerList>("PlayerStatus[]");
  Record<Standings>("Standings")
      .field("rings", &Standings::rings)
      .converted<&Standings::empty>("empty")
      .written<&Standings::players, listOf<PlayerList, PlayerStatus>>("players");
  emscripten::class_<GameRun, emscripten::base<Run>>("GameRun").function("standings", &GameRun::standings);
}

}  // namespace knightwalk::wasm
