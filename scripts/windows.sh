# shellcheck shell=bash
# shellcheck disable=SC2154 # setup.sh, which is sourced first, sets the variables
# What build-windows and test-windows share. It moves build_folder to that of the Windows build.

# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"
build_folder=$build_folder/windows

# configure_windows [CMAKE_OPTION...]
configure_windows() {
    install_missing g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev python3-jinja2 fonts-open-sans
    get_sources "${!source_packages[@]}"
    configure --toolchain "$root/cmake/mingw.cmake" --no-warn-unused-cli "${source_options[@]}" \
        -DANTIPODE_WARNINGS_AS_ERRORS="${ANTIPODE_WARNINGS_AS_ERRORS:-OFF}" "$@"
}
