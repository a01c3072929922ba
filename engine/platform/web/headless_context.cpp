#include "platform/headless_context.hpp"

#include "platform/web/webgl.hpp"

#include <bit>

namespace antipode {
namespace {

/// While this lives, another context may be current.
class ContextSetAside {
public:
    ContextSetAside() = default;
    ContextSetAside(const ContextSetAside&) = delete;
    ContextSetAside& operator=(const ContextSetAside&) = delete;
    ~ContextSetAside() { emscripten_webgl_make_context_current(earlier_); }

private:
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE earlier_ = emscripten_webgl_get_current_context();
};

} // namespace

HeadlessContext::HeadlessContext() {
    const ContextSetAside earlier;
    context_ = std::bit_cast<void*>(open_webgl("#unseen")); // all share it, as a page may have few contexts
}

HeadlessContext::~HeadlessContext() {
    emscripten_webgl_destroy_context(std::bit_cast<EMSCRIPTEN_WEBGL_CONTEXT_HANDLE>(context_));
}

void HeadlessContext::make_current() const {
    emscripten_webgl_make_context_current(std::bit_cast<EMSCRIPTEN_WEBGL_CONTEXT_HANDLE>(context_));
}

void HeadlessContext::use(const std::function<void()>& work) const {
    const ContextSetAside earlier;
    make_current();
    work();
}

} // namespace antipode
