#include <antipode/app/app.hpp>

#include "app/host.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

namespace antipode {

struct App::State : Host {
    using Host::Host;
};

App::App(const AppOptions& options) : host_(std::make_unique<State>(options, ToolOptions())) {}

App::~App() = default;

bool App::frame(World& world, Game& game) {
    return host_->frame(world, game);
}

bool App::frame(World& world, Game& game, Seconds duration) {
    require_in("duration", duration, limits::duration);
    return host_->frame(world, game, duration);
}

void App::set_title(const std::string& title) {
    host_->set_title(title);
}
void App::set_icon(const Image& icon) {
    host_->window().system().set_icon(icon);
}
void App::set_size(Size size) {
    host_->window().set_size(size);
}
void App::set_full_screen(bool full_screen) {
    host_->window().system().set_full_screen(full_screen);
}
void App::set_cursor(CursorMode mode) {
    host_->display().cursor = mode;
}
Size App::pixels() const {
    return host_->window().pixels();
}
bool App::is_full_screen() const {
    return host_->window().system().is_full_screen();
}
CursorMode App::cursor() const {
    return host_->display().cursor;
}

Image App::picture() const {
    const Target& picture = host_->painter().picture();
    if (picture.size() == Size{}) refuse("picture", "no frame yet", "a call of frame first");
    return picture.read({0, 0, picture.size()});
}

} // namespace antipode
