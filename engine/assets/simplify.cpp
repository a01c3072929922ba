#include "assets/simplify.hpp"

#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include <array>
#include <cstddef>
#include <utility>

namespace antipode {
namespace {

using Corners = std::vector<std::uint32_t>;

/// The mesh's indices, with one vertex standing for all that agree in the given members.
Corners welded_by(const Mesh& mesh, std::span<const meshopt_Stream> members) {
    Corners welded(mesh.indices.size());
    meshopt_generateShadowIndexBufferMulti(welded.data(), mesh.indices.data(), welded.size(),
                                           mesh.vertices.size(), members.data(), members.size());
    return welded;
}

template <class Member>
meshopt_Stream stream_of(const Mesh& mesh, Member MeshVertex::* member) {
    return {&(mesh.vertices.front().*member), sizeof(Member), sizeof(MeshVertex)};
}

/// Keeps some of the pieces that are under `least` across, and grows each to that. Returns the corners of
/// those, and takes all such pieces out of `corners`.
Corners thin_out_crumbs(Mesh& mesh, const Pieces& found, Corners& corners, const glm::vec3& size,
                        float least) {
    struct Piece {
        glm::vec3 low{1e30F};
        glm::vec3 high{-1e30F};
        float growth = -1; ///< 0 if it is dropped.
    };
    std::vector<Piece> pieces(found.count);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        Piece& piece = pieces[found.of_triangles[i / 3]];
        piece.low = glm::min(piece.low, mesh.vertices[mesh.indices[i]].position);
        piece.high = glm::max(piece.high, mesh.vertices[mesh.indices[i]].position);
    }
    float owed = 0.5F; // pieces of the least size
    for (Piece& piece : pieces) {
        const float share = glm::length((piece.high - piece.low) * size) / least;
        if (share >= 1) continue;
        owed += share * share;
        piece.growth = owed >= 1 ? 1 / share : 0;
        owed -= std::floor(owed);
    }

    Corners crumbs;
    Corners rest;
    std::vector<bool> is_grown(mesh.vertices.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Piece& piece = pieces[found.of_triangles[i / 3]];
        if (piece.growth < 0) rest.push_back(corners[i]);
        if (piece.growth <= 0) continue;
        const std::uint32_t index = crumbs.emplace_back(mesh.indices[i]);
        if (is_grown[index]) continue;
        is_grown[index] = true;
        glm::vec3& position = mesh.vertices[index].position;
        position = glm::mix((piece.low + piece.high) / 2.0F, position, piece.growth);
    }
    corners = std::move(rest);
    return crumbs;
}

/// An arbitrary vector, up to about 1 long.
glm::vec3 scattered(float number) {
    return glm::fract(number * glm::vec3(0.8192F, 0.6710F, 0.5497F)) - 0.5F;
}

/// By vertex: the corners of each triangle whose corners do not all follow one joint most.
std::vector<bool> at_joints(const Mesh& mesh, const Corners& corners, const Rig& rig) {
    std::vector<bool> marks(mesh.vertices.size());
    for (std::size_t i = 0; i < corners.size() && !mesh.origins.empty(); i += 3) {
        const auto leader = [&](std::size_t k) {
            return rig.bindings[mesh.origins[corners[i + k]]].joints[0];
        };
        if (leader(0) == leader(1) && leader(1) == leader(2)) continue;
        for (std::size_t k = i; k < i + 3; ++k) marks[corners[k]] = true;
    }
    return marks;
}

/// The simplifier sees shape alone. So that it keeps a straight limb's knee, and a patch painted on a flat
/// wall, it is shown the mesh with a kink wherever joints or colours blend. Vertices that were welded away
/// are left at the origin, or it would take them for seams.
std::vector<glm::vec3> kinked_positions(const Mesh& mesh, const Corners& by_place, const Corners& welded,
                                        const glm::vec3& size, float error, const Rig& rig) {
    bool is_painted = false;
    for (std::size_t i = 0; i < mesh.indices.size() && !is_painted; ++i) {
        is_painted = mesh.vertices[mesh.indices[i]].color != mesh.vertices[mesh.indices[i - i % 3]].color;
    }
    const glm::mat3 kink_from_color(scattered(1), scattered(2), scattered(4));
    const std::vector<bool> is_at_joint = at_joints(mesh, by_place, rig);
    std::vector<glm::vec3> positions(mesh.vertices.size());
    for (std::size_t i = 0; i < by_place.size(); ++i) {
        const MeshVertex& vertex = mesh.vertices[by_place[i]];
        glm::vec3 kink = is_painted ? kink_from_color * glm::vec3(vertex.color) / 32.0F : glm::vec3(0);
        for (int k = 0; k < 4 && !mesh.origins.empty(); ++k) {
            const Rig::Binding& binding = rig.bindings[mesh.origins[by_place[i]]];
            kink += 12 * binding.weights[k] * scattered(binding.joints[k]);
        }
        // A round limb has sides that lie along any one shift, so it swells at the joint too.
        if (is_at_joint[by_place[i]]) kink += 5.0F * glm::normalize(vertex.normal / size);
        positions[welded[i]] = vertex.position * size + error * kink;
    }
    return positions;
}

/// Twice its area, as a vector along its normal.
glm::vec3 spanned(const Mesh& mesh, const std::uint32_t* corners, const glm::vec3& size) {
    const auto at = [&](std::size_t k) { return mesh.vertices[corners[k]].position * size; };
    return glm::cross(at(1) - at(0), at(2) - at(0));
}

/// The simplifier finds a border by its triangle's plane, and would eat away one whose triangle has none.
void drop_slivers(const Mesh& mesh, const glm::vec3& size, Corners& corners) {
    constexpr float thinnest = 1e-6F;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const auto side = [&](std::size_t k) {
            return glm::length((mesh.vertices[corners[i + k]].position - mesh.vertices[corners[i]].position) *
                               size);
        };
        if (glm::length(spanned(mesh, &corners[i], size)) <= thinnest * (side(1) + side(2))) continue;
        for (std::size_t k = i; k < i + 3; ++k) corners[kept++] = corners[k];
    }
    corners.resize(kept);
}

/// A bar that is thinner than the error may collapse to nothing, though a railing of them is plain to see. So
/// a piece that has lost much of its area is left as it was `before`.
void restore_thin_pieces(const Mesh& mesh, const std::vector<std::uint32_t>& piece_of, const glm::vec3& size,
                         const Corners& before, Corners& corners) {
    constexpr float least_share = 0.7F;
    std::vector<float> spare(mesh.indices.size() / 3);
    const auto add_areas = [&](const Corners& triangles, float weight) {
        for (std::size_t i = 0; i < triangles.size(); i += 3) {
            spare[piece_of[triangles[i]]] += weight * glm::length(spanned(mesh, &triangles[i], size));
        }
    };
    add_areas(before, -least_share);
    add_areas(corners, 1);
    Corners mended;
    for (const Corners* triangles : {&before, &std::as_const(corners)}) {
        for (std::size_t i = 0; i < triangles->size(); ++i) {
            const bool is_thin = spare[piece_of[(*triangles)[i - i % 3]]] < 0;
            if (is_thin == (triangles == &before)) mended.push_back((*triangles)[i]);
        }
    }
    corners = std::move(mended);
}

void collapse_edges(Corners& corners, const std::vector<glm::vec3>& positions, float error) {
    if (corners.empty()) return;
    const float* const points = &positions.front().x;
    const float share = error / meshopt_simplifyScale(points, positions.size(), sizeof(glm::vec3));
    Corners fewer(corners.size());
    fewer.resize(meshopt_simplify(fewer.data(), corners.data(), corners.size(), points, positions.size(),
                                  sizeof(glm::vec3), 0, share, 0, nullptr));
    corners = fewer;
    // Where many seams meet, no edge may collapse. Then vertices are merged by the cells of a grid.
    const float cell = 2 * share;
    if (static_cast<float>(corners.size()) * cell * cell < 12) return;
    fewer.resize(meshopt_simplifySloppy(fewer.data(), corners.data(), corners.size(), points,
                                        positions.size(), sizeof(glm::vec3), 0, cell, nullptr));
    corners = std::move(fewer);
}

/// Of the vertices that each corner stands for, takes the one whose normal best suits its new triangle.
void choose_normals(const Mesh& mesh, const Corners& welded, const glm::vec3& size, Corners& corners) {
    constexpr std::uint32_t none = UINT32_MAX;
    Corners next(mesh.vertices.size(), none); // a list through those that are welded together
    std::vector<bool> is_listed(next.size());
    for (std::size_t i = 0; i < welded.size(); ++i) {
        const std::uint32_t index = mesh.indices[i];
        if (index == welded[i] || is_listed[index]) continue;
        is_listed[index] = true;
        next[index] = std::exchange(next[welded[i]], index);
    }
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::vec3 facing = spanned(mesh, &corners[i], size);
        const auto fit = [&](std::uint32_t index) {
            return glm::dot(facing, glm::normalize(mesh.vertices[index].normal / size));
        };
        for (std::uint32_t& corner : std::span(corners).subspan(i, 3)) {
            for (std::uint32_t other = next[corner]; other != none; other = next[other]) {
                if (fit(other) > fit(corner)) corner = other;
            }
        }
    }
}

} // namespace

Mesh simplified(const Mesh& mesh, const glm::vec3& size, float error, const Rig& rig) {
    if (mesh.indices.empty()) return mesh;
    // Normals are left out, or no edge of a flat-shaded mesh could collapse.
    const std::array members{stream_of(mesh, &MeshVertex::position), stream_of(mesh, &MeshVertex::uv),
                             stream_of(mesh, &MeshVertex::second_uv), stream_of(mesh, &MeshVertex::color),
                             stream_of(mesh, &MeshVertex::material)};
    const Corners by_place = welded_by(mesh, std::span(members).first(1));
    const Corners welded = welded_by(mesh, members);

    Mesh changed{mesh.vertices, mesh.indices, mesh.origins};
    Corners corners = welded;
    const Pieces pieces = pieces_of(by_place, mesh.vertices.size());
    const Corners crumbs = thin_out_crumbs(changed, pieces, corners, size, 3 * error);
    drop_slivers(mesh, size, corners);
    const Corners before = corners;
    collapse_edges(corners, kinked_positions(mesh, by_place, welded, size, error, rig), error);
    std::vector<std::uint32_t> piece_of(mesh.vertices.size());
    for (std::size_t i = 0; i < welded.size(); ++i) piece_of[welded[i]] = pieces.of_triangles[i / 3];
    restore_thin_pieces(mesh, piece_of, size, before, corners);
    choose_normals(mesh, welded, size, corners);
    corners.insert(corners.end(), crumbs.begin(), crumbs.end());
    return part_of(changed, corners);
}

RigPose fullest_pose(const Rig& rig) {
    Rig grown{rig.nodes, rig.joints, {}, {}, {}};
    for (const std::vector<Rig::Track>& tracks : rig.clips) {
        for (const Rig::Track& track : tracks) {
            if (track.target != Rig::Track::Target::scale) continue;
            glm::vec3& scale = grown.nodes[track.index].rest.scale;
            for (const float time : track.times) {
                const glm::vec3 key(track.at(time));
                if (std::abs(key.x * key.y * key.z) > std::abs(scale.x * scale.y * scale.z)) scale = key;
            }
        }
    }
    RigPose pose = grown.pose({});
    // They differ, or two opposite morphs would cancel.
    for (std::size_t i = 0; i < rig.morphs.size(); ++i) {
        pose.morphs.push_back(0.6F + 0.8F * scattered(static_cast<float>(i + 1)).x);
    }
    return pose;
}

} // namespace antipode
