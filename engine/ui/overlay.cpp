#include "ui/overlay.hpp"

#include "render/painter.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// A rectangle of the window, in points from the top left.
struct Area {
    Vec2 corner;
    Vec2 size;

    Area(const Rect& rect, double pixels_per_point)
        : corner(rect.x / pixels_per_point, 0),
          size(Vec2(rect.size.width, rect.size.height) / pixels_per_point) {}

    /// `clip` runs from -1 to 1, with y upward.
    Vec2 at(const Vec2& clip) const { return corner + size * (Vec2(clip.x, -clip.y) + 1.0) / 2.0; }
};

ImVec2 point(const Vec2& at) {
    return {static_cast<float>(std::floor(at.x)), static_cast<float>(std::floor(at.y))};
}
ImDrawList& canvas() {
    return *ImGui::GetBackgroundDrawList();
}

/// Text on a dark plate, kept inside `area`. `pivot` is the plate's own point that goes at `at`, from 0 to 1.
void caption(const Area& area, const Vec2& at, const Vec2& pivot, const std::string& text, Color color = {},
             ImDrawList& layer = canvas()) {
    if (text.empty()) return;
    const Vec2 padding(em(0.5F), em(0.25F));
    const double margin = em(0.5F);
    const auto wrap = static_cast<float>(std::max(area.size.x - 2 * (padding.x + margin), 1.0));
    const ImVec2 measured = ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrap);
    const Vec2 size = Vec2(measured.x, measured.y) + 2.0 * padding;
    const Vec2 corner =
        glm::max(glm::min(at - pivot * size, area.corner + area.size - size - margin), area.corner + margin);
    layer.AddRectFilled(point(corner), point(corner + size), ink(rgb(0x10141f), 0.68F), em(0.3F));
    layer.AddText(ImGui::GetFont(), em(1), point(corner + padding), ink(color), text.data(),
                  text.data() + text.size(), wrap);
}

/// Without the sign of a value that rounds to nothing.
double rounded(double value) {
    return std::round(value * 10) / 10 + 0.0;
}

std::string describe(const Surface& surface, const Place& place) {
    const auto stance = [&](const auto& at) {
        const char* reversal = at.mirrored ? "   mirrored" : "";
        if (at.flipped) reversal = "   upside down";
        return fmt::format("height {:.1f} m   heading {:.0f}°{}", rounded(at.height),
                           std::fmod(std::round(at.heading), 360), reversal);
    };
    if (surface.has_poles()) {
        const LatLon at = surface.lat_lon(place);
        return fmt::format("lat {:.2f}° {}   lon {:.2f}° {}\n{}", std::abs(at.lat),
                           at.lat < -0.005 ? 'S' : 'N', std::abs(at.lon), at.lon < -0.005 ? 'W' : 'E',
                           stance(at));
    }
    const XY at = surface.xy(place);
    return fmt::format("x {:.1f} m   y {:.1f} m\n{}", rounded(at.x), rounded(at.y), stance(at));
}

std::string read_out(const Session& session) {
    const Surface& surface = session.world.surface();
    const Place viewer = viewer_place(session.world);
    std::vector<std::string> lines;
    if (session.is_editing()) {
        lines.push_back(describe(surface, viewer) + "\nediting");
    } else if (session.game.hud.read_out) {
        lines.push_back(fmt::format("{}\n{:.0f} frames a second{}{}", describe(surface, viewer),
                                    ImGui::GetIO().Framerate, session.paused ? "   paused" : "",
                                    Steering::is_flying(session.world) ? "   flying" : ""));
    }
    if (session.triangle.corners() > 0) lines.push_back(session.triangle.describe(surface, viewer));
    if (session.arrow) lines.push_back(session.arrow->describe(surface));
    lines.insert(lines.end(), session.game.hud.lines.begin(), session.game.hud.lines.end());
    if (const Entity& selected = session.game.selected) {
        lines.push_back(
            fmt::format("\n{}, {:.1f} m away\n{}", selected.name().empty() ? "Selected" : selected.name(),
                        surface.distance(viewer, selected.place()), describe(surface, selected.place())));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string first_keys(const Session& session) {
    std::vector<std::string> hints;
    for (const auto& [keys, effect] : key_help(session)) {
        if (hints.size() < 4) hints.push_back(fmt::format("{}: {}", keys, effect));
    }
    return fmt::format("{}", fmt::join(hints, "    "));
}

void show_marker(const Area& area, const Surface& surface, const Viewpoint& viewpoint, const Marker& marker) {
    const Vec3 toward = surface.displacement(viewpoint.eye, marker.at);
    const glm::dvec4 clip = intrinsic_projection(viewpoint, {static_cast<int>(area.size.x) + 1,
                                                             static_cast<int>(area.size.y) + 1})
                                .matrix() *
                            glm::dvec4(toward, 1);
    constexpr double edge = 0.9;
    const double beyond = std::max(std::abs(clip.x), std::abs(clip.y)) / edge;
    const bool in_view = beyond < clip.w;
    const Vec2 on_screen =
        clip.w > 0 ? Vec2(clip) / std::max(beyond, clip.w) : Vec2(std::copysign(edge, clip.x), 0);
    const Vec2 at = area.at(on_screen);
    const Vec2 tip = double{em(0.55F)} * (in_view ? Vec2(0, 1) : glm::normalize(at - area.at({0, 0})));
    const Vec2 side(tip.y, -tip.x);
    canvas().AddTriangleFilled(point(at + tip), point(at - tip - side), point(at - tip + side),
                               ink(marker.color));
    const Metres distance = surface.distance(viewpoint.subject, marker.at);
    caption(area, at - Vec2(0, em(0.8F)), {0.5, 1},
            fmt::format("{}{}{:.0f} m", marker.label, marker.label.empty() ? "" : "  ", distance),
            marker.color);
}

/// A ring and a label in the extrinsic view, where a person is too small to find.
void show_ring(const Area& area, const Session& session, const Layout& layout, const Marker& marker) {
    const Embedded here = layout.embed(marker.at);
    const Size size{static_cast<int>(area.size.x) + 1, static_cast<int>(area.size.y) + 1};
    const glm::dvec4 clip = session.orbit.projection(size).matrix() * glm::dvec4(here.point + here.up, 1);
    const bool faces_away = glm::dot(here.up, glm::normalize(session.orbit.position() - here.point)) < -0.25;
    if (std::max(std::abs(clip.x), std::abs(clip.y)) >= clip.w) return;
    const Vec2 at = area.at(Vec2(clip) / clip.w);
    const ImU32 color = ink(marker.color, faces_away ? 0.35F : 1);
    canvas().AddCircle(point(at), em(0.7F), color, 0, em(0.1F));
    canvas().AddText(point(at + Vec2(em(0.9F), -em(0.55F))), color, marker.label.c_str());
}

} // namespace

std::vector<std::pair<std::string, std::string>> key_help(const Session& session) {
    const auto key = [&](const std::string& action) { return key_label(session.game.input, action); };
    const bool side_on = session.world.surface().definition().side_on;
    const std::string walk =
        side_on ? fmt::format("{} {}", key("left"), key("right"))
                : fmt::format("{} {} {} {}", key("forward"), key("left"), key("back"), key("right"));
    const std::string climb = fmt::format("{} {}", key("sink"), key("rise"));
    if (session.is_editing()) {
        return {{walk, "fly"},           {"drag", "move or look"},     {"[ ]", "turn"},
                {"- =", "resize"},       {climb, "down, up"},          {"right drag", "look"},
                {"Ctrl+D", "duplicate"}, {"Delete", "delete"},         {"Ctrl+Z", "undo"},
                {"Ctrl+Y", "redo"},      {"Ctrl+S", "save the scene"}, {"Ctrl+E", "play"},
                {"F12", "screenshot"}};
    }
    std::vector<std::pair<std::string, std::string>> help{{walk, "move"}};
    if (!side_on) help.emplace_back("drag", "look");
    if (session.world.player()) {
        help.insert(help.end(),
                    {{key("jump"), "jump"}, {"wheel", "zoom"}, {"F", "fly; " + climb + ": down, up"}});
        if (!side_on) help.emplace_back("V", "first person");
    } else {
        help.insert(help.end(), {{climb, "down, up"}, {"Enter", "drop a walker"}});
    }
    help.insert(help.end(), {{key("run"), "run"}, {"R", "back to the start"}, {"click", "select"}});
    if (!side_on) help.insert(help.end(), {{"arrows", "look"}, {"M", "look without dragging"}});
    help.insert(help.end(), {{"drag outside", "orbit; right button pans"},
                             {"Ctrl+click", "type into a slider"},
                             {"Ctrl+S", "save"},
                             {"F12", "screenshot"},
                             {"Tab", "hide the panel"}});
    std::erase_if(help, [&](const auto& entry) {
        const std::string& keys = entry.first;
        return !session.game.has_tools && (keys == "F" || keys == "R" || keys == "click");
    });
    if (session.has_gallery && !session.game.input.is_bound(Button::escape)) {
        help.emplace_back("Esc", "back to the gallery");
    }
    return help;
}

void show_overlay(const Session& session, const Viewpoint& viewpoint, const Layout* layout,
                  double pixels_per_point) {
    const Viewports viewports(session.render, session.divider);
    const Area intrinsic(viewports.intrinsic, pixels_per_point);
    const Area extrinsic(viewports.extrinsic, pixels_per_point);
    const Area& main = viewports.intrinsic.empty() ? extrinsic : intrinsic;
    const Area& aside = viewports.extrinsic.empty() ? intrinsic : extrinsic;
    const Hud& hud = session.game.hud;

    if (!viewports.intrinsic.empty()) {
        for (const Marker& marker : hud.markers) {
            if (!marker.map_only) show_marker(intrinsic, session.world.surface(), viewpoint, marker);
        }
    }
    if (!viewports.extrinsic.empty() && layout != nullptr) {
        show_ring(extrinsic, session, *layout, {viewpoint.subject, "you", {}});
        for (const Marker& marker : hud.markers) {
            if (!marker.map_only) show_ring(extrinsic, session, *layout, marker);
        }
    }
    if (session.render.views == Views::both) {
        const Vec2 middle = extrinsic.at({-1, 0});
        const Vec2 grip(em(0.2F), em(1.4F));
        canvas().AddRectFilled(point(middle - grip), point(middle + grip), ink(rgb(0xe8ecf4), 0.8F),
                               em(0.2F));
    }
    caption(main, main.at({-1, 1}), {0, 0}, read_out(session));
    if (hud.read_out && session.game.steers) {
        caption(main, main.at({-1, -1}), {0, 1},
                session.captures_cursor ? "Esc: free the cursor" : first_keys(session));
    }
    caption(aside, aside.at({1, -0.85}), {1, 1}, fmt::format("{}", fmt::join(session.report.notes, "\n")),
            rgb(0xffd98a));
    if (session.editor != nullptr && !session.editor->problem.empty()) {
        caption(main, main.at({0, 0.4}), {0.5, 0},
                session.editor->problem + "\nThis is the last world that loaded.", rgb(0xff9c8f));
    }
    if (session.message_left > 0) {
        // In front, since in a small window a menu covers its place.
        caption(main, main.at({0, -0.62}), {0.5, 1}, session.message, rgb(0xffe066),
                *ImGui::GetForegroundDrawList());
    }
}

} // namespace antipode
