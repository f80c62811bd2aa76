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
# A switch is how each enumerator is given its meaning, so a missing case is an error.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Werror=switch)

# Every folder of cpp/ but the bindings. A module links only the parts that its bindings reach.
file(GLOB engine_sources CONFIGURE_DEPENDS cpp/*/*.cpp)
list(FILTER engine_sources EXCLUDE REGEX "/cpp/wasm/[^/]*$")
add_library(knightwalk STATIC ${engine_sources})
target_include_directories(knightwalk PUBLIC cpp)
target_compile_options(knightwalk PRIVATE -fno-exceptions)

if(EMSCRIPTEN)
  target_compile_options(knightwalk PUBLIC -Oz -fno-exceptions -fno-rtti -flto)
  target_compile_definitions(knightwalk INTERFACE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  # add_wasm_module(NAME BINDINGS files... [KERNELS files...])
  # TypeScript imports the module as `#wasm/NAME`, and its types as `#bindings/NAME`. KERNELS are the sources that hold
  # its inner loops: they are built for speed, and all others for size.
  function(add_wasm_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "BINDINGS;KERNELS")
    add_executable(${name} cpp/wasm/convert.cpp cpp/wasm/rule_bindings.cpp ${module_BINDINGS})
    # trim.js must come after what it replaces.
    target_link_libraries(${name} PRIVATE knightwalk embind "--js-library=\"${PROJECT_SOURCE_DIR}/cpp/wasm/trim.js\"")
    set_source_files_properties(${module_KERNELS} cpp/rule/evaluation.cpp cpp/rule/plane_contest.cpp
      PROPERTIES COMPILE_OPTIONS -O2)
    target_link_options(${name} PRIVATE
      -Os -fno-exceptions -fno-rtti -Wno-version-check --no-entry --emit-tsd=${name}.d.ts
      -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc
      # No eval, so that a Content-Security-Policy need only allow WebAssembly.
      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
      # Printing cannot wait, so the module must be able to start synchronously.
      -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=wasmBinary,onRuntimeInitialized
      # Formulas are read and worked out by recursion, up to Formula::maxWords deep.
      -sSTACK_SIZE=512KB
      # iOS refuses a maximum of 2 GB.
      -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=1GB -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB)
  endfunction()

  add_wasm_module(core
    BINDINGS cpp/wasm/path_bindings.cpp cpp/wasm/walk_bindings.cpp
    KERNELS
      cpp/support/loose_squares.cpp cpp/support/square_set.cpp
      cpp/history/journal.cpp cpp/history/packed_codes.cpp cpp/history/stretch.cpp cpp/history/tints.cpp
      cpp/history/visit_raster.cpp
      cpp/path/flood.cpp cpp/path/layers.cpp cpp/path/route_count.cpp
      cpp/walk/crowd_stepper.cpp cpp/walk/divisor_sieve.cpp cpp/walk/plain_stepper.cpp cpp/walk/ranking_stepper.cpp
      cpp/walk/shuttle.cpp cpp/walk/spiral_search.cpp cpp/walk/spiral_stepper.cpp cpp/walk/walk.cpp)
  # Every browser that can show a figure has WebAssembly's vector instructions.
  set_property(SOURCE cpp/history/stretch.cpp APPEND PROPERTY COMPILE_OPTIONS -msimd128)

  add_wasm_module(game
    BINDINGS cpp/wasm/game_values.cpp cpp/wasm/game_bindings.cpp
    KERNELS
      cpp/game/cell_counts.cpp cpp/game/leaping.cpp cpp/game/leaping_picture.cpp cpp/game/open_rings.cpp
      cpp/game/owner_tiles.cpp cpp/game/placing.cpp cpp/game/placing_picture.cpp)

  add_wasm_module(space
    BINDINGS cpp/wasm/game_values.cpp cpp/wasm/space_bindings.cpp
    KERNELS
      cpp/space/band.cpp cpp/space/solid.cpp cpp/space/space_leaping.cpp cpp/space/space_leaping_job.cpp
      cpp/space/space_placing.cpp cpp/space/space_placing_job.cpp)
else()
  find_package(Catch2 3 REQUIRED)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(engine_tests ${test_sources})
  target_link_libraries(engine_tests PRIVATE knightwalk Catch2::Catch2WithMain)
  # Reading the standard headers is most of the time that a source takes to compile.
  target_precompile_headers(knightwalk PRIVATE <algorithm> <array> <map> <memory> <optional> <span> <string> <vector>)
  target_precompile_headers(engine_tests PRIVATE tests/cpp/support.hpp)
  enable_testing()
  add_test(NAME engine COMMAND engine_tests)
endif()
