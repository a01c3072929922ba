#include "spacewar/match.hpp"

#include "arcade/arenas.hpp"
#include "mechanics/bar.hpp"
#include "mechanics/collisions.hpp"
#include "mechanics/forces.hpp"
#include "mechanics/layout.hpp"
#include "mechanics/walls.hpp"

#include <utility>

namespace demos::spacewar {
namespace {

constexpr double acceleration = 10 * thrust_increment;
constexpr double thrust_limit = 120; // metres a second, past which thrust only steers
constexpr double burn_rate = 0.12;   // mass a second
constexpr double refill_rate = 0.02;
constexpr double first_rock_mass = 2;
constexpr double least_rock_mass = 0.45;

bool is_shot_of(const Body& body, std::size_t seat) {
    return body.kind == Kind::shot && body.seat == seat;
}

/// The first two are opposite each other. On a sphere they are antipodes, and clear of the rim of a
/// hemisphere.
Place start_of(const Surface& space, std::size_t seat) {
    constexpr std::array<Degrees, seat_count> bearings{245, 65, 335};
    const double shift = is_whole_sphere(space) ? 0.05 : 0;
    const Metres out = space.lap() * (0.25 + (seat == 1 ? shift : -shift));
    return space.go(space.geometry().origin().turned(bearings.at(seat)), {0, 0, out}).turned(120);
}

} // namespace

std::vector<Surface> spaces() {
    return arenas_with_walled(1);
}

Match::Match(const Surface& space, const Options& chosen, std::uint64_t seed)
    : options(chosen), field(space), dice_(seed) {
    follow_options();
}

const Body* Match::saucer(std::size_t seat) const {
    const auto found = std::ranges::find_if(
        field.bodies, [&](const Body& body) { return body.kind == Kind::saucer && body.seat == seat; });
    return found == field.bodies.end() ? nullptr : &*found;
}

Body* Match::saucer(std::size_t seat) {
    return const_cast<Body*>(std::as_const(*this).saucer(seat));
}

std::size_t Match::shots_out(std::size_t seat) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(field.bodies, [&](const Body& body) { return is_shot_of(body, seat); }));
}

std::optional<std::size_t> Match::winner() const {
    const Seat* const best = std::to_address(std::ranges::max_element(seats, {}, &Seat::score));
    if (options.endless || best->score < winning_score ||
        std::ranges::count(seats, best->score, &Seat::score) > 1) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(best - seats.data());
}

void Match::step(const std::array<Controls, seat_count>& controls, Seconds duration) {
    const bool fills_tanks = !std::exchange(has_fuel_, options.fuel) && options.fuel;
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        Body* const flown = saucer(seat);
        if (flown == nullptr) continue;
        if (fills_tanks) flown->fuel = full_tank;
        steer(*flown, controls.at(seat), duration);
        const Place here = flown->puck.place;
        if (controls.at(seat).detonate) {
            detonate(seat, [&](const Body& shot) { return field.surface.distance(here, shot.puck.place); });
        }
        if (controls.at(seat).fire) fire(seat);
    }
    field.step(options.laws, duration);
    time += duration;
    for (const Absorption& absorption : std::exchange(field.absorptions, {})) judge(absorption);
    follow_options();
}

void Match::steer(Body& saucer, const Controls& controls, Seconds duration) {
    Seat& seat = seats.at(saucer.seat);
    if (std::exchange(saucer.is_jolted, false)) seat.turning.suspend();
    saucer.spin = seat.turning.steer(controls, saucer.spin);

    seat.thrust = controls.thrust;
    const double effort = std::abs(seat.thrust.x) + std::abs(seat.thrust.y);
    if (options.fuel) {
        const double tank = saucer.fuel + refill_rate * duration;
        const double wanted = burn_rate * effort * duration;
        if (wanted > tank) seat.thrust *= tank / wanted;
        saucer.fuel = std::clamp(tank - wanted, 0.0, full_tank);
    } else {
        saucer.fuel = 0;
    }
    Vec2& velocity = saucer.puck.velocity;
    const double fastest = std::max(glm::length(velocity), thrust_limit);
    velocity += acceleration * duration * saucer.mass / (saucer.mass + saucer.fuel) * seat.thrust;
    velocity /= std::max(glm::length(velocity) / fastest, 1.0);
}

void Match::fire(std::size_t seat) {
    if (shots_out(seat) == most_shots) {
        detonate(seat, [](const Body& shot) { return static_cast<double>(shot.id); });
    }
    field.add(fired_from(field.surface.geometry(), *saucer(seat), shot_mass, muzzle_speed));
    muzzles.push_back(saucer(seat)->puck.place);
    if (!winner()) ++seats.at(seat).statistics.shots;
}

/// The shot that ranks least.
void Match::detonate(std::size_t seat, const std::function<double(const Body&)>& rank) {
    if (shots_out(seat) == 0) return;
    const auto chosen = std::ranges::min_element(field.bodies, {}, [&](const Body& body) {
        return is_shot_of(body, seat) ? rank(body) : std::numeric_limits<double>::infinity();
    });
    blown_up.push_back(*chosen);
    field.bodies.erase(chosen);
}

std::optional<Body> Match::take(std::uint64_t id) {
    const auto found = std::ranges::find(field.bodies, id, &Body::id);
    if (found == field.bodies.end()) return std::nullopt;
    const Body body = *found;
    field.bodies.erase(found);
    return body;
}

void Match::judge(const Absorption& absorption) {
    const auto& [eater, eaten] = absorption;
    blown_up.push_back(eaten);
    if (eaten.kind == Kind::bar || eaten.kind == Kind::ball) restocks_at_ = time + 2 * return_time;
    if (eaten.kind == Kind::saucer) {
        ++seats.at(eaten.seat).statistics.losses_to_hole;
        lose(eaten, std::nullopt);
    }
    if (eater.kind == Kind::saucer && !winner()) {
        Statistics& shooter = seats.at(eaten.seat).statistics;
        ++(eaten.seat == eater.seat ? shooter.hits_on_self : shooter.hits);
    }
    const bool bursts =
        eater.kind == Kind::rock || (eater.kind == Kind::saucer && eater.mass > greatest_mass);
    const std::optional<Body> body = bursts ? take(eater.id) : std::nullopt;
    if (!body) return;
    blown_up.push_back(*body);
    if (body->kind == Kind::rock) {
        split(*body);
    } else {
        lose(*body, eaten.seat == eater.seat ? std::nullopt : std::optional(eaten.seat));
    }
}

/// With no victor, everybody else scores.
void Match::lose(const Body& saucer, std::optional<std::size_t> victor) {
    ++seats.at(saucer.seat).statistics.losses;
    seats.at(saucer.seat).returns_at = time + return_time;
    if (winner()) return;
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        const bool is_rival = seat != saucer.seat && options.drivers.at(seat) != Driver::nobody;
        if (is_rival && victor.value_or(seat) == seat) ++seats.at(seat).score;
    }
}

void Match::split(const Body& rock) {
    if (rock.mass / 2 < least_rock_mass) return;
    for (const Body& half : halves_of(field.surface, rock, dice_.direction(), 4)) field.add(half);
}

bool Match::is_wanted(const Body& body) const {
    switch (body.kind) {
    case Kind::saucer:
    case Kind::shot: break;
    case Kind::rock: return options.rocks;
    case Kind::ball: return options.balls;
    case Kind::bar: return options.bar;
    case Kind::hole: return options.laws.gravity != Gravity::off;
    case Kind::pocket: return options.pockets;
    }
    return options.drivers.at(body.seat) != Driver::nobody;
}

bool Match::lacks(Kind kind) const {
    return std::ranges::count(field.bodies, kind, &Body::kind) == 0;
}

/// Brings in what the options call for, and takes out what they do not.
void Match::follow_options() {
    std::erase_if(field.bodies, [&](const Body& body) { return !is_wanted(body); });
    if (options.pockets && lacks(Kind::pocket)) {
        for (const Body& pocket : pockets_on(field.surface)) field.add(pocket);
    }
    if (options.laws.gravity != Gravity::off && field.hole() == nullptr) {
        Body hole = new_hole(field.surface.geometry());
        hole.puck.place = clear_place_near(hole.puck.place);
        field.add(hole);
    }
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        if (options.drivers.at(seat) == Driver::nobody || saucer(seat) != nullptr ||
            time < seats.at(seat).returns_at) {
            continue;
        }
        field.add({.puck = {clear_place_near(start_of(field.surface, seat)), {}, radius_per_mass},
                   .fuel = options.fuel ? full_tank : 0,
                   .seat = seat});
    }
    stock_field();
}

/// With what there is to shoot at and to kick about.
void Match::stock_field() {
    const Surface& space = field.surface;
    if (options.bar && lacks(Kind::bar) && time >= restocks_at_) {
        Body bar = new_bar(space.place(XY{.x = -6, .y = 10, .heading = 25}));
        bar.puck.place = clear_place_near(bar.puck.place, bar.half_length - 4);
        field.add(bar);
    }
    if (options.balls && lacks(Kind::ball) && time >= restocks_at_) {
        const Place centre = clear_place_near(space.place(XY{.x = 14, .y = -14, .heading = 120}), 3);
        using enum Suit;
        for (const Body& ball : rack_at(space, centre, {white, red, yellow, yellow, black, red})) {
            field.add(ball);
        }
    }
    if (!options.rocks || !lacks(Kind::rock)) return;
    for (const Vec2& at : {Vec2(30, -28), Vec2(-34, 20), Vec2(4, 38)}) {
        const Place place = clear_place_near(field.surface.place(XY{at.x, at.y}));
        field.add({.kind = Kind::rock,
                   .puck = {place, 6.0 * dice_.direction(), radius_per_mass * first_rock_mass},
                   .mass = first_rock_mass,
                   .spin = dice_.between(-0.5, 0.5)});
    }
}

Place Match::clear_place_near(const Place& wanted, Metres room) {
    const Surface& space = field.surface;
    const auto is_clear = [&](const Place& place) {
        const auto is_far = [&](const Body& body) {
            return body.kind == Kind::shot ||
                   space.distance(place, body.puck.place) > 14 + room + body.half_length / 2;
        };
        const auto is_inside = [&](const Wall& wall) { return approach_to(wall, {place}).gap > room + 6; };
        return std::ranges::all_of(space.definition().walls, is_inside) &&
               std::ranges::all_of(field.bodies, is_far);
    };
    for (int out = 0; out < 50; ++out) {
        const Place place = space.go(wanted, with_height(static_cast<double>(out) * dice_.direction(), 0));
        if (is_clear(place)) return place;
    }
    return wanted; // whatever is there is pushed aside
}

void Match::reset_player(std::size_t seat) {
    std::erase_if(field.bodies, [&](const Body& body) {
        return body.seat == seat && (body.kind == Kind::saucer || body.kind == Kind::shot);
    });
    seats.at(seat).returns_at = 0;
    follow_options();
}

void Match::reset_board() {
    field.bodies.clear();
    for (Seat& seat : seats) seat.returns_at = 0;
    restocks_at_ = 0;
    follow_options();
}

void Match::restore_positions() {
    if (saved_) field.bodies = *saved_;
    follow_options();
}

} // namespace demos::spacewar
