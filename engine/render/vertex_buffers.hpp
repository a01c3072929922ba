#pragma once

#include "render/gl.hpp"

#include <cstddef>
#include <vector>

namespace antipode::gl {

inline const void* as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr): OpenGL takes it so
}

/// Reads an attribute from the bound array buffer.
inline void attribute(GLuint location, GLint parts, std::size_t stride, std::size_t offset,
                      GLenum type = GL_FLOAT) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, parts, type, GL_FALSE, static_cast<GLsizei>(stride), as_pointer(offset));
}

/// Binds a buffer, and replaces what it holds.
template <class Element>
void fill(GLenum target, GLuint buffer, const std::vector<Element>& elements, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), usage);
}

} // namespace antipode::gl
