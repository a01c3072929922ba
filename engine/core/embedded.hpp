#pragma once

#include <string_view>

namespace antipode {

/// The bytes of a shader, a font or a script that was built into the library, by file name; empty if there is
/// none.
std::string_view embedded_file(std::string_view name);

} // namespace antipode
