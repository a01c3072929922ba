file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(antipode STATIC ${sources})
add_library(antipode::antipode ALIAS antipode)
antipode_target(antipode)
antipode_join_sources(antipode "core geometry surfaces assets" "entities physics navigation" "input world audio arcade" "view render" scene
                      "game platform ui tools editor app")

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
antipode_embed(antipode antipode::embedded_file ${shaders} "${PROJECT_BINARY_DIR}/font.ttf")

target_include_directories(antipode PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE .)
target_link_libraries(antipode
    PUBLIC antipode::glm antipode::imgui
    PRIVATE antipode::fmt antipode::glfw antipode::bullet antipode::assimp antipode::openal antipode::sndfile
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads ${CMAKE_DL_LIBS})
foreach(part antipode_glad antipode_stb antipode_imgui_backends)
    target_sources(antipode PRIVATE $<TARGET_OBJECTS:${part}>)
    target_link_libraries(antipode PRIVATE $<BUILD_INTERFACE:${part}>)
endforeach()
if(TARGET antipode::egl)
    target_link_libraries(antipode PRIVATE antipode::egl)
    target_compile_definitions(antipode PRIVATE ANTIPODE_HAS_EGL EGL_NO_X11)
endif()
