// An Emscripten library that replaces the parts of embind which these bindings never use, to keep the widget small.
// No string or BigInt crosses the boundary, and without RTTI a type has no name to report.
addToLibrary({
  _embind_register_bigint__deps: [],
  _embind_register_bigint: () => {},
  _embind_register_std_string__deps: [],
  _embind_register_std_string: () => {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  $getTypeName__deps: [],
  $getTypeName: (type) => type,
});
