#include "view/wheel_poses.hpp"

#include "entities/vehicle.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {
namespace {

/// A unit across, with its axle along x. Its spokes show it spinning.
Shape spoked_tyre() {
    constexpr int sectors = 30;
    // Each ring is an x and a radius. They run from the middle of the right face to the tread.
    constexpr std::array<Vec2, 6> rings{
        {{0.15, 0}, {0.15, 0.09}, {0.13, 0.27}, {0.17, 0.31}, {0.17, 0.44}, {0.12, 0.5}}};
    const Color rubber = rgb(0x2b2d31);
    const Color metal = rgb(0xd5d9de);
    MeshDef def;
    const auto add_band = [&](const Vec2& from, const Vec2& to, int sector, Color color) {
        const auto first = static_cast<std::uint32_t>(def.positions.size());
        const Vec2 outward = glm::normalize(Vec2(to.y - from.y, from.x - to.x));
        for (const int edge : {sector, sector + 1}) {
            const Radians angle = radians(360.0 * edge / sectors);
            const auto swept = [&](const Vec2& v) {
                return Vec3(v.x, v.y * std::cos(angle), v.y * std::sin(angle));
            };
            def.positions.insert(def.positions.end(), {swept(from), swept(to)});
            def.normals.insert(def.normals.end(), 2, swept(outward));
            def.colors.insert(def.colors.end(), 2, color);
        }
        if (to.y > 0) def.indices.insert(def.indices.end(), {first, first + 1, first + 3});
        if (from.y > 0) def.indices.insert(def.indices.end(), {first, first + 3, first + 2});
    };
    const auto on_left = [](const Vec2& ring) { return Vec2(-ring.x, ring.y); };
    for (int sector = 0; sector < sectors; ++sector) {
        const std::array colors{metal, sector % 6 < 2 ? metal : rgb(0x17181a), metal, rubber, rubber};
        for (std::size_t band = 0; band < colors.size(); ++band) {
            add_band(rings[band], rings[band + 1], sector, colors[band]);
            add_band(on_left(rings[band + 1]), on_left(rings[band]), sector, colors[band]);
        }
        add_band(rings.back(), on_left(rings.back()), sector, rubber);
    }
    return mesh(std::move(def));
}

} // namespace

std::vector<DrawnWheel> drawn_wheels(const Record& vehicle, double blend) {
    static const Shape usual_tyre = spoked_tyre();
    const Shape shape = vehicle_def(vehicle)->wheel_shape.value_or(usual_tyre);
    const std::vector<WheelDef> defs = wheels_of(vehicle);
    std::vector<WheelMemory> memories = vehicle.get<VehicleState>().wheels;
    memories.resize(defs.size());
    const bool has_rolled = vehicle.moved && vehicle.body == Body::dynamic && vehicle.collides();
    std::vector<DrawnWheel> wheels;
    for (std::size_t i = 0; i < defs.size(); ++i) {
        const auto blended = [&](double WheelPose::* part) {
            return std::lerp(memories[i].before.*part, memories[i].pose.*part, has_rolled ? blend : 1);
        };
        wheels.push_back({shape.scaled(2 * defs[i].radius / shape.size().y),
                          defs[i].position + Vec3(0, blended(&WheelPose::lift), 0),
                          rotation_of({blended(&WheelPose::steering), -blended(&WheelPose::spin)}) *
                              rotation_of({.yaw = defs[i].position.x < 0 ? 180.0 : 0.0})});
    }
    return wheels;
}

} // namespace antipode
