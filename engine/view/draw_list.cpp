#include "view/draw_list.hpp"

#include "assets/channels.hpp"
#include "assets/primitive.hpp"
#include "view/blend_order.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// A shape that lies within another is then the farther, and a thin pane still goes by its centre.
Metres near_side(const Drawable& drawable, const ListedImage& image) {
    const Vec3& size = drawable.shape.size();
    return image.distance - std::min({size.x, size.y, size.z}) / 2;
}

} // namespace

Instance instance_of(const Drawable& drawable, const Place& centre) {
    const Frame& frame = centre.frame;
    const Finish& finish = drawable.finish;
    const auto edge = [&](int axis) {
        return drawable.tilt[axis] * drawable.shape.size()[axis] * Vec3(1, centre.up(), 1);
    };
    return {
        {glm::vec4(frame.right(), centre.height), glm::vec4(frame.forward(), 0),
         glm::vec4(frame.position(), drawable.opacity)},
        {glm::vec4(edge(0), finish.replaces ? -finish.first : finish.first),
         glm::vec4(edge(1), static_cast<int>(drawable.shape.type())), glm::vec4(edge(2), drawable.id)},
        glm::vec4(unit_channels(drawable.color), 1),
    };
}

bool selects_rigs(const Snapshot& snapshot, Selection selection) {
    return !snapshot.playing.empty() &&
           std::ranges::any_of(snapshot.drawables, [&](const Drawable& drawable) {
               return drawable.pose >= 0 && !drawable.blends && selection(drawable);
           });
}

void DrawList::add(const Drawable& drawable, const ListedImage& image, MeshCache& meshes) {
    if (drawable.blends) {
        ordered.push_back({.mesh = image.mesh,
                           .facing = image.facing,
                           .distance = near_side(drawable, image),
                           .instances = {image.instance}});
    } else if (const std::optional<MeshKey> skinned =
                   drawable.pose < 0 ? std::nullopt : meshes.skinned(image.mesh)) {
        batches[{*skinned, image.facing}].emplace_back(image.instance).color.w *=
            static_cast<float>(1 + drawable.pose);
    } else {
        batches[{image.mesh, image.facing}].push_back(image.instance);
    }
}

bool DrawList::sorts(const Drawable& drawable, const MeshKey& mesh, MeshCache& meshes, double pixels) const {
    constexpr double least_pixels = 16;
    constexpr std::size_t most_corners = 300'000;
    if (!drawable.blends || pixels < least_pixels) return false;
    const bool hides_itself = Primitive::of(drawable.shape) == nullptr || drawable.finish.has_backs;
    return hides_itself && sliced_vertices.size() + meshes[mesh].indices.size() <= most_corners;
}

void DrawList::add_sorted(const Drawable& drawable, const ListedImage& image, MeshCache& meshes,
                          const Vec3& eye) {
    const std::size_t first = sliced_vertices.size();
    add_far_to_near(meshes[image.mesh], drawable.shape.size(), eye * drawable.tilt, sliced_vertices);
    ordered.push_back({.first_vertex = first,
                       .vertex_count = sliced_vertices.size() - first,
                       .facing = image.facing,
                       .distance = near_side(drawable, image),
                       .instances = {image.instance}});
}

void DrawList::append(const DrawList& other) {
    const auto extend = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    for (const auto& [key, instances] : other.batches) extend(batches[key], instances);
    for (const OrderedBatch& batch : other.ordered) {
        ordered.emplace_back(batch).first_vertex += sliced_vertices.size();
    }
    extend(sliced_vertices, other.sliced_vertices);
    const auto first_card = static_cast<std::uint32_t>(cards.vertices.size());
    for (const std::uint32_t index : other.cards.indices) cards.indices.push_back(first_card + index);
    extend(cards.vertices, other.cards.vertices);
}

void DrawList::sort() {
    std::ranges::stable_sort(ordered, std::greater(), &OrderedBatch::distance);
}

void DrawList::clear() {
    std::erase_if(batches, [](const auto& batch) { return batch.first.first.serial != 0; });
    for (auto& [key, instances] : batches) instances.clear();
    ordered.clear();
    sliced_vertices.clear();
    cards.vertices.clear();
    cards.indices.clear();
}

} // namespace antipode
