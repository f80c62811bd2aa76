#pragma once

#include "rule/formula.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {

/// The bytecode must be that of one formula, as the parser writes it.
Formula formulaOf(const Bytes& bytecode);

}  // namespace knightwalk::wasm
