# scripts/test-windows runs the tests, since CTest would start Wine anew for each.
include("${PROJECT_SOURCE_DIR}/cmake/windows.cmake")
antipode_windows_resources(antipode_tests "")

add_executable(antipode_probe windows/probe.cpp)
antipode_target(antipode_probe)
target_include_directories(antipode_probe PRIVATE . "${PROJECT_SOURCE_DIR}/engine")
antipode_game(antipode_probe TITLE "Zoë's \"Probe\" 😀")
add_dependencies(antipode_tests antipode_probe)
target_compile_definitions(antipode_tests PRIVATE ANTIPODE_PROBE="$<TARGET_FILE:antipode_probe>")

# MinGW's own linker takes five minutes over the tests, and Debian's MinGW ignores -fuse-ld.
if(MINGW)
    file(CONFIGURE OUTPUT lld.specs CONTENT "*linker:\nld.lld\n")
    target_link_options(antipode_tests PRIVATE -fno-use-linker-plugin "-specs=${CMAKE_CURRENT_BINARY_DIR}/lld.specs")
endif()
