#pragma once

#include "render/gl.hpp"

#include <map>
#include <string>

namespace antipode {

/// The macros that one variant of a shader is compiled with.
class Defines {
public:
    Defines with(const char* name, const std::string& value) const;
    Defines with(const char* name, int value) const { return with(name, std::to_string(value)); }
    Defines with_if(bool condition, const char* name) const { return condition ? with(name, 1) : *this; }

    Defines without(const char* name) const;
    const std::string& text() const { return text_; }

private:
    std::string text_;
};

/// Compiles each variant of the embedded shaders when it is first used.
class Programs {
public:
    Programs() = default;
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;
    ~Programs();

    /// `appendix` is GLSL to put after the fragment shader. Throws SystemError if it cannot be compiled.
    void use(const char* vertex_file, const char* fragment_file, const Defines& defines,
             const std::string& appendix = "");

    /// Whether the last call of `use` compiled its program.
    bool is_new() const { return is_new_; }
    /// A uniform of the program in use.
    GLint uniform(const char* name) const { return glGetUniformLocation(current_, name); }

private:
    std::map<std::string, GLuint> programs_;
    GLuint current_ = 0;
    bool is_new_ = false;
};

} // namespace antipode
