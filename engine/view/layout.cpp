#include "view/layout.hpp"

#include "geometry/model_point.hpp"
#include "surfaces/constraint.hpp"
#include "surfaces/domain.hpp"
#include "view/sun.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool reverses_space(const Place& place) {
    return place.frame.is_mirrored() != place.flipped;
}

} // namespace

Layout::Layout(Surface surface)
    : surface_(std::move(surface)),
      two_sheets_(is_sampled() &&
                  std::ranges::any_of(domain_of(surface_).sides(), reverses_space, &Side::outward)) {
    const Domain& domain = domain_of(surface_);
    constexpr int steps = 32;
    std::vector<Vec3> points;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 at =
                glm::mix(domain.low_corner(), domain.high_corner(), Vec2(column, row) / double{steps});
            const Place place{Frame::exp(surface_.geometry().curvature, at)};
            const Vec3 model = Constraint(surface_).allowed(place).frame.position();
            if (domain.distance_outside(model) <= 0.02 * domain.lap()) points.push_back(point(model, 0));
        }
    }
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& at : points) {
        low = glm::min(low, at);
        high = glm::max(high, at);
    }
    centre_ = is_globe() ? Vec3(0) : (low + high) / 2.0;
    for (const Vec3& at : points) radius_ = std::max(radius_, glm::distance(at, centre_));
}

bool Layout::is_globe() const {
    return !is_sampled() && has_time_zones(surface_);
}

double Layout::sheet_of(const Place& place) const {
    return two_sheets_ && reverses_space(place) ? -1 : 1;
}

Vec3 Layout::point(const Vec3& model_point, Metres height) const {
    const auto [k, scale] = surface_.geometry();
    if (is_sampled()) {
        return surface_.definition().embedding.point(step_to_point(k, model_point) * scale, height);
    }
    if (k == Curvature::spherical) return space_from_sphere * model_point * (scale + height);
    return {2 * scale * Vec2(model_point) / (1 + model_point.z), height};
}

Embedded Layout::embed(const Place& place) const {
    const Place home = surface_.wrap(place);
    const Vec3& at = home.frame.position();
    const double sheet = sheet_of(home);
    return {point(at, sheet * home.height), sheet * home.up() * glm::normalize(point(at, 1) - point(at, 0))};
}

Metres Layout::bend_radius() const {
    if (is_sampled()) return surface_.lap() / (4 * pi);
    return surface_.geometry().curvature == Curvature::flat ? std::numeric_limits<double>::infinity()
                                                            : surface_.geometry().scale;
}

glm::dvec4 Layout::sampled_area() const {
    // Wider than the domain, for the triangles that its sides cut through. The domain ends on whole cells.
    const Domain& domain = domain_of(surface_);
    const Vec2 margin = (domain.high_corner() - domain.low_corner()) / 8.0;
    return {domain.low_corner() - margin, domain.high_corner() + margin};
}

std::vector<glm::vec3> Layout::samples() const {
    const glm::dvec4 area = sampled_area() * surface_.geometry().scale;
    const auto& embedding = surface_.definition().embedding.point;
    std::vector<glm::vec3> ground;
    std::vector<glm::vec3> rises;
    for (int row = 0; row <= grid_cells; ++row) {
        for (int column = 0; column <= grid_cells; ++column) {
            const Vec2 at =
                glm::mix(Vec2(area.x, area.y), Vec2(area.z, area.w), Vec2(column, row) / double{grid_cells});
            const Vec3 base = embedding(at, 0);
            ground.emplace_back(base);
            rises.emplace_back(embedding(at, 1) - base);
        }
    }
    ground.insert(ground.end(), rises.begin(), rises.end());
    return ground;
}

} // namespace antipode
