# shellcheck shell=bash
# shellcheck disable=SC2154 # setup.sh, which is sourced first, sets the variables
# Finds or installs the compiler for the web.

emscripten_advice="Building for the web needs Emscripten 4 or later, with Binaryen 121 or later. Put its emcc on the PATH: see
https://emscripten.org/docs/getting_started/downloads.html."

# major_version COMMAND prints the first number that it reports, or 0.
major_version() {
    { "$1" --version 2>/dev/null || true; } | sed -n '1s/^[^0-9]*\([0-9][0-9]*\).*/\1/p' | grep . || echo 0
}

# Sets `emscripten`, `binaryen` and `node`.
find_emscripten() {
    local config=em-config folder
    if (($(major_version emcc) < 4)); then
        folder=$(conda_tool emscripten '>=4,<5' "$emscripten_advice")
        config=$folder/bin/em-config
    fi
    emscripten=$("$config" EMSCRIPTEN_ROOT)
    node=$("$config" NODE_JS | sed "s/^\['\([^']*\)'.*/\1/")
    binaryen=$("$config" BINARYEN_ROOT)
    # conda-forge's Emscripten comes with an optimiser that is too old for it.
    (($(major_version "$binaryen/bin/wasm-opt") >= 121)) || binaryen=$(conda_tool binaryen '>=121' "$emscripten_advice")
}

# write_web_toolchain FILE. A game's build needs nothing else to find the compiler and the engine.
write_web_toolchain() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.new" <<CMAKE
set(CMAKE_CROSSCOMPILING_EMULATOR [[$node]])
include([[$emscripten/cmake/Modules/Platform/Emscripten.cmake]])
set(CMAKE_CXX_LINKER_LAUNCHER env [[EM_BINARYEN_ROOT=$binaryen]] \$ENV{CMAKE_CXX_LINKER_LAUNCHER})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(antipode_DIR "\${CMAKE_CURRENT_LIST_DIR}/lib/cmake/antipode")
CMAKE
    if cmp --silent "$1.new" "$1"; then rm "$1.new"; else mv "$1.new" "$1"; fi
}
