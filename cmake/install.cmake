include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/antipode")
install(TARGETS antipode EXPORT antipodeTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT antipodeTargets NAMESPACE antipode:: DESTINATION "${package_folder}")
install(DIRECTORY engine/include/ TYPE INCLUDE)

# The package finds the dependencies that this build found, and points to those that it built.
get_property(dependencies GLOBAL PROPERTY antipode_config)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/antipode"
           OUTPUT_VARIABLE way_to_prefix)
file(READ cmake/antipodeConfig.cmake.in config)
string(CONFIGURE "${config}" config @ONLY)
file(GENERATE OUTPUT antipodeConfig.cmake CONTENT "${config}")
write_basic_package_version_file(antipodeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/antipodeConfig.cmake" "${PROJECT_BINARY_DIR}/antipodeConfigVersion.cmake"
              cmake/game.cmake cmake/windows.cmake cmake/windows.manifest
        DESTINATION "${package_folder}")

if(EMSCRIPTEN)
    install(FILES cmake/web.cmake DESTINATION "${package_folder}")
    install(DIRECTORY web DESTINATION "${package_folder}")
    return()
endif()

install(FILES LICENSE README.md TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)
install(FILES examples/island.json examples/island.ogg DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples" COMPONENT program)
if(TARGET antipode_program)
    get_property(ships_libraries GLOBAL PROPERTY antipode_ships_libraries)
    if(ships_libraries)
        file(RELATIVE_PATH way_to_libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/antipode")
        set_target_properties(antipode_program PROPERTIES INSTALL_RPATH "$ORIGIN/${way_to_libraries}")
    endif()
    install(TARGETS antipode_program COMPONENT program)
    # This system's runtime, and those that scripts/build-web and scripts/build-windows have made.
    set(builds . web windows)
    if(WIN32)
        set(builds . ../web)
    endif()
    foreach(build IN LISTS builds)
        install(DIRECTORY "${PROJECT_BINARY_DIR}/${build}/runtimes" DESTINATION "lib/antipode"
                COMPONENT program OPTIONAL)
    endforeach()
    include(cmake/package.cmake)
endif()
