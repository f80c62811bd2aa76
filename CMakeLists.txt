cmake_minimum_required(VERSION 3.25)
project(knightwalk LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(KNIGHTWALK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(KNIGHTWALK_SANITIZE)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
add_compile_options(-Wall -Wextra -Wshadow -Wconversion)

file(GLOB engine_sources CONFIGURE_DEPENDS cpp/board/*.cpp cpp/path/*.cpp cpp/walk/*.cpp)
add_library(knightwalk STATIC ${engine_sources})
target_include_directories(knightwalk PUBLIC cpp)
target_compile_options(knightwalk PRIVATE -fno-exceptions)

if(EMSCRIPTEN)
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/wasm/*.cpp)
  add_executable(module ${binding_sources})
  # trim.js must come after what it replaces.
  target_link_libraries(module PRIVATE knightwalk embind "--js-library=\"${PROJECT_SOURCE_DIR}/cpp/wasm/trim.js\"")
  target_compile_options(module PRIVATE -fno-exceptions)
  target_compile_definitions(module PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  # The widget has a size budget, so only the inner loops are built for speed.
  target_compile_options(knightwalk PRIVATE -Oz -fno-rtti -flto)
  target_compile_options(module PRIVATE -Oz -fno-rtti -flto)
  set_source_files_properties(
    cpp/board/square_set.cpp cpp/path/flood.cpp cpp/path/layers.cpp cpp/path/route_count.cpp cpp/walk/journal.cpp
    cpp/walk/packed_codes.cpp cpp/walk/spiral_sides.cpp cpp/walk/visit_raster.cpp cpp/walk/walk.cpp
    PROPERTIES COMPILE_OPTIONS -O2)

  target_link_options(module PRIVATE
    -Os -fno-exceptions -fno-rtti --closure=1 -Wno-version-check --no-entry --emit-tsd=module.d.ts
    -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc
    # No eval, so that a Content-Security-Policy need only allow WebAssembly.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # Printing cannot wait, so the module must be able to start synchronously.
    -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=wasmBinary
    # iOS refuses a maximum of 2 GB.
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=1GB -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB)
else()
  find_package(Catch2 3 REQUIRED)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(engine_tests ${test_sources})
  target_link_libraries(engine_tests PRIVATE knightwalk Catch2::Catch2WithMain)
  target_precompile_headers(engine_tests PRIVATE tests/cpp/support.hpp)
  enable_testing()
  add_test(NAME engine COMMAND engine_tests)
endif()
