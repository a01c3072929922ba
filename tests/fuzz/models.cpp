// What must hold of any model file, for libFuzzer: see scripts/fuzz. An exception that escapes is a finding.
#include "assets/prepared_mesh.hpp"
#include "assets/sample_models.hpp"

#include <antipode/error.hpp>

#include <fstream>
#include <set>

namespace antipode::fuzz {
namespace {

void promise(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

void check_tracks(const Rig& rig, std::span<const Rig::Track> tracks) {
    for (const Rig::Track& track : tracks) {
        const std::size_t each = track.interpolation == Rig::Track::Interpolation::cubic ? 3 : 1;
        promise(!track.times.empty() && std::ranges::is_sorted(track.times), "times never fall");
        promise(track.values.size() == each * track.times.size(), "each time has its values");
        promise(track.target == Rig::Track::Target::weight ? track.index < rig.morphs.size()
                                                           : !rig.nodes.at(track.index).matrix,
                "a track moves something that can move");
    }
}

void check_rig(const PreparedMesh& mesh) {
    const Rig& rig = mesh.rig;
    promise(rig.bindings.size() == (mesh.clips.empty() ? 0 : mesh.unit.vertices.size()),
            "clips come with bindings");
    for (const Rig::Binding& binding : rig.bindings) {
        promise(std::abs(glm::dot(binding.weights, glm::vec4(1)) - 1) < 1e-5, "weights add up to 1");
        for (int k = 0; k < 4; ++k) {
            promise(binding.joints[k] < rig.joints.size(), "a binding's joints exist");
        }
    }
    for (const Rig::Morph& morph : rig.morphs) {
        promise(std::ranges::is_sorted(morph.shifts, {}, &Rig::Morph::Shift::vertex), "shifts are in order");
    }
    std::set<std::string> names;
    for (std::size_t clip = 0; clip < mesh.clips.size(); ++clip) {
        promise(names.insert(mesh.clips[clip].name).second, "no two clips have one name");
        check_tracks(rig, rig.clips.at(clip));
        Mesh posed = mesh.unit;
        mesh.set_pose(rig.pose({{clip, 0.3 * mesh.clips[clip].duration}}), posed);
    }
}

Shape shape_in(std::string_view bytes) {
    if (bytes.starts_with('{') || bytes.starts_with("glTF")) return model_shape(read_gltf(bytes));
    std::ofstream("sample.obj", std::ios::binary) << bytes;
    return read_model("sample.obj", {});
}

void try_model(std::string_view bytes) {
    std::optional<Shape> shape;
    try {
        shape = shape_in(bytes);
    } catch (const InputError&) {
        return;
    }
    const PreparedMesh& mesh = *prepared_mesh(*shape);
    promise(std::ranges::max(mesh.unit.indices) < mesh.unit.vertices.size(), "corners are vertices");
    for (const MeshVertex& vertex : mesh.unit.vertices) {
        promise(glm::length(vertex.position) < 1, "vertices lie in the unit cube");
        promise(std::abs(glm::length(vertex.normal) - 1) < 1e-3, "normals have unit length");
        promise(vertex.material < mesh.materials.size(), "a vertex's material exists");
    }
    check_rig(mesh);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage,readability-non-const-parameter):
// libFuzzer calls them

/// Puts the samples in the corpus, if that is the first argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    if (*count < 2 || !std::filesystem::is_directory((*arguments)[1])) return 0;
    std::vector<std::string> samples = test::gltf_samples();
    samples.emplace_back(test::obj_sample);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        std::ofstream(std::filesystem::path((*arguments)[1]) / std::to_string(i), std::ios::binary)
            << samples[i];
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try_model({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage,readability-non-const-parameter)

} // namespace antipode::fuzz
