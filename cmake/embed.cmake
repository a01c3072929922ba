# antipode_embed(TARGET FUNCTION FILE...) builds files into TARGET. FUNCTION, a qualified C++ name, takes a
# file's name without its folder and returns its bytes as a std::string_view.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(antipode_embed target function)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp")
        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFILES=${ARGN}"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        # In TARGET itself, the command would wait for every library that it links, and hold up its other sources.
        add_library(${target}_files OBJECT "${output}")
        target_compile_features(${target}_files PRIVATE cxx_std_17)
        target_compile_options(${target}_files PRIVATE -w)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_files>)
    endfunction()
    return()
endif()

string(REGEX MATCH "^(.*)::([^:]*)$" unused "${FUNCTION}")
set(source "#include <string_view>\nnamespace ${CMAKE_MATCH_1} {\n")
string(APPEND source "std::string_view ${CMAKE_MATCH_2}(std::string_view name) {\n")
foreach(path IN LISTS FILES)
    get_filename_component(name "${path}" NAME)
    file(SIZE "${path}" size)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}") # MSVC refuses a string literal of over 64 KB
    string(APPEND source "if (name == \"${name}\") {\nstatic const unsigned char bytes[] = {${bytes}0};\n"
                         "return {reinterpret_cast<const char*>(bytes), ${size}};\n}\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}return {};\n}\n}\n")
