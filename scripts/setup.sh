# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts that source this use its variables
# What the other scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(
    g++ cmake ninja-build pkg-config python3-glad fonts-open-sans
    libbullet-dev libglfw3-dev libglm-dev libimgui-dev libstb-dev libfmt-dev nlohmann-json3-dev libcli11-dev
    libassimp-dev libopenal-dev libsndfile1-dev libegl-dev libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0
)

test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool x11-utils x11-xkb-utils locales dpkg-dev file)

# install_missing PACKAGE...
install_missing() {
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        [[ -f $root/build/build.ninja ]] ||
            echo "This system has no apt. If the build fails, install its equivalents of: ${missing[*]}" >&2
        return 0
    fi

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    echo "Installing with apt: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    # Slim images drop /usr/share/doc, which is where the sources of Dear ImGui's backends lie.
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends \
        -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}" >&2
}

# configure [CMAKE_OPTION...]
configure() {
    local generator=(-G Ninja)
    [[ ! -f $root/build/CMakeCache.txt ]] || generator=()
    cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "$@" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# build TARGET. Progress goes to standard error, which leaves standard output to the program.
build() { cmake --build "$root/build" --parallel "$(cores)" --target "$1" >&2; }
