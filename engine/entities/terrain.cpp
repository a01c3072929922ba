#include "entities/terrain.hpp"

#include "core/property_checks.hpp"
#include "entities/ground_properties.hpp"
#include "entities/store.hpp"
#include "entities/validation.hpp"

#include <fmt/format.h>

namespace antipode {

std::optional<Terrain> Terrain::of(const Surface& surface, const std::optional<Ground>& ground,
                                   const std::optional<Terrain>& earlier) {
    if (!ground || (!ground->heightmap && !ground->noise && !ground->water && ground->terraces.empty() &&
                    ground->strokes.empty())) {
        return std::nullopt;
    }
    const bool will_do = earlier && earlier->hills()->is_of(surface, *ground);
    Terrain terrain(will_do ? earlier->hills() : std::make_shared<Relief>(surface, *ground), *ground);
    if (!ground->strokes.empty()) terrain.sculpt(ground->strokes, earlier);
    if (!ground->terraces.empty()) terrain.level(surface, ground->terraces, earlier);
    return terrain;
}

Terrain::Terrain(std::shared_ptr<const Relief> relief, const Ground& ground)
    : relief_(std::move(relief)), domain_(&domain_of(relief_->map().surface())),
      relief_heights_(ground.heightmap || ground.noise ? ground.height_range : Range{}),
      heights_(relief_heights_), water_(ground.water ? ground.water->level : no_water),
      has_two_faces_(domain_->flips_height()) {}

void Terrain::sculpt(const std::vector<GroundStrokeDef>& strokes, const std::optional<Terrain>& earlier) {
    if (earlier) sculpture_ = earlier->sculpture_;
    if (!sculpture_ || !sculpture_->is_of(*relief_, relief_heights_, strokes)) {
        sculpture_ = std::make_shared<Sculpture>(relief_, relief_heights_, strokes, sculpture_.get());
    }
    relief_ = sculpture_->relief();
    heights_ = relief_heights_ = sculpture_->heights();
}

void Terrain::level(const Surface& surface, const std::vector<TerraceDef>& defs,
                    const std::optional<Terrain>& earlier) {
    if (earlier && earlier->terraces_ && earlier->relief_ == relief_ &&
        earlier->relief_heights_ == relief_heights_ && earlier->terraces_->defs() == defs) {
        terraces_ = earlier->terraces_;
    } else {
        terraces_ = std::make_shared<Terraces>(
            surface, defs, [&](const Vec3& point) { return natural_height(home_of(point)); });
    }
    for (const Terraces::Site& site : terraces_->sites()) {
        heights_ = {std::min(heights_.min, site.height), std::max(heights_.max, site.height)};
    }
}

Vec3 Terrain::home_of(const Vec3& point) const {
    return domain_->sine_outside(point) <= 0 ? point : domain_->homing(point).frame.matrix() * point;
}

Metres Terrain::natural_height(const Vec3& point) const {
    const Metres height = relief_heights_.min + relief_->at(point) * relief_span();
    return has_two_faces_ ? std::max(height, 0.0) : height;
}

Metres Terrain::height(const Vec3& point) const {
    const Vec3 home = home_of(point);
    return terraces_ ? terraces_->at(home).of(natural_height(home)) : natural_height(home);
}

Terrain::Vantage Terrain::vantage(const Place& eye, double face) const {
    const Metres over = face * eye.height;
    return {face, has_two_faces_ || over >= height(eye.frame.position()) ? 1.0 : -1.0,
            over > water_ ? water_ : no_water};
}

Vec2 Terrain::slope(const Frame& frame, Metres span) const {
    const auto gradient = [&](Metres apart, const auto& height_at) {
        const double step = apart / relief_->map().surface().geometry().scale;
        const Vec3 middle = cos_k(frame.curvature(), step) * frame.position();
        const double out = sin_k(frame.curvature(), step);
        const auto rise = [&](const Vec3& axis) {
            return height_at(home_of(middle + out * axis)) - height_at(home_of(middle - out * axis));
        };
        return Vec2(rise(frame.right()), rise(frame.forward())) / (2 * apart);
    };
    const double kept = terraces_ ? terraces_->at(home_of(frame.position())).kept : 1;
    if (kept == 0) return Vec2(0);
    const Vec2 natural = gradient(span, [&](const Vec3& point) { return natural_height(point); });
    if (kept == 1) return natural;
    // A bank may be far narrower than the span, so its part is measured closely.
    const Metres here = natural_height(home_of(frame.position()));
    return kept * natural + gradient(0.01, [&](const Vec3& point) { return terraces_->at(point).of(here); });
}

bool TerraceDef::operator==(const TerraceDef& other) const {
    const auto members = [](const TerraceDef& def) {
        const Place place = def.at.value_or(Place());
        return std::tuple(def.at.has_value(), place.frame.curvature(), place.frame.matrix(), place.height,
                          place.flipped, def.offset, def.size, def.radius, def.margin, def.height);
    };
    return members(*this) == members(other);
}

void check_ground(const Surface& surface, const Ground& ground) {
    check_value("ground", {"ground", ""}, ground);
    if (ground.noise && ground.heightmap) refuse("ground.noise", "a heightmap too", "one or the other");
    for (std::size_t i = 1; i < ground.colors.size(); ++i) {
        require_in(fmt::format("ground.colors[{}].height", i), ground.colors[i].height,
                   {ground.colors[i - 1].height, ground_heights.max});
    }
    for (std::size_t i = 0; i < ground.terraces.size(); ++i) {
        const TerraceDef& terrace = ground.terraces[i];
        const std::string key = fmt::format("ground.terraces[{}]", i);
        if (terrace.at) prefix_errors(key + ".at.", [&] { check_place(surface.geometry(), *terrace.at); });
        if (terrace.radius == 0 && std::min(terrace.size.x, terrace.size.y) == 0) {
            refuse(key, "that it has no area", "a size, a radius or both");
        }
    }
    std::size_t points = 0;
    for (std::size_t i = 0; i < ground.strokes.size(); ++i) {
        points += ground.strokes[i].points.size();
        prefix_errors(fmt::format("ground.strokes[{}].points: ", i), [&] {
            for (const Place& point : ground.strokes[i].points) check_place(surface.geometry(), point);
        });
    }
    if (points > limits::stroke_points) {
        refuse("ground.strokes", fmt::format("{} points", points),
               fmt::format("at most {}", limits::stroke_points));
    }
}

void check_overlaps(const Terraces& terraces) {
    for (std::size_t i = 0; i < terraces.defs().size(); ++i) {
        const std::size_t leader = terraces.sites()[i].leader;
        const std::optional<Metres>& own = terraces.defs()[i].height;
        const std::optional<Metres>& shared = terraces.defs()[leader].height;
        if (own && shared && *own != *shared) {
            refuse(
                fmt::format("ground.terraces[{}].height", i), fmt::format("{}", *own),
                fmt::format("{}, as overlapping joins it to terraces[{}], and both cannot be level otherwise",
                            *shared, leader));
        }
    }
}

std::optional<Terrain> carry_ground(const Surface& from, const Surface& to, std::optional<Ground>& ground,
                                    const std::optional<Terrain>& earlier) {
    if (!ground) return std::nullopt;
    std::vector<TerraceDef>& terraces = ground->terraces;
    for (TerraceDef& terrace : terraces) {
        if (terrace.at) terrace.at = corresponding_place(from, to, *terrace.at);
    }
    for (GroundStrokeDef& stroke : ground->strokes) {
        for (Place& point : stroke.points) point = corresponding_place(from, to, point);
    }
    std::optional<Terrain> terrain = Terrain::of(to, ground, earlier);
    for (std::size_t i = 0; terrain && i < terraces.size(); ++i) {
        if (terraces[i].height) terraces[i].height = terraces[terrain->terraces()->sites()[i].leader].height;
    }
    return terrain;
}

} // namespace antipode
