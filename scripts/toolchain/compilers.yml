channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clangxx=21.1.8
  - compiler-rt=21.1.8
  - catch2=3.16.0
  - ccache=4.14
  - cmake=4.4.4
  - ninja=1.13.2
