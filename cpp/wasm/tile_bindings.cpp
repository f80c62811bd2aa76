#include "game/tile/appraisal.hpp"
#include "game/tile/shrink.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

std::vector<std::uint32_t> pixelsOf(const Uint32s& pixels) {
  return emscripten::convertJSArrayToNumberVector<std::uint32_t>(pixels);
}

Float32s fingerprintOf(const std::vector<float>& fingerprint) { return toJs(fingerprint); }

}  // namespace

EMSCRIPTEN_BINDINGS(tile) {
  Record<Window>("Window")
      .field("columns", &Window::columns)
      .field("leans", &Window::leans)
      .field("left", &Window::left)
      .field("top", &Window::top)
      .field("width", &Window::width)
      .field("height", &Window::height)
      .field("side", &Window::side);
  Record<Appraisal>("Appraisal")
      .field("score", &Appraisal::score)
      .written<&Appraisal::fingerprint, fingerprintOf>("fingerprint");

  emscripten::constant("appraisedSide", appraisedSide);
  emscripten::function(
      "shrink", +[](const Uint32s& picture, const Window& window) {
        return copyOf<Uint32s, std::uint32_t>(shrink(pixelsOf(picture), window));
      });
  emscripten::function("appraise", +[](const Uint32s& pixels) { return appraise(pixelsOf(pixels)); });
}

}  // namespace knightwalk::wasm
