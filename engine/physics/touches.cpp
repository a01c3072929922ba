// When contacts begin and end. Two things are in contact while either one lists the other as touching.
#include "physics/step.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// All are with one other thing. The hardest gives the normal, and the point is the middle of those that face
/// the same way, so a box that lands flat does so on its centre.
Touch merged_touch(std::span<const Touch> touches) {
    constexpr double same_way = 0.99; // a cosine
    Touch merged = std::ranges::max(touches, {}, &Touch::impulse);
    merged.impulse = 0;
    Vec3 moment(0);
    double weight = 0;
    for (const Touch& touch : touches) {
        merged.impulse += touch.impulse;
        if (glm::dot(touch.normal, merged.normal) < same_way) continue;
        moment += touch.impulse * touch.point;
        weight += touch.impulse;
    }
    if (weight > 0) merged.point = moment / weight;
    return merged;
}

std::pair<EntityId, EntityId> unordered_pair(const Touch& touch) {
    return std::minmax(touch.mover, touch.other);
}

} // namespace

void Step::report(Record& record, const std::vector<Touch>& touches) {
    std::vector<EntityId>& touching = record.own<ContactState>().touching;
    std::vector<Touch> fresh;
    lasts.assign(touching.size(), 0);
    for (const Touch& touch : touches) {
        const auto known = std::ranges::lower_bound(touching, touch.other, is_older);
        if (known != touching.end() && *known == touch.other) {
            lasts[static_cast<std::size_t>(known - touching.begin())] = 1;
        } else {
            fresh.push_back(touch);
        }
    }

    std::size_t kept = 0;
    for (std::size_t i = 0; i < touching.size(); ++i) {
        if (lasts[i] != 0) {
            touching[kept++] = touching[i];
        } else if (!store.lists_touch(touching[i], record.id)) {
            events.endings.push_back({record.id, touching[i]});
        }
    }
    touching.resize(kept);
    if (fresh.empty()) return;

    std::ranges::stable_sort(fresh, is_older, &Touch::other);
    for (auto first = fresh.begin(); first != fresh.end();) {
        const EntityId other = first->other;
        const auto end = std::ranges::upper_bound(first, fresh.end(), other, is_older, &Touch::other);
        if (!store.lists_touch(other, record.id)) events.contacts.push_back(merged_touch({first, end}));
        touching.push_back(other);
        first = end;
    }
    std::ranges::inplace_merge(touching, touching.begin() + static_cast<std::ptrdiff_t>(kept), is_older);
}

void drop_unbroken_contacts(StepEvents& events) {
    if (events.contacts.empty() || events.endings.empty()) return;
    const auto pairs_in = [](const std::vector<Touch>& touches) {
        std::vector<std::pair<EntityId, EntityId>> pairs(touches.size());
        std::ranges::transform(touches, pairs.begin(), unordered_pair);
        std::ranges::sort(pairs);
        return pairs;
    };
    const auto begun = pairs_in(events.contacts);
    const auto ended = pairs_in(events.endings);
    std::erase_if(events.contacts, [&](const Touch& touch) {
        return std::ranges::binary_search(ended, unordered_pair(touch));
    });
    std::erase_if(events.endings, [&](const Touch& touch) {
        return std::ranges::binary_search(begun, unordered_pair(touch));
    });
}

} // namespace antipode
