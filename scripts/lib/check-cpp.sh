# These functions lint and test the C++. They need setup.sh to be sourced, and its `need_compilers` to have run.

# The native build uses conda-forge's Clang, because conda-forge's Catch2 links only with that toolchain.
configure_native() {
  local folder=$1
  shift
  configure "$folder" cmake ${compilers:+"-DCMAKE_CXX_COMPILER=$compilers/bin/clang++"} "$@"
}

# tidy FLAG... < FILES: runs one clang-tidy on each core. clang-tidy ships no built-in headers, so it gets Clang's.
tidy() {
  nice xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} "$linters/clang-tidy" --quiet {} -- \
    -std=c++20 -Icpp -fno-caret-diagnostics -resource-dir "$(with_compilers clang -print-resource-dir)" "$@"
}

# lint_cpp [PATH...]: checks the given files and folders, or else all of the C++.
lint_cpp() {
  [ $# -gt 0 ] || set -- tests/cpp cpp scripts
  local files sysroot
  files=$(find "$@" -name '*.[ch]pp')
  [ -n "$files" ] || fail "there is no C++ in: $*."
  need_linters
  step "Checking the C++ with clang-format"
  xargs "$linters/clang-format" --dry-run --Werror <<<"$files"

  step "Checking the C++ with clang-tidy, which sees a header only through a .cpp file that includes it"
  find "$@" -name '*.cpp' -not -path '*cpp/wasm/*' |
    tidy --gcc-toolchain="$compilers" --sysroot="$compilers/x86_64-conda-linux-gnu/sysroot" -isystem "$compilers/include"
  # The bindings need Emscripten's headers, which are unpacked only on demand.
  with_compilers embuilder build sysroot 2>/dev/null
  sysroot="$(with_compilers em-config CACHE)/sysroot"
  find "$@" -name '*.cpp' -path '*cpp/wasm/*' |
    tidy --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat"
}

# test_cpp [ARGUMENT...]: builds the native tests and runs them with Catch2's arguments.
test_cpp() {
  step "Testing the engine under AddressSanitizer and UndefinedBehaviorSanitizer"
  configure_native build/native -DKNIGHTWALK_SANITIZE=ON
  with_compilers nice cmake --build build/native --target engine_tests >&2
  build/native/engine_tests "$@"
}
