#include <antipode/render/offscreen.hpp>

#include "core/checks.hpp"
#include "platform/headless_context.hpp"
#include "render/painter.hpp"
#include "world/capture.hpp"

namespace antipode {

struct Offscreen::State {
    HeadlessContext context;
    Orbit orbit;
    std::optional<Painter> painter; ///< It is made and destroyed within the context.
};

Offscreen::Offscreen() : state_(std::make_unique<State>()) {
    state_->context.use([&] { state_->painter.emplace(); });
}

// NOLINTNEXTLINE(bugprone-exception-escape): std::function throws only if it is empty
Offscreen::~Offscreen() {
    state_->context.use([&] { state_->painter.reset(); });
}

FrameReport Offscreen::draw(const World& world, const RenderOptions& options,
                            const experimental::Screen& screen) {
    check_options(options, world.surface());
    FrameReport report;
    state_->context.use([&, &painter = *state_->painter] {
        Orbit& orbit = state_->orbit;
        if (!options.is_live) orbit = {};
        FrameMemory* const memory = options.pass == Pass::id ? nullptr : &painter.memory();
        report =
            painter.paint(capture(world, picture_framing(world), {}, memory), options, 0.5, orbit, screen);
        glFinish();
    });
    return report;
}

Image Offscreen::image() const {
    const Target& picture = state_->painter->picture();
    if (picture.size() == Size{}) refuse("image", "no frame yet", "a call of draw first");
    std::optional<Image> image;
    state_->context.use([&] { image = picture.read({0, 0, picture.size()}); });
    return *image;
}

std::string Offscreen::device() const {
    std::string name;
    state_->context.use([&] { name = reinterpret_cast<const char*>(glGetString(GL_RENDERER)); });
    return name;
}

} // namespace antipode
