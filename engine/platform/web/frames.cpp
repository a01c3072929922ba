#include "platform/web/frames.hpp"

#include "core/system.hpp"
#include "platform/web/page.hpp"

#include <antipode/error.hpp>
#include <antipode/platform/frames.hpp>

#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>

// web/page/program.js puts a function that suspends the program in its place.
EM_JS(void, antipode_suspend, (double patience), {});

namespace antipode {
namespace {

/// What a browser that cannot suspend a program calls for each frame.
const std::function<bool()>* repeated_frame = nullptr;

bool can_suspend() {
    return web_page()["canSuspend"].as<bool>();
}

} // namespace

extern "C" EMSCRIPTEN_KEEPALIVE bool antipode_next_frame() {
    try {
        return (*repeated_frame)();
    } catch (const std::exception& error) {
        show_fatal_error(error.what());
        return false;
    }
}

void repeat_frames(const std::function<bool()>& frame) {
    if (!can_suspend()) {
        repeated_frame = &frame;
        web_page().set("repeatsFrames", true);
        __builtin_trap(); // the one way out of `main` that destroys nothing; the page expects it
    }
    while (frame()) {
    }
}

void wait_for_browser(Seconds patience) {
    if (repeated_frame != nullptr) return;
    if (!can_suspend()) {
        throw SystemError(
            "This game needs a newer browser: one with WebAssembly's JavaScript Promise Integration.");
    }
    antipode_suspend(patience);
}

} // namespace antipode
