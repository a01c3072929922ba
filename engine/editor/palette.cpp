#include "editor/palette.hpp"

#include "scene/values.hpp"

namespace antipode {
namespace {

constexpr const char* parts_of_a_level = R"({
    "player": {"shape": {"type": "person"}, "color": "#e8643c", "body": "character", "mass": 70,
               "scripts": ["health"]},
    "person": {"shape": {"type": "person"}, "color": "#4f7fd0", "body": "character", "mass": 70},
    "crate": {"shape": {"type": "box", "size": [1, 1, 1]}, "color": "#b9854a", "body": "dynamic", "mass": 20},
    "car": {"at": {"height": 0.4}, "shape": {"type": "box", "size": [1.7, 0.6, 3.6]}, "color": "#d95b5b", "mass": 900,
            "vehicle": {}},
    "light": {"at": {"height": 2.5}, "light": {"color": "#ffd9a0", "intensity": 6, "range": 12}},
    "trigger": {"shape": {"type": "box", "size": [3, 3, 3]}, "visible": false, "trigger": true},
    "point": {}
})";

constexpr const char* parts_of_a_game = R"({
    "pick-up": {"at": {"height": 0.4}, "shape": {"type": "ball", "radius": 0.4}, "color": "#ffd23c",
                "material": {"emissive": "#805a00"}, "scripts": ["pickup"]},
    "goal": {"shape": {"type": "cylinder", "radius": 1.2, "height": 3}, "color": "#5ff0c0", "opacity": 0.55,
             "scripts": ["goal"]},
    "hazard": {"shape": {"type": "cone", "radius": 0.7, "height": 1.1}, "color": "#e0342c", "scripts": ["hazard"]},
    "checkpoint": {"shape": {"type": "cylinder", "radius": 1, "height": 0.3}, "color": "#6fb4ff",
                   "scripts": ["checkpoint"]},
    "door": {"shape": {"type": "box", "size": [2, 3, 0.3]}, "color": "#8a5a36",
             "scripts": [{"name": "door", "parameters": {"opens_within": 2}}]},
    "switch": {"shape": {"type": "cylinder", "radius": 0.7, "height": 0.15}, "color": "#e6a23c",
               "scripts": [{"name": "switch", "parameters": {"target": "door"}}]},
    "platform": {"shape": {"type": "box", "size": [3, 0.3, 3]}, "color": "#8899aa", "scripts": ["platform"]},
    "sign": {"shape": {"type": "box", "size": [1, 1.4, 0.12]}, "color": "#d9b77a", "scripts": ["sign"]},
    "patrol": {"shape": {"type": "person"}, "color": "#7a5bd9", "body": "character", "mass": 70, "scripts": ["patrol"]},
    "chaser": {"shape": {"type": "person"}, "color": "#40304f", "body": "character", "mass": 70,
               "scripts": ["chaser", "hazard"]},
    "spawner": {"at": {"height": 3},
                "scripts": [{"name": "spawner", "parameters": {"entity": {"shape": {"type": "ball", "radius": 0.4},
                                                                          "color": "#ff8fd0", "body": "dynamic"}}}]}
})";

constexpr const char* scenery = R"({
    "pine": [{"shape": {"type": "cylinder", "radius": 0.18, "height": 1.2}, "color": "#7a5236"},
             {"offset": [0, 1, 0], "shape": {"type": "cone", "radius": 1.1, "height": 2.2}, "color": "#2f7d4f", "solid": false},
             {"offset": [0, 2.1, 0], "shape": {"type": "cone", "radius": 0.8, "height": 1.8}, "color": "#3a9159", "solid": false}],
    "tree": [{"shape": {"type": "cylinder", "radius": 0.2, "height": 2}, "color": "#7a5236"},
             {"offset": [0, 1.6, 0], "shape": {"type": "ball", "radius": 1.1}, "color": "#5aa644", "solid": false},
             {"offset": [0.6, 1.5, 0.3], "shape": {"type": "ball", "radius": 0.7}, "color": "#6db84e", "solid": false}],
    "bush": [{"offset": [0, -0.2, 0], "shape": {"type": "ball", "radius": 0.55}, "color": "#3f8a46", "solid": false},
             {"offset": [0.5, -0.15, 0.1], "shape": {"type": "ball", "radius": 0.38}, "color": "#4f9d50", "solid": false}],
    "rock": [{"offset": [0, -0.25, 0], "pitch": 20, "roll": 30, "shape": {"type": "box", "size": [1.1, 0.8, 0.9]},
              "color": "#8e949c"}]
})";

std::vector<edits::Thing> things_in(const char* text) {
    const Json all = Json::parse(text);
    std::vector<edits::Thing> things;
    for (const auto& thing : all.items()) {
        things.push_back({thing.key(), thing.value(), Json::object(), thing.key() == "player"});
    }
    return things;
}

std::vector<edits::Thing> plain_shapes() {
    constexpr std::array colors{"#d9a05b", "#8899aa", "#d95b5b", "#2f7d4f", "#5b8bd9"};
    std::vector<edits::Thing> things;
    for (const Primitive& primitive : primitives()) {
        const char* const color = colors.at(things.size() % colors.size());
        things.push_back({primitive.name, {{"shape", sample_of(primitive)}, {"color", color}}});
    }
    return things;
}

} // namespace

const std::vector<PaletteGroup>& palette() {
    static const std::vector<PaletteGroup> groups{{"Shapes", plain_shapes()},
                                                  {"Parts of a level", things_in(parts_of_a_level)},
                                                  {"With a behaviour", things_in(parts_of_a_game)}};
    return groups;
}

const Json& ready_prefabs() {
    static const Json prefabs = Json::parse(scenery);
    return prefabs;
}

} // namespace antipode
