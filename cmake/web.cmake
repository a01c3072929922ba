# antipode_web_site(TARGET TITLE ASSETS) has a program's build leave a static site in site/, beside it.
function(antipode_web_site target title assets)
    # Its folder lies beside this file in an installation, and at the root of the repository.
    find_path(web make_site.js PATHS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web"
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
    target_link_options(${target} PRIVATE
        # At a higher level the program's imports lose their names, and the page looks for one.
        $<$<NOT:$<CONFIG:Debug>>:-O2> -Wno-version-check
        -lembind -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sINVOKE_RUN=0 -sASSERTIONS=0
        "-sEXPORTED_FUNCTIONS=_main,_malloc"
        "-sEXPORTED_RUNTIME_METHODS=AL,FS,GL,HEAPU32,stringToNewUTF8,getExceptionMessage")
    file(GENERATE OUTPUT "${target}-title.txt" CONTENT "$<TARGET_PROPERTY:${target},antipode_title>")
    set_property(TARGET ${target} PROPERTY antipode_title "${title}")
    add_custom_target(${target}_site ALL
        COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${web}/make_site.js" "$<TARGET_FILE:${target}>"
                "${CMAKE_CURRENT_BINARY_DIR}/${target}-title.txt" "${ANTIPODE_LICENCES}" "${assets}"
        COMMENT "Making the site of ${target}" VERBATIM)
    add_dependencies(${target}_site ${target})
endfunction()
