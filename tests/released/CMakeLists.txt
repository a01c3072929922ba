# A program written against the first release. See main.cpp.
add_executable(antipode_released main.cpp app.cpp assets.cpp experimental.cpp geometry.cpp surfaces.cpp world.cpp)
antipode_target(antipode_released)
target_compile_options(antipode_released PRIVATE -O0)
target_link_libraries(antipode_released PRIVATE antipode::antipode)

add_test(NAME Released.AProgramOfTheFirstReleaseStillWorks COMMAND antipode_released)
set_tests_properties(Released.AProgramOfTheFirstReleaseStillWorks PROPERTIES
    TIMEOUT 300 ENVIRONMENT "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data")
