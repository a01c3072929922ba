// Children on bones: how the Store checks them, and keeps the poses of the bones that carry them.
#include "entities/store.hpp"

#include "assets/bones.hpp"
#include "assets/prepared_mesh.hpp"
#include "core/checks.hpp"
#include "entities/clip_checks.hpp"
#include "entities/playing.hpp"
#include "entities/staging.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// The axes that a model would have, were it that node's child in the file. The node's own scale is left out.
BonePose pose_of_node(const glm::mat4& node, double scale) {
    BonePose pose{scale * Vec3(node[3])};
    const Vec3 up(node[1]);
    const Vec3 right = glm::cross(up, Vec3(node[2]));
    if (!(glm::length(right) > 0)) return pose; // a clip may shrink a bone to nothing
    pose.axes[0] = glm::normalize(right);
    pose.axes[1] = glm::normalize(up);
    pose.axes[2] = glm::cross(pose.axes[0], pose.axes[1]);
    return pose;
}

/// Where an entity's bones are now.
class Skeleton {
public:
    explicit Skeleton(const Record& record)
        : playback_(record.get<Playback>()),
          nodes_(playback_.model->rig.placed_nodes(mix_of(record, playback_.time))) {}

    BonePose pose_of(const std::string& bone) const {
        return pose_of_node(nodes_[find_bone(playback_.model.get(), bone).value_or(0)], playback_.scale);
    }

private:
    const Playback& playback_;
    std::vector<glm::mat4> nodes_;
};

} // namespace

void Store::check_bone_of(EntityId parent, const std::string& bone) const {
    if (bone.empty()) return;
    if (parent == EntityId{}) refuse("bone", in_quotes(bone), "none, as it has no parent");
    check_bone("bone", model_of((*this)[parent].look().shape), bone, "its parent's shape");
}

void Store::check_bone_at(const Location& location, const std::string& bone) const {
    const auto* offset = std::get_if<Offset>(&location);
    check_bone_of(offset != nullptr ? offset->parent : EntityId{}, bone);
}

void Store::check_held_bones(const Record& record, const std::optional<Shape>& shape) const {
    if (record.get<Playback>().sockets.empty() || shape == record.look().shape) return;
    for (const EntityId child : children_of(record)) {
        const std::string& bone = (*this)[child].get<Stance>().bone;
        if (!bone.empty() && !find_bone(model_of(shape), bone)) {
            refuse("shape", "one with no bone " + in_quotes(bone), "one that has it, while a child is on it");
        }
    }
}

const BoneSocket& Store::socket_of(Record& parent, const std::string& bone) {
    auto& playback = part<Playback>(parent);
    const auto known = std::ranges::find(playback.sockets, bone, &BoneSocket::bone);
    if (known != playback.sockets.end()) return *known;
    recast(playback, parent.look().shape);
    const BonePose pose = Skeleton(parent).pose_of(bone);
    return playback.sockets.emplace_back(BoneSocket{bone, pose, pose});
}

void Store::move_bones(Record& parent, bool smoothly) {
    std::vector<BoneSocket>& sockets = parent.own<Playback>().sockets;
    if (sockets.empty()) return;
    const std::vector<EntityId> children = children_of(parent);
    const auto bone_of = [&](EntityId child) -> const std::string& {
        return records_[child.index].get<Stance>().bone;
    };
    std::erase_if(sockets, [&](const BoneSocket& socket) {
        return std::ranges::count(children, socket.bone, bone_of) == 0;
    });
    if (sockets.empty()) return;

    const Skeleton skeleton(parent);
    for (BoneSocket& socket : sockets) {
        const BonePose pose = skeleton.pose_of(socket.bone);
        if (pose == socket.now) continue;
        socket.before = smoothly ? socket.now : pose;
        socket.now = pose;
        for (const EntityId child : children) {
            if (bone_of(child) != socket.bone) continue;
            if (smoothly) mark_moved(records_[child.index]);
            follow_parent(records_[child.index]);
        }
    }
    if (smoothly) swung_.push_back(parent.id);
}

void Store::still_bones() {
    for (const EntityId id : swung_) {
        if (!contains(id)) continue;
        for (BoneSocket& socket : records_[id.index].own<Playback>().sockets) socket.before = socket.now;
    }
    swung_.clear();
}

} // namespace antipode
