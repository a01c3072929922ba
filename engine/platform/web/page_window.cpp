#include "platform/data_folder.hpp"
#include "platform/web/frames.hpp"
#include "platform/web/page_events.hpp"
#include "platform/web/webgl.hpp"

#include <antipode/limits.hpp>

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

using emscripten::val;

constexpr const char* page_canvas = "#screen";

/// As CSS names it.
const char* cursor_shape() {
    switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_None: return "none";
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_Hand: return "pointer";
    default: return "default";
    }
}

/// Dear ImGui's windows that have more than they show, each as its left, top, right and bottom.
val scrolling_areas() {
    val areas = val::array();
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        if (!window->Active || window->ScrollMax.y <= 0) continue;
        const ImRect area = window->InnerRect;
        areas.call<void>("push", val::array(std::vector{area.Min.x, area.Min.y, area.Max.x, area.Max.y}));
    }
    return areas;
}

val touch_key(const std::string& label, Binding binding) {
    val key = val::object();
    key.set("label", label);
    key.set("code", binding_code(binding));
    return key;
}

/// The canvas of a web page, which fills the browser's window.
class PageWindow final : public SystemWindow {
public:
    explicit PageWindow(WindowInput& input)
        : input_(input), events_(input), context_(open_webgl(page_canvas)) {}
    PageWindow(const PageWindow&) = delete;
    PageWindow& operator=(const PageWindow&) = delete;
    ~PageWindow() override { emscripten_webgl_destroy_context(context_); }

    bool poll(Seconds patience) override {
        wait_for_browser(patience);
        events_.take();
        return true; // a page is closed without being asked
    }
    void stay_open() override {}
    void begin_gui_frame() override;
    void show_frame() override;

    float content_scale() const override { return scale_; }
    std::vector<PadState> gamepads() override { return page_gamepads(); }
    std::map<Button, std::string> key_labels() const override { return events_.labels(); }

    void set_title(const std::string& title) override {
        if (!title.empty()) screen_.call<void>("setTitle", title);
    }
    void set_icon(const Image& icon) override {
        const val pixels(emscripten::typed_memory_view(icon.rgba().size(), icon.rgba().data()));
        screen_.call<void>("setIcon", icon.size().width, icon.size().height, pixels);
    }
    void set_size(const glm::ivec2& /*points*/) override {}
    void set_full_screen(bool full_screen) override { screen_.call<void>("setFullScreen", full_screen); }
    bool is_full_screen() const override { return screen_.call<bool>("isFullScreen"); }
    void capture_cursor(bool captured) override { page_["mouse"].call<void>("capture", captured); }

    std::optional<Size> given_size() const override {
        return Size{screen_["width"].as<int>(), screen_["height"].as<int>()};
    }
    bool take_new_graphics() override;
    std::optional<std::string> take_address() override {
        const val address = page_["address"].call<val>("take");
        return address.isNull() ? std::nullopt : std::optional(address.as<std::string>());
    }
    void go_to_address(const std::string& address) override { page_["address"].call<void>("goTo", address); }
    void show_touch_controls(const TouchLayout& layout) override;
    void warn_before_leaving(bool warns) override { page_["address"].set("warnsBeforeLeaving", warns); }

private:
    val page_ = web_page();
    val screen_ = page_["screen"];
    WindowInput& input_;
    PageEvents events_;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_;
    float scale_ = 1;
    TouchLayout touch_layout_;
};

void PageWindow::begin_gui_frame() {
    const Size size = given_size().value_or(Size());
    const glm::vec2 points(size.width, size.height);
    scale_ = std::min(screen_["scale"].as<float>(),
                      float{limits::image_side} / std::max({points.x, points.y, 1.0F}));
    const glm::vec2 pixels = glm::round(points * scale_);
    screen_.call<void>("setPixels", pixels.x, pixels.y);

    ImGuiIO& io = ImGui::GetIO();
    constexpr float margin = 0.01F; // Dear ImGui rounds the pixels down
    io.DisplaySize = {(pixels.x + margin) / scale_, (pixels.y + margin) / scale_};
    io.DisplayFramebufferScale = {scale_, scale_};
    io.DeltaTime = screen_["frameSeconds"].as<float>();
}

void PageWindow::show_frame() {
    page_.set("chosenDataFolder", chosen_data_folder().string());
    screen_.call<void>("showFrame", val(cursor_shape()));
    if (input_.touch.is_used) page_["fingers"].set("scrollingAreas", scrolling_areas());
}

bool PageWindow::take_new_graphics() {
    if (!screen_.call<bool>("takeNewGraphics")) return false;
    emscripten_webgl_destroy_context(context_);
    context_ = open_webgl(page_canvas); // which turns its extensions on again
    return true;
}

void PageWindow::show_touch_controls(const TouchLayout& layout) {
    if (std::exchange(touch_layout_, layout) == layout) return;
    val keys = val::array();
    for (const auto& [label, binding] : layout.keys) keys.call<void>("push", touch_key(label, binding));
    const bool has_stick = std::ranges::any_of(layout.stick, [](const auto& way) { return way.has_value(); });
    const val menu =
        layout.menu ? touch_key(layout.is_menu_open ? "Back" : "Menu", *layout.menu) : val::null();
    page_["controls"].call<void>("show", has_stick, keys, menu, layout.right_margin);
    page_["fingers"].set("scrollsEverywhere", layout.is_menu_open);
}

} // namespace

std::unique_ptr<SystemWindow> open_system_window(const std::string& title, Size /*size*/, bool /*vsync*/,
                                                 WindowInput& input) {
    auto window = std::make_unique<PageWindow>(input);
    window->set_title(title);
    return window;
}

} // namespace antipode
