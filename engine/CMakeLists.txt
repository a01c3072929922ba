file(GLOB lower CONFIGURE_DEPENDS */*.cpp)
set(upper ${lower})
list(FILTER upper INCLUDE REGEX "/(scene|game|script|shipping|platform|ui|tools|editor|app)/[^/]*$")
list(REMOVE_ITEM lower ${upper})

# All that differs between systems lies in these folders of platform/.
if(EMSCRIPTEN)
    set(system_folders posix web)
elseif(WIN32)
    set(system_folders desktop windows)
else()
    set(system_folders desktop posix unix)
endif()
foreach(folder IN LISTS system_folders)
    file(GLOB found CONFIGURE_DEPENDS platform/${folder}/*.cpp)
    list(APPEND upper ${found})
endforeach()

add_library(antipode STATIC ${lower})
add_library(antipode::antipode ALIAS antipode)
antipode_join_sources(antipode "core geometry surfaces assets" "entities physics navigation" "input world audio arcade" "view render")

# These modules spend their time in the others, and build much sooner with less optimisation.
add_library(antipode_upper OBJECT ${upper})
# Windows' headers define common words, so its folder is compiled apart.
antipode_join_sources(antipode_upper "scene game platform desktop posix unix web ui tools app" script "shipping editor" windows)
target_compile_options(antipode_upper PRIVATE $<$<CONFIG:Release>:-O1>)

file(GLOB texts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*" script/*/*.lua shipping/new_game/*)
antipode_embed(antipode antipode::embedded_file ${texts} "${PROJECT_BINARY_DIR}/font.ttf"
    "${PROJECT_SOURCE_DIR}/assets/person.glb")

set(parts antipode_stb antipode_imgui_backends)
if(EMSCRIPTEN)
    target_compile_options(antipode PUBLIC -fwasm-exceptions)
    target_link_options(antipode PUBLIC -fwasm-exceptions)
else()
    list(APPEND parts antipode_glad)
    set(desktop_libraries antipode::glfw Threads::Threads ${CMAKE_DL_LIBS})
endif()
foreach(part antipode_upper ${parts})
    target_sources(antipode PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
foreach(target antipode antipode_upper)
    antipode_target(${target})
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE .)
    target_link_libraries(${target}
        PUBLIC antipode::glm antipode::imgui
        PRIVATE antipode::fmt antipode::bullet antipode::openal antipode::sndfile
                antipode::tinygltf antipode::tinyobjloader antipode::draco antipode::meshoptimizer antipode::lua
                $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${desktop_libraries})
    foreach(part ${parts})
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${part}>)
    endforeach()
    if(TARGET antipode::egl)
        target_link_libraries(${target} PRIVATE antipode::egl)
        target_compile_definitions(${target} PRIVATE ANTIPODE_HAS_EGL EGL_NO_X11)
    endif()
endforeach()
if(WIN32)
    target_link_libraries(antipode PRIVATE advapi32 ole32 shell32 user32 uuid)
endif()
if(MINGW)
    # A program is one file, and has as much stack as on Linux. For the rest, see platform/windows/mingw.cpp.
    set(decoder _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_link_options(antipode INTERFACE -static LINKER:--stack,8388608 LINKER:--wrap=${decoder},--undefined=__wrap_${decoder})
endif()
