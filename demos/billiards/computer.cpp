#include "billiards/computer.hpp"

#include "arcade/aim.hpp"

#include <iterator>

namespace demos::billiards {
namespace {

constexpr double worth_of_a_pot = 100;
constexpr std::size_t most_pots_tried = 8;
constexpr int steps_in_a_thought = 60;

struct Pot {
    Plan plan;
    double ease;
};

/// The speed that takes a ball, struck at its centre, this far and leaves it rolling at `arrival`.
double speed_to_cover(Metres distance, double arrival) {
    double rolling = arrival;
    for (int pass = 0; pass < 3; ++pass) {
        rolling = std::sqrt(arrival * arrival + 2 * Cloth().on_a_roll((rolling + arrival) / 2) * distance);
    }
    return 7.0 / 5 * rolling;
}

/// Sends the white to where it will touch the ball on the side away from the pocket.
std::optional<Pot> pot_of(const Match& match, const Body& ball, const Body& pocket) {
    const Surface& table = match.field.surface;
    const Vec2 to_pocket = way_to(table, ball.puck.place, pocket.puck.place);
    const Vec2 line = glm::normalize(to_pocket);
    const auto behind = [&](Metres distance) {
        return table.go(ball.puck.place, with_height(-distance * line, 0));
    };
    const Place contact = behind(2 * ball_radius);
    const bool places = match.phase == Phase::placing && match.has_room_at(behind(16));
    const Place white = places ? behind(16) : match.white()->puck.place;
    const Vec2 way = way_to(table, white, contact);
    const double cut =
        -glm::dot(toward(bearing_of(way_to(table, contact, white))), line); // the angle's cosine
    if (cut < 0.25 || !match.has_room_at(behind(2.001 * ball_radius))) return std::nullopt;

    const double speed = speed_to_cover(glm::length(way), speed_to_cover(glm::length(to_pocket), 12) / cut);
    const double draw = cut > 0.95 ? -0.35 : 0; // or the white would follow it in
    return Pot{{white, {bearing_of(way), Shot::power_for(speed), {0, draw}}},
               cut / ((glm::length(way) + 10) * (glm::length(to_pocket) + 10))};
}

/// Of how a shot has ended, to the player who took it.
double worth_of(const Match& after, std::size_t player) {
    if (after.phase == Phase::over) {
        return after.player == player ? 10 * worth_of_a_pot : -10 * worth_of_a_pot;
    }
    if (after.outcome.foul != Foul::none) return -worth_of_a_pot;
    const double gifts =
        static_cast<double>(std::ranges::count(after.outcome.pocketed, Match::suit_of(1 - player)));
    return (after.player == player ? worth_of_a_pot : 0) - 10 * gifts;
}

} // namespace

void Computer::list_plans(const Match& match) {
    const Place& white = match.white()->puck.place;
    std::vector<Pot> pots;
    std::vector<Plan> hits;
    for (const Body& ball : match.field.bodies) {
        if (ball.kind != Kind::ball || ball.suit != match.target()) continue;
        for (const Body& pocket : match.field.bodies) {
            const std::optional<Pot> pot =
                pocket.kind == Kind::pocket ? pot_of(match, ball, pocket) : std::nullopt;
            if (pot) pots.push_back(*pot);
        }
        const Vec2 way = way_to(match.field.surface, white, ball.puck.place);
        const Radians glance = dice_.between(-0.5, 0.5) * ball_radius / glm::length(way);
        hits.push_back(
            {white, {bearing_of(way) + glance, Shot::power_for(speed_to_cover(glm::length(way), 35))}});
    }
    std::ranges::stable_sort(pots, std::greater(), &Pot::ease);
    pots.resize(std::min(pots.size(), most_pots_tried));
    while (hits.size() < 10) {
        hits.push_back({white, {dice_.between(-pi, pi), 0.6}}); // for when all are hidden
    }

    untried_.assign(hits.rbegin(), hits.rend());
    std::ranges::transform(pots.rbegin(), pots.rend(), std::back_inserter(untried_), &Pot::plan);
}

Plan Computer::decide() {
    constexpr std::array<Degrees, 3> shakes{2.2, 0.8, 0.1};
    Plan plan = best_->second;
    plan.shot.aim += radians(shakes.at(static_cast<std::size_t>(skill_))) * dice_.between(-1, 1);
    best_.reset();
    untried_.clear();
    return plan;
}

std::optional<Plan> Computer::think(const Match& match) {
    if (match.is_break()) return Plan{match.white()->puck.place, {dice_.between(-0.02, 0.02), 1}};
    if (untried_.empty()) list_plans(match);
    if (!trial_) carry_out(trial_.emplace(match), untried_.back());
    for (int step = 0; step < steps_in_a_thought && trial_->phase == Phase::rolling; ++step) {
        trial_->step(World::step_duration);
    }
    if (trial_->phase == Phase::rolling) return std::nullopt;

    const double worth = worth_of(*trial_, match.player);
    if (!best_ || worth > best_->first) best_ = {worth, untried_.back()};
    untried_.pop_back();
    trial_.reset();
    if (worth < worth_of_a_pot && !untried_.empty()) return std::nullopt;
    return decide();
}

void carry_out(Match& match, const Plan& plan) {
    match.place_white(plan.white);
    match.finish_placing();
    match.shoot(plan.shot);
}

} // namespace demos::billiards
