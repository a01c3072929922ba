#include "assets/gltf_clips.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode::gltf {
namespace {

using Track = Rig::Track;

Track::Interpolation interpolation_of(const tinygltf::AnimationSampler& sampler, const std::string& place) {
    if (sampler.interpolation == "STEP") return Track::Interpolation::step;
    if (sampler.interpolation == "LINEAR") return Track::Interpolation::linear;
    if (sampler.interpolation == "CUBICSPLINE") return Track::Interpolation::cubic;
    refuse(place + ".interpolation", in_quotes(sampler.interpolation),
           one_of({"STEP", "LINEAR", "CUBICSPLINE"}));
}

/// The property that a channel moves, and the type of its values.
std::optional<std::pair<Track::Target, int>> target_of(const std::string& path) {
    if (path == "translation") return std::pair(Track::Target::translation, TINYGLTF_TYPE_VEC3);
    if (path == "rotation") return std::pair(Track::Target::rotation, TINYGLTF_TYPE_VEC4);
    if (path == "scale") return std::pair(Track::Target::scale, TINYGLTF_TYPE_VEC3);
    if (path == "weights") return std::pair(Track::Target::weight, TINYGLTF_TYPE_SCALAR);
    return std::nullopt;
}

std::vector<float> times_in(const Accessor& input) {
    std::vector<float> times(input.count);
    for (std::size_t i = 0; i < times.size(); ++i) {
        times[i] = input.finite_at(i).x;
        if (i > 0 && times[i] < times[i - 1]) {
            refuse(input.name, fmt::format("{} s after {} s", times[i], times[i - 1]), "times in order");
        }
    }
    return times;
}

/// glTF forbids a matrix on a node that a clip moves, but some exporters write one.
void take_matrix_apart(Rig::Node& node) {
    if (!node.matrix) return;
    glm::dmat3 axes(*node.matrix);
    const double side = glm::determinant(axes) < 0 ? -1 : 1;
    for (int i = 0; i < 3; ++i) {
        const double length = side * glm::length(axes[i]);
        node.rest.scale[i] = static_cast<float>(length);
        if (length != 0) axes[i] /= length;
    }
    node.rest.translation = (*node.matrix)[3];
    node.rest.rotation = glm::quat(glm::normalize(glm::quat_cast(axes)));
    node.matrix.reset();
}

/// A clip with no name, or with an earlier one's, is called by its place: "clip 2".
std::vector<std::string> clip_names(const std::vector<tinygltf::Animation>& clips, ModelSource& source) {
    std::map<std::string, std::size_t> owners;
    for (std::size_t i = 0; i < clips.size(); ++i) owners.try_emplace(clips[i].name, i);
    std::vector<std::string> names(clips.size());
    for (std::size_t i = 0; i < clips.size(); ++i) {
        const std::string& given = clips[i].name;
        names[i] = given;
        if (!given.empty() && owners[given] == i) continue;
        names[i] = fmt::format("clip {}", i + 1);
        for (int copy = 2; owners.contains(names[i]); ++copy) {
            names[i] = fmt::format("clip {} ({})", i + 1, copy);
        }
        if (given.empty()) continue;
        source.warn(fmt::format("animations[{}]: another clip is called {}, so this one is {}", i,
                                in_quotes(given), in_quotes(names[i])));
    }
    return names;
}

class ClipReader {
public:
    ClipReader(File& file, const Scene& scene, ModelData& data) : file_(file), scene_(scene), data_(data) {}

    void add(const tinygltf::Animation& clip, std::string name) {
        const std::string place = fmt::format("animations[{}]", data_.clips.size());
        data_.clips.push_back({std::move(name), 0});
        data_.rig.clips.emplace_back();
        for (const tinygltf::AnimationChannel& channel : clip.channels) add_channel(clip, channel, place);
        require_in(in_quotes(data_.clips.back().name) + ": its seconds", data_.clips.back().duration,
                   {0, limits::clip_duration});
    }

private:
    /// The first node or morph that a channel moves, and how many.
    std::pair<std::size_t, std::size_t> moved_by(Track::Target target, int node_in_rig) {
        if (node_in_rig < 0) return {0, 0};
        const auto node = static_cast<std::size_t>(node_in_rig);
        if (target != Track::Target::weight) {
            take_matrix_apart(data_.rig.nodes[node]);
            return {node, 1};
        }
        const auto placed = scene_.placements.find(node);
        if (placed == scene_.placements.end()) return {0, 0};
        return {placed->second.first_morph, placed->second.morphs};
    }

    void add_channel(const tinygltf::Animation& clip, const tinygltf::AnimationChannel& channel,
                     const std::string& clip_place) {
        if (channel.target_node < 0) return; // it belongs to an extension, which has its own warning
        const auto target = target_of(channel.target_path);
        if (!target) {
            file_.source().warn(
                fmt::format("{}: the channel for {} is ignored", clip_place, in_quotes(channel.target_path)));
            return;
        }
        const int node = row(scene_.rig_nodes, channel.target_node, clip_place + ": a channel's node");
        const tinygltf::AnimationSampler& sampler =
            row(clip.samplers, channel.sampler, clip_place + ": a channel's sampler");
        const std::string place = fmt::format("{}.samplers[{}]", clip_place, channel.sampler);
        const Accessor input = open_accessor(file_, sampler.input, place + ".input", {TINYGLTF_TYPE_SCALAR});
        if (input.count == 0) return;
        Seconds& duration = data_.clips.back().duration;
        duration = std::max<Seconds>(duration, input.finite_at(input.count - 1).x);

        const auto [first, tracks] = moved_by(target->first, node);
        if (tracks == 0) return;
        keys_.spend(std::uint64_t{input.count} * tracks);
        Track track{target->first, first, interpolation_of(sampler, place), times_in(input)};
        track.values.resize(input.count * (track.interpolation == Track::Interpolation::cubic ? 3 : 1));
        const Accessor output = open_accessor(file_, sampler.output, place + ".output", {target->second});
        output.require_count(std::uint64_t{track.values.size()} * tracks, "keys");
        for (std::size_t i = 0; i < tracks; ++i) {
            track.index = first + i;
            for (std::size_t key = 0; key < track.values.size(); ++key) {
                track.values[key] = output.finite_at(key * tracks + i);
            }
            data_.rig.clips.back().push_back(track);
        }
    }

    File& file_;
    const Scene& scene_;
    ModelData& data_;
    Allowance keys_{"keys in clips", limits::model_keys};
};

} // namespace

void read_clips(File& file, const Scene& scene, ModelData& data) {
    const std::vector<tinygltf::Animation>& clips = file.tables().animations;
    Allowance("clips", limits::model_clips).spend(clips.size());
    const std::uint64_t parts = data.rig.nodes.size() + data.rig.joints.size() + data.rig.morphs.size();
    Allowance("clips times nodes, joints and morph targets", limits::model_clip_nodes)
        .spend(clips.size() * parts);
    std::vector<std::string> names = clip_names(clips, file.source());
    ClipReader reader(file, scene, data);
    for (std::size_t i = 0; i < clips.size(); ++i) reader.add(clips[i], std::move(names[i]));
}

} // namespace antipode::gltf
