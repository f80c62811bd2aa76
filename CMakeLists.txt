cmake_minimum_required(VERSION 3.25)
project(knightwalk LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(KNIGHTWALK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(KNIGHTWALK_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
# A missing case in a switch is an error, so that the compiler lists every place that a new enumerator needs.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Werror=switch)

# The library holds everything under cpp/ but the bindings. A module links only the parts that its bindings reach.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} cpp/*.cpp)
list(FILTER engine_sources EXCLUDE REGEX "^cpp/wasm/")
add_library(knightwalk STATIC ${engine_sources})
target_include_directories(knightwalk PUBLIC cpp)
target_compile_options(knightwalk PRIVATE -fno-exceptions)

if(EMSCRIPTEN)
  # A debug build keeps its assertions and function names. It skips DWARF and link-time optimisation, to link quickly.
  set(CMAKE_CXX_FLAGS_DEBUG "")
  # Every browser that can show a figure has WebAssembly's vector instructions.
  target_compile_options(knightwalk PUBLIC -O2 $<$<CONFIG:Release>:-flto> -msimd128 -fno-exceptions -fno-rtti)
  target_compile_definitions(knightwalk PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  # Both builds write the bindings' types to one folder, so tsconfig.json finds those of the latest.
  set(types_folder ${PROJECT_SOURCE_DIR}/build/bindings)
  file(MAKE_DIRECTORY ${types_folder})

  # add_wasm_module(NAME bindings...) declares a module from files of cpp/wasm/. TypeScript imports the module as
  # `#wasm/NAME`, and its types as `#bindings/NAME`.
  function(add_wasm_module name)
    list(TRANSFORM ARGN PREPEND cpp/wasm/ OUTPUT_VARIABLE bindings)
    add_executable(${name} cpp/wasm/convert.cpp ${bindings})
    target_link_libraries(${name} PRIVATE knightwalk embind)
    target_link_options(${name} PRIVATE
      $<$<CONFIG:Release>:-O2> "$<$<CONFIG:Debug>:-O0;-sASSERTIONS=0;--profiling-funcs>"
      -fno-exceptions -fno-rtti -Wno-version-check --no-entry --emit-tsd=${types_folder}/${name}.d.ts
      -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc
      # The glue uses no eval, so that a Content-Security-Policy need only allow WebAssembly.
      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
      # A browser that is printing waits for no promise, so a module must be able to start synchronously.
      -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=wasmBinary,onRuntimeInitialized
      # Formulas are read and evaluated by recursion, up to Formula::maxWords deep.
      -sSTACK_SIZE=512KB
      # The heap stops at 1 GB, because iOS refuses a maximum of 2 GB.
      -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=1GB -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB)
  endfunction()

  add_wasm_module(path path_bindings.cpp)
  add_wasm_module(walk run_bindings.cpp walk_bindings.cpp)
  add_wasm_module(game run_bindings.cpp plane_bindings.cpp tile_bindings.cpp)
  add_wasm_module(space run_bindings.cpp solid_bindings.cpp)
  add_wasm_module(wave run_bindings.cpp wave_bindings.cpp)
else()
  find_package(Catch2 3 REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(engine_tests ${test_sources})
  target_link_libraries(engine_tests PRIVATE knightwalk Catch2::Catch2WithMain)
  # Reading the standard headers is most of the time that a source takes to compile.
  target_precompile_headers(knightwalk PRIVATE <algorithm> <array> <map> <memory> <optional> <span> <string> <vector>)
  target_precompile_headers(engine_tests PRIVATE tests/cpp/support.hpp)
  enable_testing()
  add_test(NAME engine COMMAND engine_tests)
endif()
