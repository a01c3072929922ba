#include "view/terrain_mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

/// Where every sight line is sampled.
struct Ring {
    Metres distance;
    double cosine; ///< These two are of the step from the ring before.
    double sine;
    double strength; ///< From 1 down to 0, where lines are too far apart to follow the hills.
};

struct Sample {
    float bed;
    float horizon; ///< The greatest slope to anything before it, away from the ground.
};

/// The slopes of the lines from one point that pass close enough to all those since.
struct Funnel {
    Range slopes{-1e30, 1e30};

    /// False if a line to this point would stray too far from those before.
    bool take(Metres run, Metres rise, Metres slack) {
        if (!slopes.contains(rise / run)) return false;
        slopes = {std::max(slopes.min, (rise - slack) / run), std::min(slopes.max, (rise + slack) / run)};
        return true;
    }
};

class Fan {
public:
    Fan(const Snapshot& snapshot, const Projection& projection, Metres distance, double tolerance)
        : surface_(snapshot.surface), terrain_(*snapshot.terrain), eye_(snapshot.viewpoint.eye),
          pixel_(2 * std::tan(radians(snapshot.viewpoint.fov) / 2) / projection.size().height),
          error_(tolerance * pixel_),
          sees_through_(snapshot.ground->opacity < 1 || !domain_of(surface_).walls().empty()) {
        // The lines keep to the key light's bearing, so looking round does not move them.
        const int in_a_turn =
            std::clamp(static_cast<int>(2 * pi / (20 * std::sqrt(tolerance / 2) * pixel_)), 90, 20'000);
        const Radians spacing = 2 * pi / in_a_turn;
        const Radians shift = std::remainder(radians(snapshot.viewpoint.light), spacing);
        const int each_side = static_cast<int>(projection.half_azimuth() / spacing) + 2;
        for (int line = 0; line <= std::min(2 * each_side, in_a_turn); ++line)
            azimuths_.push_back(shift + (line - each_side) * spacing);
        lay_rings(distance, spacing);
        const Radians reach =
            std::abs(radians(snapshot.viewpoint.pitch)) + radians(snapshot.viewpoint.fov) / 2;
        steepest_seen_ = reach < 1.4 ? 1.05 * std::tan(reach) : 1e9;
    }

    /// `face` is the sign of the ground's heights.
    void add_face(double face, Mesh& out) {
        face_ = face;
        const Metres bed = terrain_.height(eye_.frame.position());
        const Metres eye_height = face * eye_.height;
        water_ = eye_height > terrain_.water() ? terrain_.water() : Terrain::no_water;
        side_ = eye_height >= bed || terrain_.has_two_faces() ? 1 : -1;
        samples_.clear();
        for (const Radians azimuth : azimuths_) sample_line(azimuth);

        std::uint32_t before = 0;
        for (std::size_t line = 0; line < azimuths_.size(); ++line) {
            const auto first = static_cast<std::uint32_t>(out.vertices.size());
            add_profile(line, out);
            if (line > 0) join(before, first, out);
            before = first;
        }
    }

private:
    void lay_rings(Metres distance, Radians spacing) {
        const auto [k, scale] = surface_.geometry();
        rings_.push_back({0, 1, 0, 1});
        const Metres above = std::abs(eye_.height - ground_height(terrain_, eye_));
        for (Metres at = 0; at < distance;) {
            // A chord of this length strays from a typical hill by the error allowed.
            const Metres away = std::hypot(at, above);
            const Metres chord = std::sqrt(8 * error_ * away / std::max(terrain_.bend(), 1e-12));
            const Metres step =
                std::min(std::clamp(chord, 0.004 * away + 0.02, 0.05 * away + 0.1), distance - at + 1e-6);
            at += step;
            const Metres apart = spacing * scale * std::abs(sin_k(k, at / scale));
            rings_.push_back({at, cos_k(k, step / scale), sin_k(k, step / scale),
                              1 - glm::smoothstep(surface_.lap() / 16, surface_.lap() / 4, apart)});
        }
    }

    /// Over the eye, away from the ground.
    Metres rise_of(Metres bed) const { return side_ * (std::max(bed, water_) - face_ * eye_.height); }

    void sample_line(Radians azimuth) {
        const Domain& domain = domain_of(surface_);
        const Frame start = eye_.frame.turned(azimuth);
        const double k = sign(start.curvature());
        Vec3 point = start.position();
        Vec3 heading = start.forward();
        double horizon = -steepest_seen_;
        for (const auto& [distance, cosine, sine, strength] : rings_) {
            Metres bed = terrain_.mean();
            if (strength > 0) {
                heading = cosine * heading - k * sine * std::exchange(point, cosine * point + sine * heading);
                if (domain.sine_outside(point) > 0) {
                    const Mat3 home = domain.homing(point).frame.matrix();
                    point = home * point;
                    heading = home * heading;
                }
                bed += strength * (terrain_.height(point) - bed);
            }
            samples_.push_back({static_cast<float>(bed), static_cast<float>(horizon)});
            if (!sees_through_ && distance > 0) horizon = std::max(horizon, rise_of(bed) / distance);
        }
    }

    const Sample& sample(std::size_t line, std::size_t ring) const {
        return samples_[line * rings_.size() + ring];
    }

    /// How far a sample lies under the horizon of its own line and of both its neighbours.
    Metres hidden_depth(std::size_t line, std::size_t ring) const {
        const float horizon =
            std::min({sample(line - (line > 0 ? 1 : 0), ring).horizon, sample(line, ring).horizon,
                      sample(std::min(line + 1, azimuths_.size() - 1), ring).horizon});
        return std::max(horizon * rings_[ring].distance - rise_of(sample(line, ring).bed), 0.0);
    }

    void add_profile(std::size_t line, Mesh& out) {
        Place place = eye_.turned(degrees(azimuths_[line]));
        std::size_t kept = 0;
        const auto keep = [&](std::size_t ring) {
            if (rings_[ring].strength > 0)
                place = surface_.go(place, {0, 0, rings_[ring].distance - rings_[kept].distance});
            add_vertex(line, ring, place.frame, out);
            kept = ring;
        };
        keep(0);
        Funnel top;
        Funnel bed;
        for (std::size_t ring = 1; ring < rings_.size(); ++ring) {
            const auto fits = [&] {
                const Metres from = sample(line, kept).bed;
                const Metres to = sample(line, ring).bed;
                const Metres distance = rings_[ring].distance;
                const Metres run = distance - rings_[kept].distance;
                const Metres hidden = hidden_depth(line, ring);
                const Metres away = std::sqrt(distance * distance + rise_of(to) * rise_of(to));
                const Metres slack = error_ * away + hidden / 2;
                // Short on the screen, so that shading follows the hills too.
                const bool is_long =
                    hidden == 0 && std::abs(rise_of(to) * rings_[kept].distance - rise_of(from) * distance) >
                                       24 * pixel_ * away * away;
                const bool is_close = top.take(run, rise_of(to) - rise_of(from), slack) &&
                                      bed.take(run, to - from, slack + 0.1 * std::max(water_ - to, 0.0));
                return is_close && (!is_long || ring == kept + 1);
            };
            if (fits()) continue;
            keep(ring - 1);
            top = bed = {};
            fits();
        }
        keep(rings_.size() - 1);
    }

    void add_vertex(std::size_t line, std::size_t ring, const Frame& there, Mesh& out) {
        const Metres distance = rings_[ring].distance;
        const Metres bed = sample(line, ring).bed;
        const Vec2 ahead(std::sin(azimuths_[line]), std::cos(azimuths_[line]));
        const Vec2 slope =
            rings_[ring].strength * terrain_.slope(there, std::max(terrain_.cell(), 6 * pixel_ * distance));
        const double upward = side_ * face_ * eye_.up();
        const Vec3 normal =
            with_height(-side_ * (slope.x * Vec2(ahead.y, -ahead.x) + slope.y * ahead), upward);
        out.vertices.push_back(
            {with_height(distance * ahead, upward * rise_of(bed)), glm::normalize(normal), {bed, distance}});
    }

    /// Fills the strip between the last profile, which starts at `second`, and the one before.
    static void join(std::uint32_t first, std::uint32_t second, Mesh& out) {
        const std::uint32_t first_end = second - 1;
        const auto second_end = static_cast<std::uint32_t>(out.vertices.size() - 1);
        while (first < first_end || second < second_end) {
            const bool moves_first =
                second == second_end ||
                (first < first_end && out.vertices[first + 1].uv.y <= out.vertices[second + 1].uv.y);
            out.indices.insert(out.indices.end(), {first, moves_first ? first + 1 : second + 1, second});
            ++(moves_first ? first : second);
        }
    }

    const Surface& surface_;
    const Terrain& terrain_;
    const Place& eye_;
    Radians pixel_;
    Radians error_;
    bool sees_through_;
    double steepest_seen_ = 0;
    std::vector<Radians> azimuths_;
    std::vector<Ring> rings_;
    std::vector<Sample> samples_; ///< Line by line.
    double face_ = 1;
    double side_ = 1; ///< -1 if the eye is under the ground.
    Metres water_ = 0;
};

} // namespace

void mesh_terrain(const Snapshot& snapshot, const Projection& projection, Metres distance, double tolerance,
                  Mesh& out) {
    out.vertices.clear();
    out.indices.clear();
    const Place& eye = snapshot.viewpoint.eye;
    const bool has_two_faces = snapshot.terrain->has_two_faces();
    const double face = has_two_faces && eye.height < 0 ? -1 : 1;
    Fan fan(snapshot, projection, distance, tolerance);
    if (has_two_faces && (!snapshot.surface.has_ground_at(eye) || snapshot.ground->opacity < 1))
        fan.add_face(-face, out);
    fan.add_face(face, out);
}

} // namespace antipode
