#include "spacewar/panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace demos::spacewar {
namespace {

void pick_color(const std::string& label, Color& color) {
    glm::vec3 parts = glm::vec3(color.r, color.g, color.b) / 255.0F;
    if (!ImGui::ColorEdit3(label.c_str(), &parts.x, ImGuiColorEditFlags_NoInputs)) return;
    const auto byte = [](float part) {
        return static_cast<std::uint8_t>(std::lround(255 * std::fmin(std::fmax(part, 0), 1)));
    };
    color = {byte(parts.x), byte(parts.y), byte(parts.z)};
}

/// A radio button for each method of one family, beside its error with the other family exact.
template <class Family>
void list_methods(const char* title, const std::array<const char*, 4>& names, Family Method::* family,
                  Method& method, const std::map<Method, Metres>& errors) {
    ImGui::TextDisabled("%s", title);
    ImGui::PushID(title);
    for (std::size_t i = 0; i < names.size(); ++i) {
        Method alone;
        alone.*family = static_cast<Family>(i);
        if (ImGui::RadioButton(names.at(i), method.*family == alone.*family)) method.*family = alone.*family;
        if (i == 0) continue;
        ImGui::SameLine(12 * ImGui::GetFontSize());
        ImGui::TextDisabled("%.1e m", errors.at(alone));
    }
    ImGui::PopID();
}

} // namespace

void show_players(Options& options) {
    if (!section("Players")) return;
    choose("seat 1", {"nobody", "human", "computer"}, options.drivers[0]);
    choose("seat 2", {"nobody", "human", "computer"}, options.drivers[1]);
    if (const auto third =
            choice("seat 3", {"nobody", "computer"}, options.drivers[2] == Driver::nobody ? 0 : 1)) {
        options.drivers[2] = *third == 0 ? Driver::nobody : Driver::computer;
    }
    ImGui::Checkbox("endless play", &options.endless);
    ImGui::Checkbox("fuel, with mass", &options.fuel);
    ImGui::Checkbox("asteroids", &options.rocks);
    ImGui::Checkbox("the bar", &options.bar);
    ImGui::Checkbox("billiard balls", &options.balls);
    ImGui::Checkbox("pockets", &options.pockets);
}

void show_physics(Options& options, const Surface& space) {
    if (!section("Physics")) return;
    choose("black hole",
           space.has_poles() ? std::vector<std::string>{"off", "by arc", "by chord"}
                             : std::vector<std::string>{"off", "on"},
           options.laws.gravity);
    choose("friction", {"off", "simple", "integrated"}, options.laws.drag);
    choose("shots", {"hit", "bounce", "pass"}, options.laws.shots);
    ImGui::Checkbox("saucers collide", &options.laws.saucers_collide);
    ImGui::Checkbox("spin between saucers", &options.laws.spin_between_saucers);
    ImGui::Checkbox("spin from shots", &options.laws.spin_from_shots);
    if (!space.definition().walls.empty()) ImGui::Checkbox("spin at walls", &options.laws.spin_at_walls);
}

void show_methods(Method& method, const std::map<Method, Metres>& errors) {
    if (!section("Methods, and their error in a lap", false)) return;
    list_methods("trajectory", {"exact", "centripetal step", "parametric circle", "course and run"},
                 &Method::trajectory, method, errors);
    list_methods("bearing", {"exact", "from the velocity", "Clairaut's formula", "course angle"},
                 &Method::bearing, method, errors);
}

void show_looks(Display& display, const Surface& space) {
    if (!section("Looks", false)) return;
    choose_second_view(space, display.second_view);
    choose("follow seat", {"1", "2", "3"}, display.followed);
    choose("saucers", {"projected", "unprojected", "outline"}, display.saucers);
    choose("trails", {"off", "fading", "kept"}, display.trails);
    if (display.trails == Trails::fading) slider("fade in", display.trail_life, {0.5, 60}, "s");
    ImGui::Checkbox("grid", &display.grid);
    ImGui::Checkbox("energy and momentum", &display.read_out);
    ImGui::Checkbox("frame rate", &display.frame_rate);
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        pick_color(fmt::format("colour of seat {}", seat + 1), display.colors.at(seat));
    }
    pick_color("colour of the grid", display.grid_color);
}

void show_statistics(const Match& match) {
    if (!section("Statistics", false) ||
        !ImGui::BeginTable("statistics", 1 + seat_count, ImGuiTableFlags_SizingStretchProp)) {
        return;
    }
    for (const char* title : {"seat", "1", "2", "3"}) ImGui::TableSetupColumn(title);
    ImGui::TableHeadersRow();
    for (const auto& [name, count] : {std::pair{"shots", &Statistics::shots},
                                      {"hits on others", &Statistics::hits},
                                      {"hits on self", &Statistics::hits_on_self},
                                      {"losses", &Statistics::losses},
                                      {"to the black hole", &Statistics::losses_to_hole}}) {
        ImGui::TableNextColumn();
        ImGui::TextUnformatted(name);
        for (const Seat& seat : match.seats) {
            ImGui::TableNextColumn();
            ImGui::Text("%d", seat.statistics.*count);
        }
    }
    ImGui::EndTable();
}

} // namespace demos::spacewar
