# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts that source this use its variables
# What the other scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_folder=${ANTIPODE_BUILD_DIR:-$root/build}

program_packages=(
    g++ cmake ninja-build pkg-config python3-glad fonts-open-sans
    libbullet-dev libglfw3-dev libglm-dev libimgui-dev libstb-dev libfmt-dev nlohmann-json3-dev libcli11-dev
    libtinygltf-dev libtinyobjloader-dev libdraco-dev libmeshoptimizer-dev liblua5.4-dev
    libopenal-dev libsndfile1-dev libegl-dev libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0
)

test_packages=(
    libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool x11-utils x11-xkb-utils weston locales dpkg-dev file
)

fail() {
    echo "$1" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# tool_version TOOL prints that of the one on the PATH, or else of the one that apt would install, or nothing.
tool_version() {
    if command -v "$1" >/dev/null; then
        "$1" --version | sed -n '1s/.* \([0-9][0-9]*\.[0-9.]*\).*/\1/p'
    elif command -v apt-cache >/dev/null; then
        LC_ALL=C apt-cache -o APT::Cmd::Pattern-Only=true policy "$1" |
            sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}\([0-9][0-9.]*\).*/\2/p'
    fi
}

# require_version TOOL LEAST
require_version() {
    local version
    version=$(tool_version "$1")
    [[ -z $version ]] || printf '%s\n' "$2" "$version" | sort -C -V ||
        fail "This system is too old: it has $1 $version, and Antipode needs $2 or later, as in Debian 12 or Ubuntu 24.04."
}

require_recent_tools() {
    require_version cmake 3.25
    [[ -n ${CXX:-} ]] || require_version g++ 12
}

# install_missing PACKAGE...
install_missing() (
    # Scripts that run side by side take turns, as apt would refuse the second.
    ! command -v flock >/dev/null || { exec 9<"$root/scripts/setup.sh" && flock 9; }
    require_recent_tools
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        [[ -f $build_folder/build.ninja ]] ||
            echo "This system has no apt. If the build fails, install its equivalents of: ${missing[*]}" >&2
        return 0
    fi

    as_root apt-get update -qq >&2
    require_recent_tools # apt may not have known its versions before
    echo "Installing with apt: ${missing[*]}" >&2
    # Slim images drop /usr/share/doc, which is where the sources of Dear ImGui's backends lie.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}" >&2 9<&-
)

# conda_tool PACKAGE VERSIONS ADVICE installs it under the build folder, once, and prints where.
conda_tool() {
    local folder=$build_folder/tools/$1
    if [[ ! -f $folder/installed ]]; then
        command -v micromamba >/dev/null || fail "$3 Or install micromamba, and this script gets $1 from conda-forge."
        echo "Installing $1 from conda-forge into $folder" >&2
        micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1$2" >&2 || exit
        touch "$folder/installed"
    fi
    echo "$folder"
}

# The one that this system's apt uses; nothing if it is not Debian.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p
}

# configure [CMAKE_OPTION...]
configure() {
    local generator=(-G Ninja)
    [[ ! -f $build_folder/CMakeCache.txt ]] || generator=()
    cmake -S "$root" -B "$build_folder" "${generator[@]}" --log-level=WARNING "$@" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# build_game SYSTEM FOLDER builds a game with its preset for that system, against the kit that build-SYSTEM installed.
build_game() (
    [[ -f $2/CMakePresets.json ]] ||
        fail "$2: found no CMakePresets.json; expected a game's folder, with a copy of the one in demos/starter"
    cd "$2" || exit
    export ANTIPODE_KIT=$build_folder/kit
    cmake --preset "$1" --log-level=WARNING >&2
    cmake --build --preset "$1" >&2
)

# build TARGET. Progress goes to standard error, which leaves standard output to the program.
build() { cmake --build "$build_folder" --parallel "$(cores)" --target "$1" >&2; }
