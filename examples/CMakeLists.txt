# Each folder is a program that the docs quote.
file(GLOB programs CONFIGURE_DEPENDS */main.cpp)
foreach(main IN LISTS programs)
    get_filename_component(folder "${main}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    add_executable(example_${name} "${main}")
    antipode_target(example_${name})
    target_link_libraries(example_${name} PRIVATE antipode::antipode)
endforeach()
