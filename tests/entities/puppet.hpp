#pragma once

#include "physics/stage.hpp"

#include "assets/prepared_mesh.hpp"
#include "entities/playing.hpp"
#include "world/state.hpp"

/// A model that is 1.8 m tall, and whose poses are easy to work out.
namespace antipode::test::puppet {

/// The spine and the leg hang from the hips, and the hand from the spine. At rest the hand is at (0.5, 1.5,
/// 0).
inline constexpr std::size_t hips = 0;
inline constexpr std::size_t spine = 1;
inline constexpr std::size_t hand = 2;
inline constexpr std::size_t leg = 3;

struct Move {
    std::string name;
    Seconds duration = 1;
    std::vector<Rig::Track> tracks{};
};

/// Holds a node `ahead` of its parent.
inline Rig::Track held(std::size_t node, float ahead) {
    return {.index = node, .times = {0}, .values = {{0, 0, ahead, 0}}};
}

/// A whole turn in a second, about an axis of the file's.
inline Rig::Track spun(std::size_t node, const glm::vec3& axis) {
    Rig::Track track{Rig::Track::Target::rotation, node};
    for (const float time : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        const float half = time * std::numbers::pi_v<float>;
        track.times.push_back(time);
        track.values.emplace_back(axis * std::sin(half), std::cos(half));
    }
    return track;
}

inline Shape with(const std::vector<Move>& moves, const std::string& hand_name = "hand") {
    ModelData data;
    data.materials.emplace_back();
    data.rig.nodes = {
        {"hips", -1, {{0, 1, 0}}}, {"spine", 0, {{0, 0.5, 0}}}, {hand_name, 1, {{-0.5, 0, 0}}}, {"leg", 0}};
    data.rig.joints = {{hips}, {spine}, {hand}, {leg}};
    for (const glm::vec3 corner : {glm::vec3(-0.3, 0, 0), glm::vec3(0.3, 0, 0), glm::vec3(0, 1.8, 0.3)}) {
        data.mesh.vertices.push_back({corner, {0, 0, 1}});
        data.rig.bindings.push_back(
            {{-corner.x, corner.y - 1, corner.z}, {0, 0, 1}, {0, 0, 0, 0}, {1, 0, 0, 0}});
    }
    data.mesh.indices = {0, 1, 2};
    for (const Move& move : moves) {
        data.clips.push_back({move.name, move.duration});
        data.rig.clips.push_back(move.tracks);
    }
    return model_shape(std::move(data));
}

inline Shape actor() {
    return with({{"one", 1, {held(leg, 1)}},
                 {"two", 2, {held(leg, 2)}},
                 {"reach", 1, {held(hand, 1), held(leg, 5)}},
                 {"twirl", 1, {spun(spine, {0, 1, 0})}},
                 {"tumble", 1, {spun(spine, {0.6, 0, 0.8})}},
                 {"blink", 0.001, {held(leg, 3)}},
                 {"pose", 0, {held(leg, 4)}}});
}

/// Where a node is drawn, in the entity's axes, `back` before the end of the last step.
inline Vec3 drawn_at(const World& world, const Entity& entity, std::size_t node, Seconds back = 0) {
    const Record& record = state_of(world).store[entity.id()];
    const Shape& shape = *record.look().shape;
    return shape.scale() *
           Vec3(prepared_mesh(shape)->rig.pose(mix_of(record, world.time() - back)).joints[node][3]);
}

inline double weight_of(const Entity& entity, const std::string& clip) {
    double weight = 0;
    for (const PlayingClip& playing : entity.playing()) weight += playing.clip == clip ? playing.weight : 0;
    return weight;
}

/// Of the last strand of that clip; -1 if there is none.
inline Seconds time_of(const Entity& entity, const std::string& clip) {
    Seconds time = -1;
    for (const PlayingClip& playing : entity.playing()) time = playing.clip == clip ? playing.time : time;
    return time;
}

} // namespace antipode::test::puppet
