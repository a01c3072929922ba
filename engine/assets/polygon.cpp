#include "assets/polygon.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// What is left of a polygon as its ears are clipped: triangles of three neighbours with no corner inside.
class Unclipped {
public:
    explicit Unclipped(std::span<const glm::vec3> outline) : outline_(outline), links_(outline.size()) {
        const auto count = static_cast<std::uint32_t>(outline.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            links_[i] = {(i + count - 1) % count, (i + 1) % count};
            normal_ += glm::cross(at(i) - at(0), at(links_[i].after) - at(0));
        }
        for (std::uint32_t i = 0; i < count; ++i) {
            if (!is_convex(i)) dents_.push_back(i);
        }
    }

    std::uint32_t after(std::uint32_t corner) const { return links_[corner].after; }
    std::size_t dents() const { return dents_.size(); }

    bool is_ear(std::uint32_t b) const {
        const std::uint32_t a = links_[b].before;
        const std::uint32_t c = links_[b].after;
        return is_convex(b) && std::ranges::none_of(dents_, [&](std::uint32_t dent) {
                   // A hole that is joined to the rim repeats the corners of the join.
                   const bool is_corner = at(dent) == at(a) || at(dent) == at(b) || at(dent) == at(c);
                   return !is_corner && turn(a, b, dent) >= 0 && turn(b, c, dent) >= 0 &&
                          turn(c, a, dent) >= 0;
               });
    }

    void clip(std::uint32_t corner, std::vector<std::uint32_t>& triangles) {
        const Links links = links_[corner];
        triangles.insert(triangles.end(), {links.before, corner, links.after});
        links_[links.before].after = links.after;
        links_[links.after].before = links.before;
        std::erase_if(dents_, [&](std::uint32_t dent) {
            return dent == corner || ((dent == links.before || dent == links.after) && is_convex(dent));
        });
    }

private:
    struct Links {
        std::uint32_t before = 0;
        std::uint32_t after = 0;
    };

    Vec3 at(std::uint32_t corner) const { return outline_[corner]; }
    double turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        return glm::dot(glm::cross(at(b) - at(a), at(c) - at(a)), normal_);
    }
    bool is_convex(std::uint32_t corner) const {
        return turn(links_[corner].before, corner, links_[corner].after) > 0;
    }

    std::span<const glm::vec3> outline_;
    std::vector<Links> links_;
    std::vector<std::uint32_t> dents_; ///< The corners that are not convex. Only they can spoil an ear.
    Vec3 normal_{0};
};

} // namespace

std::vector<std::uint32_t> triangulated(std::span<const glm::vec3> outline, Allowance& work) {
    if (outline.size() == 3) return {0, 1, 2};
    Unclipped rest(outline);
    std::vector<std::uint32_t> triangles;
    triangles.reserve(3 * (outline.size() - 2));
    std::uint32_t corner = 1;
    for (std::size_t left = outline.size(); left >= 3; --left) {
        // One that crosses itself may have no ear, and then loses any corner.
        for (std::size_t tried = 0; tried < left && !rest.is_ear(corner); ++tried) {
            work.spend(1 + rest.dents());
            corner = rest.after(corner);
        }
        work.spend(rest.dents());
        rest.clip(corner, triangles);
        corner = rest.after(corner);
    }
    return triangles;
}

} // namespace antipode
