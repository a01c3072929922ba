#include "render/programs.hpp"

#include "core/embedded.hpp"

#include <antipode/error.hpp>

#include <fmt/format.h>

#include <array>

namespace antipode {
namespace {

/// A shader's text, with each `#include "file"` replaced by that file.
std::string expanded(std::string_view file) {
    constexpr std::string_view directive = "#include \"";
    std::string text(embedded_file(file));
    for (std::size_t at = text.find(directive); at != std::string::npos; at = text.find(directive, at)) {
        const std::size_t name = at + directive.size();
        const std::size_t end = text.find('"', name);
        text.replace(at, end + 1 - at, embedded_file(text.substr(name, end - name)));
    }
    return text;
}

void attach(GLuint program, GLenum stage, const char* file, const Defines& defines,
            const std::string& appendix = "") {
    const std::string source = fmt::format("{}\n{}{}{}#line 1\n{}", gl::shader_version, gl::shader_precision,
                                           defines.text(), expanded(file), appendix);
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);
    if (compiled != 0) return;
    glDeleteProgram(program);
    throw SystemError(
        fmt::format("the driver cannot compile {}: {}", appendix.empty() ? file : "it", log.data()));
}

GLuint linked(const char* vertex_file, const char* fragment_file, const Defines& defines,
              const std::string& appendix) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex_file, defines);
    attach(program, GL_FRAGMENT_SHADER, fragment_file, defines, appendix);
    glLinkProgram(program);
    GLint success = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &success);
    if (success == 0) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        glDeleteProgram(program);
        throw SystemError(fmt::format("the driver cannot link {}: {}",
                                      appendix.empty() ? fragment_file : "it", log.data()));
    }
    glUseProgram(program);
    for (const auto& [name, unit] : {std::pair{"atlas", gl::Unit::atlas},
                                     {"material_texels", gl::Unit::material_texels},
                                     {"joint_texels", gl::Unit::joint_texels},
                                     {"lamp_texels", gl::Unit::lamp_texels},
                                     {"sky_draft", gl::Unit::sky_draft},
                                     {"ground_draft", gl::Unit::ground_draft},
                                     {"ground_texture", gl::Unit::ground_texture},
                                     {"ground_paint", gl::Unit::ground_paint},
                                     {"layer_textures", gl::Unit::layer_textures},
                                     {"terrace_texels", gl::Unit::terrace_texels},
                                     {"shadow_map", gl::Unit::shadow_map},
                                     {"scene_texels", gl::Unit::scene_texels},
                                     {"mesh_texels", gl::Unit::mesh_texels},
                                     {"relief", gl::Unit::relief},
                                     {"embedding", gl::Unit::embedding}}) {
        glUniform1i(glGetUniformLocation(program, name), static_cast<GLint>(unit));
    }
    return program;
}

} // namespace

Defines Defines::with(const char* name, const std::string& value) const {
    Defines more = *this;
    more.text_ += fmt::format("#define {} {}\n", name, value);
    return more;
}

Defines Defines::without(const char* name) const {
    Defines fewer = *this;
    const std::size_t at = text_.find(fmt::format("#define {} ", name));
    if (at != std::string::npos) fewer.text_.erase(at, text_.find('\n', at) + 1 - at);
    return fewer;
}

Programs::~Programs() {
    for (const auto& [key, program] : programs_) glDeleteProgram(program);
}

void Programs::use(const char* vertex_file, const char* fragment_file, const Defines& defines,
                   const std::string& appendix) {
    GLuint& program = programs_[defines.text() + vertex_file + fragment_file + appendix];
    is_new_ = program == 0;
    if (is_new_) program = linked(vertex_file, fragment_file, defines, appendix);
    glUseProgram(current_ = program);
}

} // namespace antipode
