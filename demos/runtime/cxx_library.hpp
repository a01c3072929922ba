#pragma once

namespace demos {

/// An export for Linux brings its own libstdc++, but a newer system's OpenGL driver will not load with that.
/// So if the system has a newer one, this starts the program again with it, and does not return.
void prefer_newer_cxx_library(char** argv);

} // namespace demos
