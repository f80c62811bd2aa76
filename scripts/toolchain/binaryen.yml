# Emscripten's package pins binaryen 117, which cannot link its output at -O2 and above.
# A newer one therefore needs an environment of its own.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
