// An Emscripten library that replaces the parts of embind which these bindings never use. That saves 3.9 KB gzipped in
// each module, mostly the printf that embind needs only to name a type in an error. No string or BigInt may cross the
// boundary while it is linked, and without RTTI a type has no name to report anyway.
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
