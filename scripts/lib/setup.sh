# Every command sources this file, whose functions install what is missing and run the compilers. None calls sudo.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cache="${KNIGHTWALK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/knightwalk}"
compilers=""

step() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'knightwalk: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

need_node() {
  have node && have npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "Node.js 20 or later is needed, with npm: get it from https://nodejs.org."
}

need_packages() {
  need_node
  # npm runs `prepare` straight after it has installed the packages.
  [ "${npm_lifecycle_event:-}" = prepare ] && [ -d node_modules/esbuild ] && return
  cmp -s package-lock.json node_modules/.installed-lock && return
  step "Installing the npm packages"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run >&2
  cp package-lock.json node_modules/.installed-lock
}

# Prints the folder of a conda environment. Its name holds a checksum of the pinned versions, so clones share the
# folder, and new versions get a new one.
environment_of() {
  printf '%s/%s-%s' "$cache" "$1" "$(grep -v '^#' "scripts/toolchain/$1.yml" | cksum | cut -d' ' -f1)"
}

need_conda() {
  manager=$(command -v micromamba || command -v mamba || command -v conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
  [ -n "$manager" ] ||
    fail "micromamba, mamba or conda is needed to fetch the compiler: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html."
}

need_environment() {
  local name=$1 label=$2 prefix
  prefix=$(environment_of "$name")
  [ -f "$prefix/.complete" ] && return
  need_conda
  mkdir -p "$cache"
  (
    # Two commands started together must not install into one folder.
    if have flock; then flock 9; fi
    [ -f "$prefix/.complete" ] && exit
    step "Installing $label from conda-forge into $cache"
    rm -rf "$prefix"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
      "$manager" env create --prefix "$prefix" --file "scripts/toolchain/$name.yml" >&2 ||
      fail "$manager could not install $label: check the connection and run this again."
    touch "$prefix/.complete"
  ) 9>"$prefix.lock"
}

# The user's own emsdk must be no older than the pinned version, whose flags and generated types the build relies on.
need_emsdk() {
  local oldest found
  local advice="see https://emscripten.org/docs/getting_started/downloads.html"
  oldest=$(sed -n 's/.*- emscripten=//p' scripts/toolchain/compilers.yml)
  have emcmake && have emcc || fail "Emscripten $oldest or later is needed on PATH: $advice."
  found=$(emcc -dumpversion) || fail "the emcc on PATH does not run: $advice."
  [ "$(printf '%s\n' "$oldest" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$oldest" ] ||
    fail "Emscripten $oldest or later is needed, and the one on PATH is $found: $advice."
}

need_compilers() {
  if [ "$(uname -sm)" = "Linux x86_64" ]; then
    need_environment compilers "Emscripten, Clang and Catch2 (once: 2 GB on disk)"
    need_environment binaryen "Binaryen"
    compilers=$(environment_of compilers)
  else
    need_emsdk
    have cmake && have ninja || fail "CMake and Ninja are needed on PATH: install them with your package manager."
    step "Using the emsdk on PATH (only Linux x86-64 is tested)"
  fi
}

# Runs a command with the compilers on PATH. The subshell keeps the Node.js that comes with them off the caller's PATH.
with_compilers() (
  if [ -n "$compilers" ]; then
    export PATH="$compilers/bin:$PATH" CONDA_PREFIX="$compilers" CMAKE_PREFIX_PATH="$compilers"
    export EM_CONFIG="$compilers/emscripten.config" EM_CACHE="$compilers/emscripten-cache"
    export EM_LLVM_ROOT="$compilers/bin" EM_NODE_JS="$compilers/bin/node" EMSDK_PYTHON="$compilers/bin/python"
    EM_BINARYEN_ROOT=$(environment_of binaryen)
    export EM_BINARYEN_ROOT
    # ccache makes paths within the clone relative, so that clones share compiled objects.
    export CCACHE_DIR="$compilers/ccache" CCACHE_BASEDIR="$PWD" CCACHE_MAXSIZE=500M
    [ -f "$EM_CONFIG" ] || : >"$EM_CONFIG"
  fi
  # Emscripten looks for the type checker on PATH when it writes the module's types.
  export PATH="$PATH:$PWD/node_modules/.bin"
  "$@"
)

need_linters() {
  need_environment linters "clang-format, clang-tidy and actionlint"
  linters="$(environment_of linters)/bin"
}

# configure FOLDER COMMAND...: runs CMake, unless FOLDER is already configured for this clone and these compilers.
configure() {
  local folder=$1 stamp="$PWD $compilers"
  shift
  [ "$(cat "$folder/.configured" 2>/dev/null)" = "$stamp" ] && return
  rm -rf "$folder"
  with_compilers "$@" -S . -B "$folder" -G Ninja --log-level=WARNING >&2
  printf '%s' "$stamp" >"$folder/.configured"
}

run_typescript() { node --import tsx "$@"; }

# compile_engine release|debug: compiles the WebAssembly modules, and tells the bundler and the tests which build to use.
compile_engine() {
  local folder=build/wasm type=Release
  [ "$1" = release ] || folder=build/wasm-debug type=Debug
  export KNIGHTWALK_BUILD=$1
  need_packages
  need_compilers
  step "Compiling the engine to WebAssembly ($1; the first time takes a few minutes)"
  mkdir -p build
  (
    # scripts/dev and scripts/test may run together, and two Ninjas must not share a folder.
    if have flock; then flock 9; fi
    configure "$folder" emcmake cmake -DCMAKE_BUILD_TYPE=$type ${compilers:+-DCMAKE_CXX_COMPILER_LAUNCHER=ccache}
    with_compilers cmake --build "$folder" >&2
  ) 9>"$folder.lock"
}

# build_site [release|debug]: writes dist/, as a release unless told otherwise.
build_site() {
  local build=${1:-release}
  compile_engine "$build"
  step "Bundling dist/ ($build)"
  run_typescript scripts/lib/bundle.ts >&2
}
