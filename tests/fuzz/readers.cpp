// What must hold of any input, for libFuzzer: see scripts/fuzz. An exception that escapes is a finding.
#include <antipode/antipode.hpp>

#include "core/files.hpp"
#include "core/json.hpp"

#include <fstream>

namespace antipode::fuzz {
namespace {

namespace fs = std::filesystem;

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

/// A crowd is slow by right, and takes no path that a handful does not.
// NOLINTNEXTLINE(misc-no-recursion): parse_json bounds the depth
bool asks_for_a_crowd(const Json& json) {
    if (!json.is_structured()) return false;
    const auto count = json.find("count");
    return (count != json.end() && count->is_number() && *count > 100 && *count <= limits::entities) ||
           std::ranges::any_of(json, asks_for_a_crowd);
}

void save_and_load(const World& world) {
    save_scene(world, "save.json");
    require(load_scene("save.json").entities().size() == world.entities().size(),
            "a save holds every entity");
}

void try_scene(std::string_view text) {
    std::optional<World> world;
    try {
        if (asks_for_a_crowd(parse_json(text, limits::nesting))) return;
        world = parse_scene(text, ".");
    } catch (const InputError&) {
        return;
    }
    scene_warnings(*world);
    save_and_load(*world);
    try {
        world->step();
        save_scene(*world, "save.json");
    } catch (const InputError&) {
        return; // at the end of time, say
    }
    load_scene("save.json");
}

void try_user_data(std::string_view bytes) {
    setenv("XDG_DATA_HOME", fs::current_path().c_str(), 1);
    fs::remove_all("antipode");
    const fs::path file = UserData("game").file();
    std::ofstream(file, std::ios::binary) << bytes;

    UserData data("game");
    const bool was_whole = data.take_notice().empty();
    require(read_file(fs::exists(file.string() + ".damaged-1") ? file.string() + ".damaged-1"
                                                               : file.string()) == bytes,
            "opening loses nothing");
    data.raise("torus", 7);
    data.set("fire", "x");
    if (!was_whole && read_file(file) == bytes) return; // from a later release

    UserData again("game");
    require(again.take_notice().empty() && again.number("torus") >= 7 && again.text("fire") == "x",
            "what is written opens again");
    if (!was_whole) return;
    for (const Json kept = parse_json(bytes, limits::nesting)["values"];
         const auto& [key, value] : kept.items()) {
        require(again.number(key) || again.text(key), "every key is kept");
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): libFuzzer calls it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const reader = std::getenv("ANTIPODE_READER");
    (reader != nullptr && reader == std::string_view("user-data") ? try_user_data : try_scene)({data, size});
    return 0;
}

} // namespace antipode::fuzz
