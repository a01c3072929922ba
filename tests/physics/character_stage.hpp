#pragma once

#include "physics/stage.hpp"
#include "surfaces/constraint.hpp"

namespace antipode::test {

/// `size` times as large as a person.
inline EntityDef human(double size = 1, const Vec3& velocity = {}) {
    return {.shape = cylinder(0.35 * size, 1.8 * size),
            .body = Body::character,
            .velocity = velocity,
            .mass = 70};
}

/// Small values are as likely as large ones.
inline double any_scale(Dice& dice, double low, double high) {
    return std::exp(dice.between(std::log(low), std::log(high)));
}

/// A box of twelve triangles, which stands on its place as `box` does.
inline Shape mesh_box(const Vec3& size) {
    MeshDef def{.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2,
                            1, 3, 7, 1, 7, 5, 2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4}};
    for (const double z : {-0.5, 0.5}) {
        for (const double y : {0.0, 1.0}) {
            for (const double x : {-0.5, 0.5}) def.positions.push_back(size * Vec3(x, y, z));
        }
    }
    return mesh(def);
}

inline Shape box_or_mesh(bool as_mesh, const Vec3& size) {
    return as_mesh ? mesh_box(size) : box(size);
}

inline bool is_side_on(const Surface& surface) {
    return Constraint(surface).is_line();
}

/// Saves a world and opens the save.
inline World reopened(const World& world) {
    const Scratch folder;
    save_scene(world, folder / "save.json");
    return load_scene(folder / "save.json", catalogue_with_cylinder());
}

} // namespace antipode::test
