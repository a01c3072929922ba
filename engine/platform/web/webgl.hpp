#pragma once

#include <emscripten/html5_webgl.h>

#include <string>

namespace antipode {

/// Makes a WebGL2 context current on the canvas that a CSS selector names, or throws SystemError.
EMSCRIPTEN_WEBGL_CONTEXT_HANDLE open_webgl(const std::string& canvas);

} // namespace antipode
