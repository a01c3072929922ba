file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(antipode STATIC ${sources})
add_library(antipode::antipode ALIAS antipode)
antipode_target(antipode)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
antipode_embed(antipode antipode::embedded_file ${shaders} "${PROJECT_BINARY_DIR}/font.ttf")

target_include_directories(antipode PUBLIC include PRIVATE .)
target_link_libraries(antipode
    PUBLIC glm::glm antipode_imgui
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json glfw antipode_glad antipode_stb antipode_imgui_backends)
if(TARGET OpenGL::EGL)
    target_link_libraries(antipode PRIVATE OpenGL::EGL)
    target_compile_definitions(antipode PRIVATE ANTIPODE_HAS_EGL EGL_NO_X11)
endif()
target_precompile_headers(antipode PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <unordered_map>
                          <variant> <fmt/format.h> <glm/glm.hpp>)
