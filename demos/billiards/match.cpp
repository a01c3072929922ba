#include "billiards/match.hpp"

#include "arcade/arenas.hpp"
#include "mechanics/layout.hpp"
#include "mechanics/walls.hpp"

#include <glm/common.hpp>

namespace demos::billiards {
namespace {

/// The white starts on the left, and the rack on the right. Both face right.
Place spot_on(const Surface& table, double side) {
    const std::optional<Vec2> corner = corner_of(table);
    return table.place(XY{.x = side * (corner ? 0.53 * corner->x : 16), .heading = 90});
}

template <class Bodies>
auto* white_among(Bodies& bodies) {
    const auto found = std::ranges::find_if(
        bodies, [](const Body& body) { return body.kind == Kind::ball && body.suit == Suit::white; });
    return found == bodies.end() ? nullptr : &*found;
}

} // namespace

std::vector<Surface> tables() {
    return arenas_with_walled(2);
}

Match::Match(const Surface& table) : field(table) {
    for (const Body& pocket : pockets_on(table)) field.add(pocket);
    constexpr Suit red = Suit::red;
    constexpr Suit yellow = Suit::yellow;
    const std::vector order{red,    yellow, red, red,    Suit::black, yellow, yellow, red,
                            yellow, red,    red, yellow, yellow,      red,    yellow};
    for (const Body& ball : rack_at(table, spot_on(table, 1), order)) field.add(ball);
    field.add(new_ball(spot_on(table, -1), Suit::white));
}

const Body* Match::white() const {
    return white_among(field.bodies);
}

int Match::left(Suit suit) const {
    return static_cast<int>(std::ranges::count_if(
        field.bodies, [&](const Body& body) { return body.kind == Kind::ball && body.suit == suit; }));
}

bool Match::has_room_for(Suit suit, const Place& place) const {
    const Surface& table = field.surface;
    const auto is_clear = [&](const Body& body) {
        return (body.kind == Kind::ball && body.suit == suit) ||
               table.distance(place, body.puck.place) > body.puck.radius + ball_radius;
    };
    const auto is_inside = [&](const Wall& wall) { return approach_to(wall, {place}).gap > ball_radius; };
    return std::ranges::all_of(field.bodies, is_clear) &&
           std::ranges::all_of(table.definition().walls, is_inside);
}

bool Match::place_white(const Place& place) {
    if (phase != Phase::placing || !has_room_at(place)) return false;
    white_among(field.bodies)->puck.place = field.surface.wrap(place);
    return true;
}

void Match::finish_placing() {
    if (phase == Phase::placing) phase = Phase::aiming;
}

void Match::shoot(const Shot& shot) {
    if (phase != Phase::aiming) return;
    strike(*white_among(field.bodies), toward(shot.aim), shot.speed(), shot.tip);
    target_of_shot_ = target_now();
    outcome = {};
    phase = Phase::rolling;
    ++shots;
}

void Match::step(Seconds duration) {
    field.absorptions.clear();
    field.impacts.clear();
    if (phase != Phase::rolling) return;
    field.step({}, duration);
    for (const auto& [first, second, impulse] : field.impacts) {
        // Until then only the white has moved.
        if (second && !outcome.first_hit) {
            outcome.first_hit = first.suit == Suit::white ? second->suit : first.suit;
        }
    }
    for (const Absorption& absorption : field.absorptions) outcome.pocketed.push_back(absorption.eaten.suit);
    if (std::ranges::all_of(field.bodies, &Body::is_still)) judge();
}

Foul Match::foul() const {
    if (outcome.has_pocketed(Suit::white)) return Foul::white_pocketed;
    if (!outcome.first_hit) return Foul::nothing_hit;
    return may_hit_first(*outcome.first_hit) ? Foul::none : Foul::wrong_ball;
}

void Match::judge() {
    for (Body& body : field.bodies) body.spin = 0;
    outcome.foul = foul();
    const bool is_fair = outcome.foul == Foul::none;
    if (outcome.has_pocketed(Suit::black) && !is_break()) {
        if (!is_fair || target_of_shot_ != Suit::black) player = 1 - player;
        phase = Phase::over;
        return;
    }
    const auto put_back = [&](Suit suit, double side) {
        field.add(new_ball(room_near(suit, spot_on(field.surface, side)), suit));
    };
    if (outcome.has_pocketed(Suit::black)) put_back(Suit::black, 1);
    if (outcome.has_pocketed(Suit::white)) put_back(Suit::white, -1);
    if (!is_fair || !outcome.has_pocketed(suit_of(player))) player = 1 - player;
    phase = is_fair ? Phase::aiming : Phase::placing;
}

/// On a spiral, which is sure to find room: the balls cover a small part of a table.
Place Match::room_near(Suit suit, const Place& wanted) const {
    const Surface& table = field.surface;
    Place start = wanted;
    if (const std::optional<Vec2> corner = corner_of(table)) {
        const Vec2 inside =
            glm::clamp(Vec2(wanted.frame.position()), ball_radius - *corner, *corner - ball_radius);
        start = table.place(XY{inside.x, inside.y});
    }
    for (int turn = 0;; ++turn) {
        const Place place = table.go(start, with_height(0.3 * std::sqrt(turn) * toward(2.4 * turn), 0));
        if (has_room_for(suit, place)) return place;
    }
}

} // namespace demos::billiards
