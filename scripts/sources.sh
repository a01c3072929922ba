# shellcheck shell=bash
# shellcheck disable=SC2154 # setup.sh, which is sourced first, sets the variables
# Gets the pinned releases of the dependencies from Debian's source packages, for the builds that compile them.

sources_folder=${ANTIPODE_SOURCES_DIR:-$build_folder/sources} # every system's build shares it

# Our name for each, and Debian's.
declare -A source_packages=(
    [glm]=glm [fmt]=fmtlib [nlohmann_json]=nlohmann-json3 [cli11]=cli11 [bullet]=bullet [glfw3]=glfw3 [glad]=python-glad
    [stb]=libstb [imgui]=imgui [openal]=openal-soft [sndfile]=libsndfile [ogg]=libogg [vorbis]=libvorbis
    [googletest]=googletest [rapidcheck]=rapidcheck [tinygltf]=tinygltf [tinyobjloader]=tinyobjloader [draco]=draco
    [meshoptimizer]=meshoptimizer [lua]=lua5.4
)
# The rest are Debian 13's.
declare -A source_suites=([tinygltf]=testing)

# With a list of packages of our own, on the system's mirror, so that the system's list stays as it is.
private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$sources_folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$sources_folder/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o "APT::Sandbox::User=$(id -un)" "$@" >&2
}

# unpack_source NAME leaves its release in the folder NAME, or else nothing.
unpack_source() (
    download=$(mktemp -d "$sources_folder/download-XXXXXX")
    trap 'rm -rf "$download"' EXIT
    cd "$download" || exit
    private_apt source --only-source --tar-only "${source_packages[$1]}/${source_suites[$1]:-trixie}"
    tar -xf ./*.orig.tar.* --one-top-level=release
    shopt -s nullglob
    for release in */; do inside=("$release"*); done
    ((${#inside[@]} > 1)) || release=${inside[0]}
    mv "$release" "$sources_folder/$1"
)

# get_sources NAME... sets `source_options` to what tells CMake where they are. On a system that is not Debian it
# leaves CMake to download them from their makers.
get_sources() {
    ! command -v flock >/dev/null || flock 8 # builds that run side by side take turns
    source_options=(-DANTIPODE_BUILD_DEPENDENCIES=ON)
    local name mirror="" is_listed=""
    ! command -v apt-get >/dev/null || mirror=$(debian_mirror)
    for name in "$@"; do
        if [[ ! -d $sources_folder/$name ]]; then
            [[ -n $mirror ]] || continue
            if [[ -z $is_listed ]]; then
                echo "Getting the sources of the dependencies" >&2
                mkdir -p "$sources_folder/lists/partial"
                printf 'deb-src %s %s main\n' "$mirror" trixie "$mirror" testing >"$sources_folder/sources.list"
                private_apt update
                is_listed=yes
            fi
            unpack_source "$name"
        fi
        source_options+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$sources_folder/$name")
    done
} 8<"$root/scripts/sources.sh"
