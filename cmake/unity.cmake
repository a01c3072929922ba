option(ANTIPODE_UNITY_BUILD "Compile many sources as one: a quicker first build, but a slower one after a small change" ON)

# antipode_join_sources(TARGET "FOLDER..."...) compiles each group of folders as one file. So two files of a group
# cannot use one name in their unnamed namespaces.
function(antipode_join_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ANTIPODE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    # GCC takes every included source for a header, and so warns of its unnamed namespace.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    foreach(group IN LISTS ARGN)
        string(REPLACE " " "|" any_folder "${group}")
        string(REPLACE " " "_" name "${group}")
        set(members ${sources})
        list(FILTER members INCLUDE REGEX "/(${any_folder})/[^/]*$")
        set_source_files_properties(${members} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()
