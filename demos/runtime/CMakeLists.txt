# The target antipode_runtime_folder fills runtimes/SYSTEM in the build folder with what `antipode export` copies.
add_executable(antipode_runtime main.cpp cxx_library.cpp)
antipode_target(antipode_runtime)
target_link_libraries(antipode_runtime PRIVATE antipode::antipode)
target_compile_options(antipode_runtime PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(antipode_runtime PROPERTIES OUTPUT_NAME runtime)
set(folder "${PROJECT_BINARY_DIR}/runtimes/${antipode_system}")

if(EMSCRIPTEN)
    antipode_game(antipode_runtime TITLE "{{title}}") # an export fills it in
    add_custom_target(antipode_runtime_folder ALL VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${folder}"
        COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_BINARY_DIR}/site" "${folder}")
    add_dependencies(antipode_runtime_folder antipode_runtime_site)
    return()
endif()

if(WIN32)
    # It has no resources: an export adds them all.
    set_target_properties(antipode_runtime PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(antipode_runtime PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO /ENTRY:mainCRTStartup>)
    set(inputs "${PROJECT_SOURCE_DIR}/cmake/windows.manifest" "${ANTIPODE_LICENCES}")
    set(commands COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
                 COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:antipode_runtime> ${inputs} "${folder}")
else()
    # Unlike a RUNPATH, an RPATH serves the libraries' own libraries too.
    set_target_properties(antipode_runtime PROPERTIES BUILD_RPATH "$ORIGIN/lib")
    target_link_options(antipode_runtime PRIVATE LINKER:--disable-new-dtags $<$<CONFIG:Release>:-s>)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.so.6
                    OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
    get_filename_component(library "${library}" REALPATH)
    cmake_path(GET library FILENAME library)
    target_compile_definitions(antipode_runtime PRIVATE
        ANTIPODE_CXX_LIBRARY="${library}" ANTIPODE_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")

    set(script "${PROJECT_SOURCE_DIR}/cmake/linux_runtime.cmake")
    set(inputs "${script}" "${ANTIPODE_LICENCES}")
    set(commands COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:antipode_runtime>" "-DFOLDER=${folder}"
                         "-DLICENCES=${ANTIPODE_LICENCES}" "-DBUILD_FOLDER=${PROJECT_BINARY_DIR}" -P "${script}")
endif()
add_custom_command(OUTPUT "${folder}/licences.txt" ${commands} DEPENDS antipode_runtime ${inputs}
                   COMMENT "Gathering the runtime for ${antipode_system}" VERBATIM)
add_custom_target(antipode_runtime_folder ALL DEPENDS "${folder}/licences.txt")
