#include "view/draw_list.hpp"

#include "assets/channels.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

Instance instance_of(const Drawable& drawable, const Place& centre) {
    const Frame& frame = centre.frame;
    const auto edge = [&](int axis) {
        return drawable.tilt[axis] * drawable.shape.size()[axis] * Vec3(1, centre.up(), 1);
    };
    return {
        {glm::vec4(frame.right(), centre.height), glm::vec4(frame.forward(), 0),
         glm::vec4(frame.position(), drawable.opacity)},
        {glm::vec4(edge(0), drawable.texture), glm::vec4(edge(1), static_cast<int>(drawable.shape.type())),
         glm::vec4(edge(2), drawable.id)},
        glm::vec4(unit_channels(drawable.color), 1),
    };
}

void DrawList::add(const Drawable& drawable, const MeshKey& mesh, Facing facing, const Instance& instance,
                   Metres distance) {
    if (drawable.blends) {
        ordered.push_back({.mesh = mesh, .facing = facing, .distance = distance, .instances = {instance}});
    } else {
        batches[{mesh, facing}].push_back(instance);
    }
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
