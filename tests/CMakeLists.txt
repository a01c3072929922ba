# The folders posix and windows are each for that system alone.
if(WIN32)
    set(system windows)
    set(other_system posix)
else()
    set(system posix)
    set(other_system windows)
endif()

add_library(antipode_test_support STATIC support/support.cpp support/${system}.cpp)
antipode_target(antipode_test_support)
target_include_directories(antipode_test_support PUBLIC . "${PROJECT_SOURCE_DIR}/engine" "${PROJECT_SOURCE_DIR}/examples")
target_include_directories(antipode_test_support SYSTEM PUBLIC $<TARGET_PROPERTY:antipode_glad,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(antipode_test_support PUBLIC
    ANTIPODE_CXX_FLAGS="${CMAKE_CXX_FLAGS}" ANTIPODE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ANTIPODE_PROGRAM="$<TARGET_FILE:antipode_program>")
target_compile_options(antipode_test_support PUBLIC $<IF:$<BOOL:${MSVC}>,/Od,-O0> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_link_libraries(antipode_test_support PUBLIC antipode_demos GTest::gmock_main antipode::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(antipode_test_support PRIVATE support/support.hpp)

function(antipode_test_program name)
    add_executable(${name} ${ARGN})
    antipode_target(${name})
    target_link_libraries(${name} PRIVATE antipode_test_support rapidcheck)
    target_precompile_headers(${name} REUSE_FROM antipode_test_support)
    add_dependencies(${name} antipode_program)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER sources EXCLUDE REGEX "/(window|${other_system})/[^/]*$")
antipode_test_program(antipode_tests ${sources})
set(model_encoders antipode::draco antipode::meshoptimizer)
target_link_libraries(antipode_tests PRIVATE ${model_encoders} antipode::sndfile antipode::lua)
antipode_join_sources(antipode_tests "app editor game input platform ui" "audio core docs world"
                      "arcade geometry surfaces" "assets entities render" "demos posix" "navigation physics" "scene script shipping" windows)
if(WIN32)
    include(windows/windows.cmake)
    return()
endif()

# These start a display of their own.
file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
antipode_test_program(antipode_window_tests ${sources})
antipode_join_sources(antipode_window_tests window)
foreach(stand_in GetFramebufferSize GetWindowContentScale GetGamepadState UpdateGamepadMappings)
    target_link_options(antipode_window_tests PRIVATE LINKER:--wrap=glfw${stand_in})
endforeach()

add_executable(antipode_benchmarks benchmarks/main.cpp benchmarks/frames.cpp benchmarks/loading.cpp
               benchmarks/navigation.cpp benchmarks/scripts.cpp benchmarks/simulation.cpp)
antipode_target(antipode_benchmarks)
target_link_libraries(antipode_benchmarks PRIVATE antipode::antipode antipode::fmt)

# They need Clang: see scripts/fuzz.
add_executable(antipode_fuzzer EXCLUDE_FROM_ALL fuzz/readers.cpp fuzz/mutator.cpp)
add_executable(antipode_model_fuzzer EXCLUDE_FROM_ALL fuzz/models.cpp fuzz/mutator.cpp)
target_link_libraries(antipode_model_fuzzer PRIVATE ${model_encoders})
foreach(fuzzer antipode_fuzzer antipode_model_fuzzer)
    antipode_target(${fuzzer})
    target_include_directories(${fuzzer} PRIVATE . "${PROJECT_SOURCE_DIR}/engine")
    target_link_libraries(${fuzzer} PRIVATE antipode::antipode nlohmann_json::nlohmann_json -fsanitize=fuzzer)
endforeach()

include(GoogleTest)
foreach(program antipode_tests antipode_window_tests)
    gtest_discover_tests(${program} NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endforeach()
