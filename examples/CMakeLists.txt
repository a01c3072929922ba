# Each folder is a program that the docs quote or show.
file(GLOB programs CONFIGURE_DEPENDS */main.cpp)
foreach(main IN LISTS programs)
    get_filename_component(folder "${main}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    add_executable(example_${name} "${main}")
    antipode_target(example_${name})
    target_link_libraries(example_${name} PRIVATE antipode::antipode)
endforeach()
target_link_libraries(example_pictures PRIVATE antipode_demos)

# The starter is a project of its own, and is built here too so that it meets the same warnings and linter.
add_executable(example_starter ../demos/starter/main.cpp)
antipode_target(example_starter)
target_link_libraries(example_starter PRIVATE antipode::antipode)
