# The linters have their own environment because Emscripten's package pins an older Clang. Before version 22,
# clang-tidy spends most of its time on system headers.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  - actionlint=1.7.12
