# Sourced after setup.sh, once `need_compilers` has run: lints and tests the C++.

# Catch2 comes from conda-forge, and links only with the compiler it was built for.
configure_native() {
  local folder=$1
  shift
  configure "$folder" cmake ${compilers:+"-DCMAKE_CXX_COMPILER=$compilers/bin/clang++"} "$@"
}

# tidy FLAG... < FILES: one clang-tidy for each core. It has no headers of its own, so it is given the compiler's.
tidy() {
  nice xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} "$linters/clang-tidy" --quiet {} -- \
    -std=c++20 -Icpp -fno-caret-diagnostics -resource-dir "$(with_compilers clang -print-resource-dir)" "$@"
}

lint_cpp() {
  need_linters
  step "Checking the C++ with clang-format"
  find cpp tests/cpp scripts -name '*.[ch]pp' | xargs "$linters/clang-format" --dry-run --Werror

  step "Checking the C++ with clang-tidy"
  find tests/cpp cpp scripts -name '*.cpp' -not -path 'cpp/wasm/*' |
    tidy --gcc-toolchain="$compilers" --sysroot="$compilers/x86_64-conda-linux-gnu/sysroot" -isystem "$compilers/include"
  # The bindings need Emscripten's headers, which it unpacks when it first compiles.
  with_compilers embuilder build sysroot 2>/dev/null
  local sysroot
  sysroot="$(with_compilers em-config CACHE)/sysroot"
  find cpp/wasm -name '*.cpp' |
    tidy --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat"
}

# Arguments go to Catch2.
test_cpp() {
  step "Testing the engine under AddressSanitizer and UndefinedBehaviorSanitizer"
  configure_native build/native -DKNIGHTWALK_SANITIZE=ON
  with_compilers nice cmake --build build/native --target engine_tests >&2
  build/native/engine_tests "$@"
}
