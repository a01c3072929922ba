// Where each particle of a cloud is, and how it looks, from its number and the time.
#include "view/particle_clouds.hpp"

#include "assets/channels.hpp"
#include "core/hashing.hpp"
#include "surfaces/domain.hpp"
#include "view/particle_flight.hpp"
#include "view/weather_patches.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Four numbers from 0 to 1, which depend only on the key.
glm::dvec4 four_chances(std::uint64_t key) {
    const std::uint64_t bits = scrambled_bits(key);
    const auto part = [&](unsigned shift) { return static_cast<std::uint16_t>(bits >> shift) / 65536.0; };
    return {part(0), part(16), part(32), part(48)};
}

/// Nearly the sine of so many turns, and much quicker.
double rough_sine(double turns) {
    const double part = turns - std::floor(turns) - 0.5;
    return 16 * part * (std::abs(part) - 0.5);
}

double smooth_onset(double share) {
    return glm::smoothstep(0.0, 1.0, share);
}

/// The ground, or the water over it, near one cloud.
class MoteFloor {
public:
    MoteFloor(const Snapshot& snapshot, const ParticleCloud& cloud)
        : snapshot_(snapshot), anchor_(cloud.anchor) {
        const std::optional<Terrain>& terrain = snapshot.terrain;
        const bool is_weather = cloud.style.is_weather;
        if (terrain) {
            face_ = terrain->face_of(anchor_);
            if (is_weather || face_ * anchor_.height > terrain->water() - 0.5) water_ = terrain->water();
            const double slope = is_weather ? glm::length(terrain->slope(anchor_.frame, cloud.radius)) + 0.15
                                            : terrain->steepest();
            unevenness_ = slope * cloud.radius;
        }
        level_ = level_at({0, 0, 1});
        // One that is half buried still belongs on top.
        const Metres gap = anchor_.height - level_;
        side_ = is_weather || std::abs(gap) < 0.5 ? anchor_.up() : std::copysign(1.0, gap);
    }

    /// How far a point is from it, on the cloud's own side. It is exact only within `near` of it.
    Metres clearance(const glm::dvec4& at, Metres near) const {
        if (!snapshot_.ground) return near;
        const Metres height = anchor_.height + anchor_.up() * at.w;
        Metres gap = side_ * (height - level_);
        if (unevenness_ > 0 && std::abs(gap) < unevenness_ + near) gap = side_ * (height - level_at(at));
        return gap < near && is_past_edge(at) ? near : gap;
    }

    /// Whether all of the cloud is past it at this height from the anchor. It may err toward false.
    bool buries(Metres height) const {
        return is_endless_ && side_ * (anchor_.height + anchor_.up() * height - level_) < -unevenness_;
    }

    bool is_hilly() const { return unevenness_ > 0; }

private:
    bool is_past_edge(const Vec3& local) const {
        const Domain& domain = domain_of(snapshot_.surface);
        if (domain.walls().empty()) return false;
        const Vec3 point = anchor_.frame.matrix() * local;
        const Vec3 home = domain.homing(point).frame.matrix() * point;
        return std::ranges::any_of(domain.walls(),
                                   [&](const Border& wall) { return glm::dot(wall.plane, home) > 0; });
    }

    Metres level_at(const Vec3& point) const {
        if (!snapshot_.terrain) return 0;
        return face_ * std::max(snapshot_.terrain->height(anchor_.frame.matrix() * point), water_);
    }

    const Snapshot& snapshot_;
    Place anchor_;
    bool is_endless_ = snapshot_.ground && domain_of(snapshot_.surface).walls().empty();
    double face_ = 1;
    double side_ = 1; ///< The sign of the way from the floor to the cloud.
    Metres water_ = Terrain::no_water;
    Metres level_ = 0;      ///< Under the anchor.
    Metres unevenness_ = 0; ///< The most that it differs from that, within the cloud.
};

class MoteMaker {
public:
    MoteMaker(const Snapshot& snapshot, const ParticleCloud& cloud, double share, std::vector<Mote>& out)
        : snapshot_(snapshot), cloud_(cloud), plume_(*cloud.plume), style_(cloud.style),
          k_(snapshot.surface.geometry().curvature), scale_(snapshot.surface.geometry().scale),
          floor_(snapshot, cloud), young_(unit_channels(style_.color)), old_(unit_channels(style_.end_color)),
          key_(scrambled_bits(plume_.seed + 1ULL) ^ scrambled_bits(cloud.patch)), share_(share), out_(out) {}

    void add_thrown() {
        const PlumeMark& from = plume_.path[cloud_.leg];
        const PlumeMark& to = plume_.path[std::min(cloud_.leg + 1, plume_.path.size() - 1)];
        const Place change = from.place.inverse() * snapshot_.surface.nearest_copy(from.place, to.place);
        const Leg leg{from, to, change.frame.log(), change.frame.twist(), change.height};
        if (plume_.burst > 0) {
            for (int number = 0; number < plume_.burst; ++number) {
                add_born(leg, plume_.start, static_cast<std::uint64_t>(number));
            }
            return;
        }
        const Seconds earliest = std::max(cloud_.births.min, snapshot_.time - style_.lifetime);
        const Seconds latest = std::min(cloud_.births.max, snapshot_.time);
        const std::int64_t last = std::llround(std::floor(latest * style_.rate));
        for (std::int64_t number = std::llround(std::floor(earliest * style_.rate)); number <= last;
             ++number) {
            const std::uint64_t key = key_ + 4 * static_cast<std::uint64_t>(number);
            const Seconds birth = (static_cast<double>(number) + four_chances(key + 3).x) / style_.rate;
            if (birth >= earliest && birth < latest) add_born(leg, birth, static_cast<std::uint64_t>(number));
        }
    }

    /// Each patch has columns of drops, a layer's depth apart. One drop of each is in the viewer's layer.
    void add_weather() {
        constexpr double densest = 12; // to a cubic metre
        const Metres depth = weather_depth(snapshot_);
        const Seconds lasted =
            std::min(snapshot_.time - plume_.start, plume_.end + Plume::weather_change - snapshot_.time);
        const double strength = smooth_onset(lasted / Plume::weather_change);
        const double density = std::min(style_.rate / std::max(style_.speed, 1e-3), densest);
        const double columns = strength * density * depth * cloud_.patch_width * cloud_.patch_width;
        const auto count = static_cast<std::uint64_t>(columns + four_chances(key_ - 1).x);
        const Metres eye = cloud_.anchor.up() * cloud_.anchor.height;
        for (std::uint64_t column = 0; column < count; ++column) {
            const glm::dvec4 chance = four_chances(key_ + column);
            if (chance.x >= share_) continue;
            const double speed = style_.speed * glm::mix(style_.slowest, 1.0, chance.y);
            const double layers = chance.z - (speed * snapshot_.time + eye) / depth;
            const double layer = std::floor(layers);
            const auto drop = static_cast<std::uint64_t>(static_cast<std::int64_t>(layer));
            add_drop((layers - layer - 0.5) * depth, speed, chance,
                     four_chances(key_ + column + (drop << 24U) + (1U << 23U)));
        }
    }

private:
    /// An emitter's motion from one mark to the next, in the axes of the first.
    struct Leg {
        const PlumeMark& from;
        const PlumeMark& to;
        Vec2 step; ///< In model units.
        Radians twist;
        Metres rise;
    };

    /// The model point at the end of a step from the origin, in metres.
    Vec3 point_after(const Vec2& metres) const {
        const Vec2 step = metres / scale_;
        const double bend = sign(k_) * glm::dot(step, step);
        if (std::abs(bend) > 0.01) return Frame::exp(k_, step).position();
        return {step * (1 - bend / 6 * (1 - bend / 20)), 1 - bend / 2 * (1 - bend / 12 * (1 - bend / 30))};
    }

    Vec2 eddy(Seconds time, const Vec2& phases) const {
        return style_.sway * Vec2(rough_sine(0.31 * time + phases.x), rough_sine(0.23 * time + phases.y));
    }

    /// Evenly over the cone about `aim`.
    Vec3 thrown_way(const Vec3& aim, const Vec2& chance) const {
        const double along = 1 - chance.x * widest_;
        const Vec3 side = glm::normalize(glm::cross(aim, Vec3(0.48, 0.6, 0.64)) + Vec3(1e-12, 0, 0));
        const Vec3 out =
            side * std::cos(2 * pi * chance.y) + glm::cross(aim, side) * std::sin(2 * pi * chance.y);
        return aim * along + out * std::sqrt(std::max(1 - along * along, 0.0));
    }

    void add_born(const Leg& leg, Seconds birth, std::uint64_t number) {
        // Steps of the golden ratio, so that any share of a stream is evenly spaced.
        const double rank = static_cast<double>((key_ + number * 0x9e3779b97f4a7c15U) >> 48U) / 65536;
        if (rank >= share_) return;
        const std::uint64_t key = key_ + 4 * number;
        const glm::dvec4 chance = four_chances(key); // the last three are its lifetime, size and phase
        const Seconds age = snapshot_.time - birth;
        const double life = age / (style_.lifetime * (1 - 0.4 * chance.y));
        if (life >= 1) return;

        const glm::dvec4 launch = four_chances(key + 1);
        const glm::dvec4 spot = four_chances(key + 2);
        const double done =
            std::clamp((birth - leg.from.time) / std::max(leg.to.time - leg.from.time, 1e-9), 0.0, 1.0);
        const Vec3 aim = glm::normalize(glm::mix(leg.from.aim, leg.to.aim, done) + Vec3(0, 1e-12, 0));
        const Vec3 velocity =
            thrown_way(aim, launch) * (style_.speed * glm::mix(style_.slowest, 1.0, launch.z));
        const Vec2 offset =
            Vec2(std::cos(2 * pi * spot.x), std::sin(2 * pi * spot.x)) * (style_.area * std::sqrt(spot.y));
        const Metres farthest = particle_laps * snapshot_.surface.lap();
        const auto travel = [&](Seconds time) {
            const DraggedFlight flight(style_.drag, time);
            const double grown = time / style_.lifetime;
            const Vec2 drift =
                eddy(4 * grown + time / 2, {spot.z, spot.w}) * grown - offset * (style_.taper * grown);
            return velocity * flight.coast + style_.wind * time +
                   with_height(drift, -style_.gravity * flight.drop);
        };
        const Vec3 gone = travel(age);
        if (glm::length(horizontal(gone)) + glm::length(offset) > farthest) return;

        const Frame start =
            Frame::exp(k_, leg.step * done).turned(leg.twist * done) * Frame::exp(k_, offset / scale_);
        const auto reached = [&](const Vec3& step) {
            return glm::dvec4(start.matrix() * point_after(horizontal(step)), leg.rise * done + step.y);
        };
        const glm::dvec4 head = reached(gone);
        const Metres radius = glm::mix(style_.size, style_.end_size, life) * (0.5 - 0.17 * chance.z);
        const Metres clearance = floor_.clearance(head, 2 * radius);
        // What has flown into a hill must not come out of its other side.
        for (int check = 1; floor_.is_hilly() && style_.gravity > 0 && check * style_.lifetime < 6 * age;
             ++check) {
            if (floor_.clearance(reached(travel(check * style_.lifetime / 6)), 0) < 0) return;
        }
        const double opacity = style_.opacity * smooth_onset(life / style_.fade_in) *
                               smooth_onset((1 - life) / style_.fade_out) *
                               smooth_onset(2 + 2 * clearance / std::max(radius, 1e-9));
        if (opacity <= 0) return;
        const glm::dvec4 tail =
            style_.shutter > 0 ? reached(travel(std::max(age - style_.shutter, 0.0))) : head;
        const double shade = style_.glow > 0 ? 1 : 1 - 0.2 * style_.raggedness * launch.w;
        out_.push_back({head, tail, radius, clearance,
                        glm::vec4(glm::mix(young_, old_, life) * shade, opacity), static_cast<float>(rank),
                        static_cast<float>(8 * chance.w + 0.6 * life)});
    }

    void add_drop(Metres height, double speed, const glm::dvec4& chance, const glm::dvec4& spot) {
        constexpr Seconds splash_time = 0.12;
        const Metres splash_depth = style_.splashes ? speed * splash_time : 0;
        if (floor_.buries(height + splash_depth)) return;
        // Patches overlap a little, since they do not tile exactly.
        Vec2 offset = (Vec2(spot) - 0.5) * (1.25 * cloud_.patch_width);
        // What lies past a seam belongs to the patches of its other side.
        if (is_cut_ && domain_.sine_outside(cloud_.anchor.frame.matrix() * point_after(offset)) > 0) return;
        if (style_.sway > 0) offset += eddy(snapshot_.time, {spot.z, spot.w});
        Mote mote{{point_after(offset), height},
                  {},
                  style_.size * (0.5 - 0.25 * chance.w),
                  0,
                  glm::vec4(young_,
                            style_.opacity * smooth_onset(2.5 * (1 - std::abs(height) / cloud_.heights.max))),
                  static_cast<float>(chance.x),
                  0};
        mote.clearance = floor_.clearance(mote.head, splash_depth + mote.radius);
        if (mote.clearance <= -splash_depth) return;
        mote.tail = mote.head + glm::dvec4(0, 0, 0, speed * style_.shutter);
        if (mote.clearance < 0) {
            const double spent = -mote.clearance / splash_depth;
            mote.head.w -= mote.clearance;
            mote.tail = mote.head;
            mote.radius = style_.size * (2 + 7 * spent);
            mote.clearance = mote.radius / 2;
            mote.color.a *= static_cast<float>(1 - spent);
        }
        out_.push_back(mote);
    }

    const Snapshot& snapshot_;
    const ParticleCloud& cloud_;
    const Plume& plume_;
    const ParticleStyle& style_;
    Curvature k_;
    Metres scale_;
    MoteFloor floor_;
    Vec3 young_; ///< These two are colours.
    Vec3 old_;
    std::uint64_t key_;
    double share_;
    std::vector<Mote>& out_;
    const Domain& domain_ = domain_of(snapshot_.surface);
    bool is_cut_ = domain_.distance_outside(cloud_.anchor.frame.position()) > -cloud_.radius / scale_;
    double widest_ = 1 - std::cos(radians(style_.spread));
};

} // namespace

void add_motes(const Snapshot& snapshot, const ParticleCloud& cloud, double share, std::vector<Mote>& out) {
    MoteMaker maker(snapshot, cloud, share, out);
    cloud.style.is_weather ? maker.add_weather() : maker.add_thrown();
}

} // namespace antipode
