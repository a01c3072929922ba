#include <antipode/render/offscreen.hpp>

#include "core/checks.hpp"
#include "render/headless_context.hpp"
#include "render/painter.hpp"
#include "world/capture.hpp"

namespace antipode {

struct Offscreen::State {
    HeadlessContext context;
    Painter painter;
};

Offscreen::Offscreen() : state_(std::make_unique<State>()) {}

Offscreen::~Offscreen() {
    state_->context.make_current();
}

FrameReport Offscreen::draw(const World& world, const RenderOptions& options,
                            const experimental::Screen& screen) {
    check_options(options, world.surface());
    state_->context.make_current();
    Orbit orbit;
    FrameReport report = state_->painter.paint(
        capture(world, 1, !world.camera().at, state_->painter.take_storage()), options, 0.5, orbit, screen);
    glFinish();
    return report;
}

Image Offscreen::image() const {
    const Target& picture = state_->painter.picture();
    if (picture.size() == Size{}) refuse("image", "no frame yet", "a call of draw first");
    state_->context.make_current();
    return picture.read({0, 0, picture.size()});
}

std::string Offscreen::device() const {
    state_->context.make_current();
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

} // namespace antipode
