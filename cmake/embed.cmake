# antipode_embed(TARGET FUNCTION FILE...) builds files into TARGET. FUNCTION, a qualified C++ name, takes a
# file's name without its folder and returns its bytes as a std::string_view.
#
# antipode_embed_folder(TARGET FUNCTION FOLDER) does so for all under FOLDER that is not hidden. FUNCTION takes a file's
# path from there, and for "" returns all those paths, each on a line.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(antipode_embed_as name target function folder)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}_embedded.cpp")
        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFOLDER=${folder}" "-DFILES=${ARGN}"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        # In TARGET itself, the command would wait for every library that it links, and hold up its other sources.
        add_library(${name}_files OBJECT "${output}")
        target_compile_features(${name}_files PRIVATE cxx_std_17)
        target_compile_options(${name}_files PRIVATE -w)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${name}_files>)
    endfunction()

    function(antipode_embed target function)
        antipode_embed_as(${target} ${target} ${function} "" ${ARGN})
    endfunction()

    function(antipode_embed_folder target function folder)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
        list(FILTER files EXCLUDE REGEX "(^|/)[.]")
        list(TRANSFORM files PREPEND "${folder}/")
        get_filename_component(name "${folder}" NAME)
        antipode_embed_as(${target}_${name} ${target} ${function} "${folder}" ${files})
    endfunction()
    return()
endif()

string(REGEX MATCH "^(.*)::([^:]*)$" unused "${FUNCTION}")
set(source "#include <string_view>\nnamespace ${CMAKE_MATCH_1} {\n")
string(APPEND source "std::string_view ${CMAKE_MATCH_2}(std::string_view name) {\n")
foreach(path IN LISTS FILES)
    if(FOLDER)
        file(RELATIVE_PATH name "${FOLDER}" "${path}")
        string(APPEND names "${name}\\n")
    else()
        get_filename_component(name "${path}" NAME)
    endif()
    file(SIZE "${path}" size)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}") # MSVC refuses a string literal of over 64 KB
    string(APPEND source "if (name == \"${name}\") {\nstatic const unsigned char bytes[] = {${bytes}0};\n"
                         "return {reinterpret_cast<const char*>(bytes), ${size}};\n}\n")
endforeach()
if(FOLDER)
    string(APPEND source "if (name.empty()) return \"${names}\";\n")
endif()
file(WRITE "${OUTPUT}" "${source}return {};\n}\n}\n")
