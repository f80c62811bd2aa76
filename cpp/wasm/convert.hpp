#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "board/square.hpp"

namespace knightwalk::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(Float64s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float32s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Int32s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint32s);
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

/// A view into the module's memory. It is invalid after the next call into the module.
template <typename Array, typename Value>
Array viewOf(std::span<const Value> values) {
  return Array(emscripten::val(emscripten::typed_memory_view(values.size(), values.data())));
}

/// A copy that JavaScript owns.
template <typename Array, typename Value>
Array copyOf(std::span<const Value> values) {
  return Array(viewOf<Array>(values).template call<emscripten::val>("slice"));
}

/// A plain array of value objects. `List` is the name under which its TypeScript type is registered.
template <typename List, typename Value>
List listOf(const std::vector<Value>& values) {
  return List(emscripten::val::array(values.begin(), values.end()));
}

/// 64-bit numbers cross as doubles, with Infinity for `unbounded`. All others are below 2^53, and a BigInt that was
/// out of range would wrap silently.
double toJs(std::int64_t value);
inline Float64s toJs(std::span<const double> values) { return copyOf<Float64s>(values); }
inline Float32s toJs(std::span<const float> values) { return copyOf<Float32s>(values); }
/// Gives the coordinates as x, y, x, y, ...
Int32s toJs(std::span<const Square> squares);

std::int64_t fromJs(double value);
std::vector<double> fromJs(const Float64s& values);
std::vector<Square> fromJs(const Int32s& coordinates);

/// Embind's `value_object`, with `converted` for a field that needs `toJs` and `fromJs`.
template <typename Owner>
class Record {
 public:
  explicit Record(const char* name) : object_(name) {}

  template <typename Value>
  Record& field(const char* name, Value Owner::* member) {
    object_.field(name, member);
    return *this;
  }

  template <auto member>
  Record& converted(const char* name) {
    using Js = decltype(toJs(std::declval<Owner>().*member));
    object_.field(
        name, +[](const Owner& owner) { return toJs(owner.*member); },
        +[](Owner& owner, const Js& value) { owner.*member = fromJs(value); });
    return *this;
  }

  /// Binds a field with conversions that only one module has.
  template <auto member, auto write, auto read>
  Record& convertedBy(const char* name) {
    using Js = decltype(write(std::declval<Owner>().*member));
    object_.field(
        name, +[](const Owner& owner) { return write(owner.*member); },
        +[](Owner& owner, const Js& value) { owner.*member = read(value); });
    return *this;
  }

  /// Binds a field that only ever goes to JavaScript. Embind wants a setter all the same.
  template <auto member, auto write>
  Record& written(const char* name) {
    using Js = decltype(write(std::declval<Owner>().*member));
    object_.field(name, +[](const Owner& owner) { return write(owner.*member); }, +[](Owner&, const Js&) {});
    return *this;
  }

 private:
  emscripten::value_object<Owner> object_;
};

}  // namespace knightwalk::wasm
