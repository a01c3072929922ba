#pragma once

#include <emscripten/val.h>

namespace antipode {

/// The object that web/page/page.js gives the program.
inline emscripten::val web_page() {
    return emscripten::val::module_property("page");
}

} // namespace antipode
