#pragma once

#include "wasm/convert.hpp"

namespace knightwalk::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(Uint32s);
EMSCRIPTEN_DECLARE_VAL_TYPE(PlayerList);

}  // namespace knightwalk::wasm
