#include "view/terrain_mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace antipode {
namespace {

/// Where every sight line is sampled.
struct Ring {
    Metres distance;
    double cosine; ///< These two are of the step from the ring before.
    double sine;
    double strength; ///< From 1 down to 0, where lines are too far apart to follow the hills.
    bool may_meet_terrace = false;
};

/// Near the eye only every fourth line is needed, and then every second.
constexpr std::size_t widest_stride = 4;

struct Profile {
    std::uint32_t first; ///< These are its vertices.
    std::uint32_t end;
};

struct Sample {
    float bed;
    float horizon; ///< The greatest slope to anything before it, away from the ground.
    Frame frame;   ///< In the domain, facing along the line.
    int tier;      ///< How far down a terrace's bank it is, in steps, or 0 if it is beyond them all.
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
        : surface_(snapshot.surface), terrain_(*snapshot.terrain), stops_(snapshot.ground->colors),
          eye_(snapshot.viewpoint.eye),
          pixel_(2 * std::tan(radians(snapshot.viewpoint.fov) / 2) / projection.size().height),
          error_(tolerance * pixel_), longest_(snapshot.lamps.empty() ? 48 : 20),
          sees_through_(snapshot.ground->opacity < 1 || !domain_of(surface_).walls().empty()) {
        // The lines keep to the key light's bearing, so looking round does not move them.
        constexpr int group = widest_stride;
        const int in_a_turn = group * std::clamp(static_cast<int>(2 * pi /
                                                                  (group * (has_steep_banks() ? 7 : 20) *
                                                                   std::sqrt(tolerance / 2) * pixel_)),
                                                 24, 5000);
        const Radians spacing = 2 * pi / in_a_turn;
        const Radians shift = std::remainder(radians(snapshot.viewpoint.light), group * spacing);
        const int each_side = group * static_cast<int>(projection.half_azimuth() / (group * spacing) + 1.5);
        for (int line = 0; line <= std::min(2 * each_side, in_a_turn); ++line) {
            azimuths_.push_back(shift + (line - each_side) * spacing);
        }
        lay_rings(distance, spacing);
        const Radians reach =
            std::abs(radians(snapshot.viewpoint.pitch)) + radians(snapshot.viewpoint.fov) / 2;
        steepest_seen_ = reach < 1.4 ? 1.05 * std::tan(reach) : 1e9;
    }

    void add_face(const Terrain::Vantage& vantage, Mesh& out) {
        face_ = vantage.face;
        water_ = vantage.water;
        side_ = vantage.side;
        samples_.resize(azimuths_.size() * rings_.size());
        for (std::size_t stride = widest_stride; stride > 0; stride /= 2) {
            for (std::size_t line = 0; line < azimuths_.size(); line += stride) {
                if (stride_of(line) == stride) sample_line(line);
            }
        }

        profiles_.clear();
        for (std::size_t line = 0; line < azimuths_.size(); ++line) {
            const auto first = static_cast<std::uint32_t>(out.vertices.size());
            add_profile(line, out);
            profiles_.push_back({first, static_cast<std::uint32_t>(out.vertices.size())});
        }
        for (std::size_t right = widest_stride; right < azimuths_.size(); right += widest_stride) {
            join(right - widest_stride, right, profiles_[right - widest_stride].first, profiles_[right].first,
                 out);
        }
    }

private:
    /// The distances at which a terrace lies, and a second derivative that is usual on its bank.
    struct Bank {
        Range distances;
        double bend;
    };

    /// The rim of one is jagged where it crosses from line to line, so the lines must lie closer.
    bool has_steep_banks() const {
        return terrain_.terraces() &&
               std::ranges::any_of(terrain_.terraces()->sites(),
                                   [](const Terraces::Site& site) { return site.bank > 0.6 * site.margin; });
    }

    /// Of the nearest image of each terrace.
    std::vector<Bank> banks_within(Metres distance) const {
        std::vector<Bank> banks;
        if (!terrain_.terraces()) return banks;
        for (const Terraces::Site& site : terrain_.terraces()->sites()) {
            const Metres away = surface_.distance(eye_, Place{site.middle});
            const Range distances{0.95 * (away - site.reach()) - 0.1, away + site.reach()};
            if (distances.min < distance) {
                banks.push_back({distances, 3 * site.bank / (site.margin * site.margin)});
            }
        }
        return banks;
    }

    void lay_rings(Metres distance, Radians spacing) {
        const auto [k, scale] = surface_.geometry();
        rings_.push_back({0, 1, 0, 1});
        const Metres above = std::abs(eye_.height - ground_height(terrain_, eye_));
        const std::vector<Bank> banks = banks_within(distance);
        for (Metres at = 0; at < distance;) {
            double bank_bend = -1;
            for (const Bank& bank : banks) {
                if (bank.distances.contains(at)) bank_bend = std::max(bank_bend, bank.bend);
            }
            const double bend = std::max({terrain_.bend(), bank_bend, 1e-12});
            // A chord of this length strays from a typical hill by the error allowed.
            const Metres away = std::hypot(at, above);
            const Metres chord = std::sqrt(8 * error_ * away / bend);
            const Metres step =
                std::min(std::clamp(chord, 0.004 * away + 0.02, 0.05 * away + 0.1), distance - at + 1e-6);
            at += step;
            const Metres apart = spacing * scale * std::abs(sin_k(k, at / scale));
            for (const std::size_t stride : {1U, 2U}) {
                if (2.0 * static_cast<double>(stride) * apart < chord &&
                    first_rings_.at(stride) + 1 == rings_.size()) {
                    ++first_rings_.at(stride);
                }
            }
            rings_.push_back({at, cos_k(k, step / scale), sin_k(k, step / scale),
                              1 - glm::smoothstep(surface_.lap() / 16, surface_.lap() / 4, apart),
                              bank_bend >= 0});
        }
    }

    static std::size_t stride_of(std::size_t line) { return std::gcd(line, widest_stride); }
    std::size_t first_ring(std::size_t line) const { return first_rings_.at(stride_of(line)); }

    /// Over the eye, away from the ground.
    Metres rise_of(Metres bed) const { return side_ * (std::max(bed, water_) - face_ * eye_.height); }

    int tier_at(const Vec3& point) const {
        const double kept = terrain_.terraces()->at(point).kept;
        return kept == 1 ? 0 : 1 + static_cast<int>(std::ceil(3 * kept));
    }

    void sample_line(std::size_t line) {
        const Domain& domain = domain_of(surface_);
        const std::size_t first = first_ring(line);
        const Frame start =
            surface_.go(eye_.turned(degrees(azimuths_[line])), {0, 0, rings_[first].distance}).frame;
        const double k = sign(start.curvature());
        Mat3 axes = start.matrix();
        Vec3& heading = axes[1];
        Vec3& point = axes[2];
        double horizon = -steepest_seen_;
        for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
            const auto& [distance, cosine, sine, strength, may_meet_terrace] = rings_[ring];
            Sample& taken = samples_[line * rings_.size() + ring];
            if (ring < first) {
                horizon = taken.horizon = std::min(sample(line - stride_of(line), ring).horizon,
                                                   sample(line + stride_of(line), ring).horizon);
                continue;
            }
            Metres bed = terrain_.mean();
            if (strength > 0) {
                if (ring > first) {
                    heading =
                        cosine * heading - k * sine * std::exchange(point, cosine * point + sine * heading);
                }
                if (domain.sine_outside(point) > 0) {
                    axes =
                        (domain.homing(point).frame * Frame(start.curvature(), axes)).normalised().matrix();
                }
                bed += strength * (terrain_.height(point) - bed);
            }
            taken = {static_cast<float>(bed),
                     static_cast<float>(horizon),
                     {start.curvature(), axes},
                     may_meet_terrace ? tier_at(point) : 0};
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

    bool changes_color(Metres from, Metres to) const {
        return std::ranges::any_of(
            stops_, [&](const ColorStop& stop) { return (from < stop.height) != (to < stop.height); });
    }

    void add_profile(std::size_t line, Mesh& out) {
        if (first_ring(line) + 1 >= rings_.size()) return;
        std::size_t kept = 0;
        const Vec2 ahead(std::sin(azimuths_[line]), std::cos(azimuths_[line]));
        const auto keep = [&](std::size_t ring) { add_vertex(line, kept = ring, ahead, out); };
        keep(first_ring(line));
        Funnel top;
        Funnel bed;
        for (std::size_t ring = kept + 1; ring < rings_.size(); ++ring) {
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
                                       (changes_color(from, to) ? 12 : longest_) * pixel_ * away * away;
                const bool is_close = top.take(run, rise_of(to) - rise_of(from), slack) &&
                                      bed.take(run, to - from, slack + 0.1 * std::max(water_ - to, 0.0));
                // The slope of a bank must not be smeared over the level ground beside it.
                const bool changes_tier = sample(line, kept).tier != sample(line, ring).tier;
                return is_close && (!(is_long || changes_tier) || ring == kept + 1);
            };
            if (fits()) continue;
            keep(ring - 1);
            top = bed = {};
            fits();
        }
        keep(rings_.size() - 1);
    }

    void add_vertex(std::size_t line, std::size_t ring, const Vec2& ahead, Mesh& out) {
        const Metres distance = rings_[ring].distance;
        const Metres bed = sample(line, ring).bed;
        const Frame& there = sample(line, ring).frame;
        const Vec2 slope =
            rings_[ring].strength * terrain_.slope(there, std::max(terrain_.cell(), 6 * pixel_ * distance));
        const double upward = side_ * face_ * eye_.up();
        const Vec3 normal =
            with_height(-side_ * (slope.x * Vec2(ahead.y, -ahead.x) + slope.y * ahead), upward);
        out.vertices.push_back(
            {with_height(distance * ahead, upward * rise_of(bed)), glm::normalize(normal), {bed, distance}});
    }

    /// Fills the strip between two profiles, from the vertices that each has reached, and with those between.
    // NOLINTNEXTLINE(misc-no-recursion): each level halves the strip
    void join(std::size_t left, std::size_t right, std::uint32_t first, std::uint32_t second,
              Mesh& out) const {
        const std::size_t middle = (left + right) / 2;
        const bool forks = middle != left && profiles_[middle].first != profiles_[middle].end;
        const float fork = forks ? out.vertices[profiles_[middle].first].uv.y : 1e30F;
        const auto next_distance = [&](std::uint32_t vertex, std::size_t line) {
            return vertex + 1 < profiles_[line].end ? out.vertices[vertex + 1].uv.y : 1e30F;
        };
        while (std::min(next_distance(first, left), next_distance(second, right)) < fork) {
            const bool moves_first = next_distance(first, left) <= next_distance(second, right);
            out.indices.insert(out.indices.end(), {first, moves_first ? first + 1 : second + 1, second});
            ++(moves_first ? first : second);
        }
        if (!forks) return;
        out.indices.insert(out.indices.end(), {first, profiles_[middle].first, second});
        join(left, middle, first, profiles_[middle].first, out);
        join(middle, right, profiles_[middle].first, second, out);
    }

    const Surface& surface_;
    const Terrain& terrain_;
    const std::vector<ColorStop>& stops_;
    const Place& eye_;
    Radians pixel_;
    Radians error_;
    double longest_; ///< In pixels, of an edge along a line. Lamps may be worked out at its ends alone.
    bool sees_through_;
    double steepest_seen_ = 0;
    std::vector<Radians> azimuths_;
    std::vector<Ring> rings_;
    std::vector<Sample> samples_; ///< Line by line.
    std::vector<Profile> profiles_;
    std::array<std::size_t, widest_stride + 1> first_rings_{}; ///< By a line's stride.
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
    const Terrain& terrain = *snapshot.terrain;
    const Terrain::Vantage vantage = terrain.vantage(eye);
    Fan fan(snapshot, projection, distance, tolerance);
    if (terrain.has_two_faces() && (!snapshot.surface.has_ground_at(eye) || snapshot.ground->opacity < 1)) {
        fan.add_face(terrain.vantage(eye, -vantage.face), out);
    }
    fan.add_face(vantage, out);
}

} // namespace antipode
