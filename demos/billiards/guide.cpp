#include "billiards/guide.hpp"

namespace demos::billiards {
namespace {

// More would hide the table, and leave nothing to judge.
constexpr Metres longest_approach = 190;
constexpr Metres longest_sequel = 30;

Trail trail_from(const Surface& table, const Place& start) {
    Trail trail({.shortest = 0.05, .longest = 3});
    trail.extend(table, start);
    return trail;
}

/// Through each of its bounces in the last step. Returns where it is, or where it went into a pocket.
std::optional<Place> follow(Trail& trail, const Field& field, std::uint64_t id) {
    std::optional<Place> last;
    const auto pass = [&](const Body& body) {
        if (body.id == id) trail.extend(field.surface, last.emplace(body.puck.place));
    };
    for (const Impact& impact : field.impacts) {
        pass(impact.first);
        if (impact.second) pass(*impact.second);
    }
    for (const Absorption& absorption : field.absorptions) pass(absorption.eaten);
    std::ranges::for_each(field.bodies, pass);
    return last;
}

} // namespace

Guide foresee(Match match, const Shot& shot) {
    const Field& field = match.field;
    const std::uint64_t white = match.white()->id;
    Guide guide{.white = trail_from(field.surface, match.white()->puck.place)};
    std::uint64_t struck = 0;
    Metres limit = longest_approach;
    const auto follows_white = [&] { return !guide.end && guide.white.length() < limit; };
    const auto follows_struck = [&] {
        return guide.hit && field.find(struck) != nullptr && guide.hit->struck.length() < longest_sequel;
    };
    for (match.shoot(shot); match.phase == Phase::rolling && (follows_white() || follows_struck());) {
        const bool follows_both = follows_struck();
        const std::uint64_t had_struck = struck;
        match.step(World::step_duration);
        const auto impact =
            std::ranges::find_if(field.impacts, [](const Impact& each) { return each.second.has_value(); });
        if (!guide.hit && impact != field.impacts.end()) {
            const bool is_first = impact->first.id == white;
            const Body& ball = is_first ? *impact->second : impact->first;
            struck = ball.id;
            guide.hit = {(is_first ? impact->first : *impact->second).puck.place, ball.suit,
                         trail_from(field.surface, ball.puck.place)};
            limit = guide.white.length() + longest_sequel;
        }
        if (follows_both || struck != had_struck) follow(guide.hit->struck, field, struck);
        if (!follows_white()) continue;
        const std::optional<Place> place = follow(guide.white, field, white);
        guide.is_pocketed = field.find(white) == nullptr;
        if (guide.is_pocketed || field.find(white)->is_still()) guide.end = place;
    }
    return guide;
}

} // namespace demos::billiards
