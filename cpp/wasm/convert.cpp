#include "wasm/convert.hpp"

#include <emscripten/emmalloc.h>

#include <limits>

#include "board/piece.hpp"

namespace knightwalk::wasm {

Int32s toJs(std::span<const Square> squares) {
  static_assert(sizeof(Square) == 2 * sizeof(std::int32_t));
  return copyOf<Int32s, std::int32_t>({reinterpret_cast<const std::int32_t*>(squares.data()), 2 * squares.size()});
}

double toJs(std::int64_t value) {
  return value == unbounded ? std::numeric_limits<double>::infinity() : static_cast<double>(value);
}

std::int64_t fromJs(double value) { return value < 0x1p63 ? static_cast<std::int64_t>(value) : unbounded; }

std::vector<double> fromJs(const Float64s& values) { return emscripten::convertJSArrayToNumberVector<double>(values); }

std::vector<Square> fromJs(const Int32s& coordinates) {
  const std::vector<double> numbers = emscripten::convertJSArrayToNumberVector<double>(coordinates);
  std::vector<Square> squares(numbers.size() / 2);
  for (std::size_t i = 0; i < squares.size(); ++i) {
    squares[i] = {static_cast<std::int32_t>(numbers[2 * i]), static_cast<std::int32_t>(numbers[2 * i + 1])};
  }
  return squares;
}

EMSCRIPTEN_BINDINGS(values) {
  emscripten::register_type<Float64s>("Float64Array");
  emscripten::register_type<Float32s>("Float32Array");
  emscripten::register_type<Int32s>("Int32Array");
  emscripten::register_type<Uint32s>("Uint32Array");
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::value_array<Square>("Square").element(&Square::x).element(&Square::y);
  emscripten::value_object<Rect>("Rect").field("low", &Rect::low).field("high", &Rect::high);
  emscripten::value_object<Grid>("Grid").field("cells", &Grid::cells).field("shift", &Grid::shift);

  emscripten::function("bytesInUse", +[] { return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory(); });

  emscripten::constant("maxLeaps", Piece::maxLeaps);
  emscripten::constant("maxLeapPart", Piece::maxPart);
}

}  // namespace knightwalk::wasm
