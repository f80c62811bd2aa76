#include "wasm/convert.hpp"

namespace knightwalk::wasm {

Int32s toJs(std::span<const Square> squares) {
  static_assert(sizeof(Square) == 2 * sizeof(std::int32_t));
  return copyOf<Int32s, std::int32_t>({reinterpret_cast<const std::int32_t*>(squares.data()), 2 * squares.size()});
}

std::vector<double> numbersFrom(const Float64s& array) {
  return emscripten::convertJSArrayToNumberVector<double>(array);
}

std::vector<Square> squaresFrom(const Float64s& coordinates) {
  const std::vector<double> numbers = numbersFrom(coordinates);
  std::vector<Square> squares;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    squares.push_back({static_cast<std::int32_t>(numbers[i]), static_cast<std::int32_t>(numbers[i + 1])});
  }
  return squares;
}

EMSCRIPTEN_BINDINGS(values) {
  emscripten::register_type<Float64s>("Float64Array");
  emscripten::register_type<Float32s>("Float32Array");
  emscripten::register_type<Int32s>("Int32Array");
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::value_array<Square>("Square").element(&Square::x).element(&Square::y);
  emscripten::value_object<Rect>("Rect").field("low", &Rect::low).field("high", &Rect::high);
  emscripten::value_object<Grid>("Grid").field("cells", &Grid::cells).field("shift", &Grid::shift);
}

}  // namespace knightwalk::wasm
