#include "ui/display.hpp"

#include "world/capture.hpp"

namespace antipode {

std::uint32_t id_under(const World& world, Display& display, Painter& painter, const Vec2& pixel) {
    return painter.pick(capture(world, framing_of(world), display.instant), display.render, display.divider,
                        display.orbit, glm::ivec2(pixel));
}

} // namespace antipode
