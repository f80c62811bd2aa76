// What games on the plane and in solids both say.

#include "wasm/game_values.hpp"

#include "game/progress.hpp"
#include "game/turns.hpp"

namespace knightwalk::wasm {

EMSCRIPTEN_BINDINGS(gameValues) {
  emscripten::constant("maxPlacingPlayers", maxPlacingPlayers);
  emscripten::constant("maxLeapingPlayers", maxLeapingPlayers);

  emscripten::enum_<Turn>("Turn").value("place", Turn::place).value("leap", Turn::leap);
  emscripten::enum_<Opening>("Opening").value("together", Opening::together).value("apart", Opening::apart);
  emscripten::enum_<Keeping>("Keeping")
      .value("totals", Keeping::totals)
      .value("board", Keeping::board)
      .value("everything", Keeping::everything);
  emscripten::enum_<GameState>("GameState")
      .value("running", GameState::running)
      .value("settled", GameState::settled)
      .value("trapped", GameState::trapped)
      .value("outOfMoves", GameState::outOfMoves)
      .value("outOfMemory", GameState::outOfMemory)
      .value("atEdge", GameState::atEdge)
      .value("faulted", GameState::faulted);

  Record<GameStatus>("GameStatus")
      .field("state", &GameStatus::state)
      .converted<&GameStatus::moves>("moves")
      .converted<&GameStatus::squares>("squares")
      .field("rings", &GameStatus::rings)
      .converted<&GameStatus::empty>("empty")
      .field("fault", &GameStatus::fault);
  Record<PlayerStatus>("PlayerStatus")
      .converted<&PlayerStatus::squares>("squares")
      .converted<&PlayerStatus::last>("last")
      .converted<&PlayerStatus::trappedAt>("trappedAt");

  emscripten::register_type<Uint32s>("Uint32Array");
  emscripten::register_type<PlayerList>("PlayerStatus[]");
}

}  // namespace knightwalk::wasm
