// Vectors, places, the surface, joints, and what scripts can make for themselves.
#include "scene/spelling.hpp"
#include "scene/values.hpp"
#include "script/objects.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace antipode::scripting {
namespace {

// clang-format off
void bind_vectors(Api& api) {
    api.globals.add("vector", "x y z", "A vector that can do arithmetic. Wherever one is wanted, a list of three numbers will do.",
                    [](double x, double y, double z) { return Vec3(x, y, z); });
    Class& vector = api.add_boxed<Vec3>("Vector", "Right, up and forward, as `x`, `y` and `z`. It has `+`, `-`, `==`, and `*` and `/` by a number.");
    vector.add("length", "", "In metres, if it is a step.", [](const Vec3& self) { return glm::length(self); });
    vector.add("normalized", "", "The same direction with a length of 1. Zero stays zero.",
               [](const Vec3& self) { return glm::length(self) > 0 ? glm::normalize(self) : Vec3(0); });
    vector.add("level", "", "The same with a `y` of 0.", [](const Vec3& self) { return Vec3(self.x, 0, self.z); });
    vector.add("dot", "other", "The dot product.", [](const Vec3& self, const Vec3& other) { return glm::dot(self, other); });
    vector.add("cross", "other", "The cross product.", [](const Vec3& self, const Vec3& other) { return glm::cross(self, other); });
    vector.add("__add", "left right", "", [](const Vec3& a, const Vec3& b) { return a + b; });
    vector.add("__sub", "left right", "", [](const Vec3& a, const Vec3& b) { return a - b; });
    vector.add("__unm", "self", "", [](const Vec3& self) { return -self; });
    vector.add("__div", "left right", "", [](const Vec3& a, double b) { return a / b; });
    vector.add("__mul", "left right", "", [](const Slot& a, const Slot& b) {
        const bool is_number_first = a.type() == LUA_TNUMBER;
        return read(is_number_first ? b : a, Tag<Vec3>()) * read(is_number_first ? a : b, Tag<double>());
    });
    vector.add("__eq", "left right", "", [](const Slot& a, const Slot& b) {
        const auto is_vector = [](const Slot& slot) { return is_instance(slot.lua, slot.index, &registry_key<Vec3>); };
        return is_vector(a) && is_vector(b) && read(a, Tag<Vec3>()) == read(b, Tag<Vec3>());
    });
    vector.add("__tostring", "self", "", [](const Vec3& self) { return fmt::format("{{{:g}, {:g}, {:g}}}", self.x, self.y, self.z); });
}

void bind_locations(Api& api) {
    Class& place = api.add_boxed<Place>("Place", "A point of the world, with the way that it faces. It stays where it is.");
    place.add("lat_lon", "", "On a surface with poles.", [](const Place& self, Session& session) { return session.surface().lat_lon(self); });
    place.add("xy", "", "On any surface.", [](const Place& self, Session& session) { return session.surface().xy(self); });
    place.add("go", "step", "The place at the end of a step in its own axes.", [](const Place& self, Slot step) {
        step.range = limits::coordinate;
        return step.session().surface().go(self, read(step, Tag<Vec3>()));
    });
    place.add<&Place::turned>("turned", "clockwise", "The same point, facing another way.");
    place.add("__tostring", "self", "", [](const Place& self, Session& session) { return spelt_place(session.surface(), self); });
    api.add_boxed<Offset>("Offset", "A location that an entity carries. `Entity:offset` makes one.");

    Class& surface = api.add_only<Surface>("world.surface", "What `world:surface()` returns.");
    surface.add("def", "", "As a scene has it.", [](Surface& self) { return parse_json(spelt_surface(self), 1); });
    surface.add<&Surface::lap>("lap", "", "The shortest straight walk from the origin back to it, in metres.");
    surface.add<&Surface::area>("area", "", "Of the ground, in square metres.");
    surface.add<&Surface::has_poles>("has_poles", "", "Whether latitudes work here.");
    surface.add<&Surface::heading>("heading", "place", "Degrees by the compass.");
    surface.add<&Surface::displacement>("displacement", "from to", "The short way, as a step in the axes of `from`.");
    surface.add<&Surface::distance>("distance", "from to", "Its length along the surface.");
    surface.add<&Surface::bearing>("bearing", "from to", "Its degrees to the right.");
    surface.add<&Surface::has_ground_at>("has_ground_at", "place", "False past a wall.");
}

void bind_joints(Api& api) {
    Class& joint = api.add_boxed<Joint>("Joint", "What `world:join` makes.");
    joint.add("exists", "", "False once it has broken or been destroyed.", [](const Joint& self) { return static_cast<bool>(self); });
    joint.add<&Joint::a>("a", "", "The entity that it holds.");
    joint.add<&Joint::b>("b", "", "The other, or nil for the world.");
    joint.add<&Joint::def>("def", "", "With its anchor and axis as they now lie.");
    joint.add<&Joint::position>("position", "", "Degrees for a hinge or a ball, and otherwise metres.");
    joint.add<&Joint::force>("force", "", "The newtons that it bore in the last step.");
    joint.add<&Joint::torque>("torque", "", "The same in newton metres.");
    joint.add<&Joint::set_motor>("set_motor", "motor", "Nil takes it away.");
    joint.add<&Joint::set_limits>("set_limits", "limits", "The least and the greatest position, or nil.");
    joint.add<&Joint::set_length>("set_length", "length", "Of a spring or a rope.");
    joint.add<&Joint::destroy>("destroy", "", "Lets go.");
    joint.add("__eq", "left right", "", [](const Slot& a, const Slot& b) {
        const auto* const first = unboxed<Joint>(a.lua, a.index);
        const auto* const second = unboxed<Joint>(b.lua, b.index);
        return first != nullptr && second != nullptr && *first == *second;
    });
}

void bind_assets(Api& api) {
    api.add_boxed<Shape>("Mesh", "A shape made of triangles.");
    api.add_boxed<Image>("Pixels", "An image that has no file.");
    api.add_boxed<Sound>("Samples", "A sound that has no file.");
    api.globals.add("mesh", "def", "A shape from a table like those under a scene's `meshes`.", [](const Json& def) {
        const Json named = Json::object({{"def", def}});
        return read_meshes(Field(&named, "")).front().second;
    });
    api.globals.add("sound", "rate samples", "A sound for `audio:play`, from samples between -1 and 1 at so many a second.",
                    [](int rate, const std::vector<double>& samples) {
                        std::vector<float> clamped(samples.size());
                        std::ranges::transform(samples, clamped.begin(), [](double one) { return static_cast<float>(std::clamp(one, -1.0, 1.0)); });
                        return Sound(rate, std::move(clamped));
                    });
}
// clang-format on

} // namespace

void bind_geometry(Api& api) {
    for (const auto bind : {bind_vectors, bind_locations, bind_joints, bind_assets}) bind(api);
}

} // namespace antipode::scripting
