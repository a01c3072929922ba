cmake_minimum_required(VERSION 3.25)
project(antipode VERSION 0.1.0 LANGUAGES C CXX)

option(ANTIPODE_BUILD_DEMOS "Build the antipode program" ${PROJECT_IS_TOP_LEVEL})
option(ANTIPODE_BUILD_TESTS "Build the tests, which need the program" ${ANTIPODE_BUILD_DEMOS})
option(ANTIPODE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(ANTIPODE_QUICK_WEB_RUNTIME "Link the web's runtime without the optimiser: for tests, not for players" OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    foreach(flags CMAKE_C_FLAGS_RELEASE CMAKE_CXX_FLAGS_RELEASE)
        string(REPLACE -O3 -O2 ${flags} "${${flags}}") # builds sooner
    endforeach()
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
endif()

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions) # without it, nothing is ever caught
endif()

# What `antipode export --to` calls this system. There is no runtime for any other.
if(EMSCRIPTEN)
    set(antipode_system web)
elseif(CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows)$")
    string(TOLOWER ${CMAKE_SYSTEM_NAME} antipode_system)
endif()

include(cmake/embed.cmake)
include(cmake/game.cmake)
include(cmake/unity.cmake)
add_subdirectory(third_party)

# Gives one of the project's own targets its language level and warnings.
function(antipode_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF
                          COMPILE_WARNING_AS_ERROR ${ANTIPODE_WARNINGS_AS_ERRORS})
    if(MSVC)
        # It ignores GCC's pragmas and attributes, and need not say so.
        target_compile_options(${target} PRIVATE /W4 /wd4068 /wd5030 /bigobj /Zc:__cplusplus /Zc:preprocessor PUBLIC /utf-8)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
        return()
    endif()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
    # Clang 19 blames us for the deprecated function that libstdc++ 12 itself calls in std::stable_sort.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-U__DEPRECATED>)
endfunction()

add_subdirectory(engine)
if(ANTIPODE_BUILD_DEMOS)
    add_subdirectory(demos)
    if(EMSCRIPTEN AND ANTIPODE_QUICK_WEB_RUNTIME)
        target_link_options(antipode_runtime PRIVATE -O1)
    endif()
endif()
if(ANTIPODE_BUILD_TESTS)
    enable_testing()
    if(NOT CMAKE_CROSSCOMPILING)
        add_subdirectory(examples)
    endif()
    add_subdirectory(tests)
    add_subdirectory(tests/released)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/install.cmake)
endif()
