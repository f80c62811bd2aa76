#pragma once

#include "rule/formula.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {

/// The program must be that of one formula, as the parser writes it.
Formula formulaOf(const Bytes& program);

}  // namespace knightwalk::wasm
