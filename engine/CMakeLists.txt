file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(antipode STATIC ${sources})
add_library(antipode::antipode ALIAS antipode)
antipode_target(antipode)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
antipode_embed(antipode antipode::embedded_file ${shaders} "${PROJECT_BINARY_DIR}/font.ttf")

target_include_directories(antipode PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE .)
target_link_libraries(antipode
    PUBLIC glm::glm $<BUILD_INTERFACE:antipode_imgui> $<INSTALL_INTERFACE:PkgConfig::antipode_imgui>
    PRIVATE fmt::fmt glfw $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads ${CMAKE_DL_LIBS})
foreach(part antipode_bullet antipode_assimp antipode_openal antipode_sndfile)
    target_link_libraries(antipode PRIVATE $<BUILD_INTERFACE:${part}> $<INSTALL_INTERFACE:PkgConfig::${part}>)
endforeach()
foreach(part antipode_glad antipode_stb antipode_imgui_backends)
    target_sources(antipode PRIVATE $<TARGET_OBJECTS:${part}>)
    target_link_libraries(antipode PRIVATE $<BUILD_INTERFACE:${part}>)
endforeach()
if(TARGET OpenGL::EGL)
    target_link_libraries(antipode PRIVATE OpenGL::EGL)
    target_compile_definitions(antipode PRIVATE ANTIPODE_HAS_EGL EGL_NO_X11)
endif()
target_precompile_headers(antipode PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <unordered_map>
                          <variant> <fmt/format.h> <glm/glm.hpp>)
