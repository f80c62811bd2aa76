#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <vector>

#include "board/square.hpp"

namespace knightwalk::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(Float64s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float32s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Int32s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

/// A view into the module's memory. It is void after the next call into the module.
template <typename Array, typename Value>
Array viewOf(std::span<const Value> values) {
  return Array(emscripten::val(emscripten::typed_memory_view(values.size(), values.data())));
}

/// A copy that JavaScript owns.
template <typename Array, typename Value>
Array copyOf(std::span<const Value> values) {
  return Array(viewOf<Array>(values).template call<emscripten::val>("slice"));
}

inline Float64s toJs(std::span<const double> values) { return copyOf<Float64s>(values); }
inline Float32s toJs(std::span<const float> values) { return copyOf<Float32s>(values); }
/// As x, y, x, y, ...
Int32s toJs(std::span<const Square> squares);

std::vector<double> numbersFrom(const Float64s& array);
std::vector<Square> squaresFrom(const Float64s& coordinates);

}  // namespace knightwalk::wasm
