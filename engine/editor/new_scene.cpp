#include "editor/new_scene.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"
#include "editor/writing.hpp"

#include <antipode/scene/scene.hpp>

#include <algorithm>

namespace antipode {

Surface first_surface(const SurfaceType& type) {
    const bool is_strip = std::ranges::count(type.fields, "length", &SurfaceField::name) > 0;
    SurfaceValues values;
    for (const SurfaceField& field : type.fields) {
        const bool is_short = field.name == "radius" || (is_strip && field.name == "width");
        if (field.choices.empty()) {
            values[field.name] = std::clamp(is_short ? 40.0 : 200.0, field.slider.min, field.slider.max);
        }
    }
    return {type, values};
}

std::filesystem::path new_scene(const std::filesystem::path& folder, const Surface& surface) {
    require_new_folder(folder);
    const std::string title = folder.filename().string();
    check_utf8("the name", title);
    const Metres height = surface.definition().side_on ? 2 : std::min(7.0, surface.lap() / 8);
    Json scene{{"version", scene_version},
               {"title", title},
               {"surface", edits::written_surface(surface)},
               // On a sphere, true sight lines would fill the sky with whatever stands at the antipode.
               {"view", {{"optics", surface.has_poles() ? "flat" : "exact"}, {"player_repeats", false}}},
               {"camera",
                {{"at", edits::written_place(surface, surface.place(XY{.height = height}))}, {"pitch", -22}}},
               {"entities", Json::array()}};
    if (surface.definition().side_on) scene["camera"]["boom"] = 18; // which is how much shows
    make_folder(folder);
    write_file_atomically(folder / "game.json", scene_text(scene));
    return folder / "game.json";
}

} // namespace antipode
