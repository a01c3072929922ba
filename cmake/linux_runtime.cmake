# A script that fills FOLDER with PROGRAM, the shared libraries that a player's system may lack, and licences.txt.
# LICENCES holds the licences of all that was compiled in BUILD_FOLDER.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/system_licences.cmake")

set(c_library "ld-.*|lib(c|m|dl|rt|pthread|gcc_s)")
set(window_system "lib(X[A-Za-z0-9-]*|xcb[a-z0-9-]*|xkbcommon|wayland-[a-z]*)")
set(graphics "lib(E?GL[A-Za-z]*|OpenGL)")
set(sound "lib(asound|pulse[a-z-]*|pipewire-.*|jack)")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^(${c_library}|${window_system}|${graphics}|${sound})[.]so")

file(REMOVE_RECURSE "${FOLDER}")
file(MAKE_DIRECTORY "${FOLDER}/lib")
file(COPY_FILE "${PROGRAM}" "${FOLDER}/runtime")
file(RPATH_SET FILE "${FOLDER}/runtime" NEW_RPATH "$ORIGIN/lib") # without the folders of this build
set(installed "")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${FOLDER}/lib/${name}")
    cmake_path(IS_PREFIX BUILD_FOLDER "${library}" is_built_here)
    if(NOT is_built_here)
        list(APPEND installed "${name}|${library}")
    endif()
endforeach()

file(READ "${LICENCES}" text)
antipode_append_system_licences(text ${installed})
file(WRITE "${FOLDER}/licences.txt" "${text}")
