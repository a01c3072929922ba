file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/demos/(program|starter)/[^/]*$")
add_library(antipode_demos STATIC ${sources})
antipode_target(antipode_demos)
antipode_join_sources(antipode_demos "arcade asteroids circle common courier genus2 klein mobius planet playground projective spacewar torus")
file(GLOB art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*.png")
antipode_embed(antipode_demos demos::art_file ${art})
target_include_directories(antipode_demos PUBLIC .)
target_link_libraries(antipode_demos PUBLIC antipode::antipode PRIVATE antipode::fmt)

file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_executable(antipode_program ${sources})
antipode_target(antipode_program)
antipode_join_sources(antipode_program program)
target_link_libraries(antipode_program PRIVATE antipode_demos CLI11::CLI11 antipode::fmt)
set_target_properties(antipode_program PROPERTIES OUTPUT_NAME antipode RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# These spend their time in the engine, and build sooner so. At -O0 they would slow the engine down, since the linker
# keeps their copies of the templates that both use.
foreach(target antipode_demos antipode_program)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
