#include "billiards/scene.hpp"

#include "arcade/aim.hpp"
#include "arcade/arenas.hpp"
#include "arcade/art.hpp"
#include "billiards/rails.hpp"
#include "common/sounds.hpp"
#include "mechanics/looks.hpp"

#include <utility>

namespace demos::billiards {
namespace {

constexpr Seconds sinking_time = 0.4;
constexpr Seconds wake_life = 1.5;
constexpr Color warning_color = rgb(0xff8ad8);

/// From its tip to its butt.
std::array<Rod, 3> cue_behind(const Surface& table, const Body& white, const Shot& shot) {
    const Place origin =
        table.go(white.puck.place.turned(degrees(shot.aim)), {shot.tip.x * ball_radius, 0, 0});
    const auto part = [&](Range span, Metres radius, Color color) {
        const Metres back = ball_radius + 1 + 6 * shot.power + (span.min + span.max) / 2;
        return Rod{{table.go(origin, {0, 0, -back}), {}, radius}, (span.max - span.min) / 2, color};
    };
    return {part({0, 1}, 0.42, rgb(0x7fb4ff)), part({1, 17}, 0.5, rgb(0xffdfa0)),
            part({17, 28}, 0.66, rgb(0x8a4420))};
}

} // namespace

Scene::Scene(const Surface& table)
    : match(table), shot{.power = 1}, viewer_{upright(table, match.white()->puck.place)} {}

double Scene::handedness() const {
    return match.white() != nullptr && match.white()->puck.place.frame.is_mirrored() ? -1 : 1;
}

void Scene::step(Seconds duration) {
    const bool was_rolling = match.phase == Phase::rolling;
    match.step(duration);
    time_ += duration;
    listen();
    for (Sinking& sinking : sinking_) sinking.age += duration;
    std::erase_if(sinking_, [](const Sinking& sinking) { return sinking.age > sinking_time; });
    for (const Absorption& absorption : match.field.absorptions) sinking_.push_back({absorption});
    wake_.forget_before(time_ - wake_life);
    follow_white(duration);
    if (was_rolling && match.phase < Phase::rolling) line_up();
}

void Scene::listen() {
    if (std::exchange(shots_heard_, match.shots) != match.shots) {
        din.add(sounds::clack(), viewer_.place, 0.4 + 0.6 * shot.power, 0.55);
    }
    // A break has hundreds in a step, and the loudest stands for them.
    const std::vector<Impact>& impacts = match.field.impacts;
    if (const auto loudest = std::ranges::max_element(impacts, {}, &Impact::impulse);
        loudest != impacts.end()) {
        din.add(loudest->second ? sounds::clack() : sounds::knock(), loudest->first.puck.place,
                std::min(std::sqrt(loudest->impulse / 40), 1.0));
    }
    for (const Absorption& absorption : match.field.absorptions) {
        din.add(sounds::knock(), absorption.eater.puck.place, 1, 0.55);
    }
}

void Scene::follow_white(Seconds duration) {
    const Surface& table = match.field.surface;
    const Body* const white = match.white();
    const bool follows = white != nullptr && !holds_view;
    viewer_.velocity = follows ? 4.0 * way_to(table, viewer_.place, white->puck.place) : Vec2(0);
    coast(table, viewer_, duration);
    if (!follows) return;
    if (match.phase == Phase::rolling) {
        wake_.extend(table, white->puck.place, time_);
        return;
    }
    const auto goal = [&] {
        return (viewer_.place.inverse() *
                table.nearest_copy(viewer_.place, upright(table, white->puck.place)))
            .frame;
    };
    if (goal().is_mirrored()) {
        viewer_.place.frame = viewer_.place.frame.mirrored();
        viewer_.velocity.x *= -1;
    }
    turn(viewer_, std::min(4 * duration, 1.0) * goal().twist());
}

void Scene::line_up() {
    const Surface& table = match.field.surface;
    const Place& white = match.white()->puck.place;
    const auto remoteness = [&](const Body& body) {
        const bool is_target = body.kind == Kind::ball && body.suit == match.target();
        return is_target ? table.distance(white, body.puck.place) : std::numeric_limits<double>::infinity();
    };
    shot = {bearing_of(way_to(table, white, std::ranges::min(match.field.bodies, {}, remoteness).puck.place)),
            0.5};
}

void Scene::update_guide(bool wanted) {
    if (!wanted || match.phase != Phase::aiming) {
        guide_.reset();
    } else if (!guide_ || guided_ != shot) {
        guide_ = foresee(match, guided_ = shot);
    }
}

void Scene::sketch_guide(Sketch& sketch) const {
    const Color white = color_of(Suit::white);
    draw_trail(sketch, guide_->white, {white, 0.9, 2.2});
    const auto warn_at = [&](const Place& place) {
        sketch.sprite(place, 3.5 * ball_radius, art::halo(), {warning_color});
        for (const Radians arm : {1, 3, 5, 7}) {
            sketch.line(place, ball_radius * toward(arm * pi / 4), {white, 1, 2.2});
        }
    };
    if (guide_->end) sketch.circle(*guide_->end, ball_radius, {white, 0.55, 1.6});
    if (guide_->end && (guide_->is_pocketed || !guide_->hit)) warn_at(*guide_->end);
    if (!guide_->hit) return;
    draw_trail(sketch, guide_->hit->struck, {color_of(guide_->hit->suit), 1, 2.8});
    sketch.circle(guide_->hit->white, ball_radius, {white, 1, 2.2});
    if (!match.may_hit_first(guide_->hit->suit)) warn_at(guide_->hit->white);
}

Sketch Scene::sketch(Seconds ahead) const {
    const Surface& table = match.field.surface;
    Sketch sketch(table);
    draw_trail(sketch, wake_, {color_of(Suit::white), 0.35, 3}, time_, wake_life);
    if (guide_) sketch_guide(sketch);
    if (match.phase == Phase::placing) {
        sketch.sprite(match.white()->puck.place, ball_radius * (2 + 0.25 * std::sin(6 * time_)), art::ring());
    }
    for (const Body& body : match.field.bodies) {
        if (body.kind == Kind::pocket) sketch_pocket(sketch, body, pocket_rim);
    }
    for (const auto& [absorption, age] : sinking_) {
        Body ball = absorption.eaten;
        const Vec2 way = way_to(table, ball.puck.place, absorption.eater.puck.place);
        ball.puck.place =
            table.go(ball.puck.place, with_height(std::min(2 * age / sinking_time, 1.0) * way, 0));
        ball.puck.radius *= 1 - 0.9 * std::pow(age / sinking_time, 2);
        sketch_ball(sketch, ball, 0);
    }
    for (const Body& body : match.field.bodies) {
        if (body.kind == Kind::ball) sketch_ball(sketch, body, ahead);
    }
    if (match.phase == Phase::aiming) {
        for (const Rod& rod : cue_behind(table, *match.white(), shot)) sketch_rod(sketch, rod);
    }
    return sketch;
}

void Scene::embed_in(World& world) const {
    const Surface& table = match.field.surface;
    std::vector<Token> tokens;
    tokens.reserve(match.field.bodies.size());
    for (const Body& body : match.field.bodies) tokens.push_back(token_of(body, {}));
    if (match.phase == Phase::aiming) {
        for (const Rod& rod : cue_behind(table, *match.white(), shot)) tokens.push_back(token_of(rod));
    }
    embed(world, tokens);
    if (!guide_) return;
    const auto lay = [&](const Trail& trail, Suit suit) {
        for (const Trail::Piece& piece : trail.pieces()) {
            world.draw_line({piece.from, piece.step, color_of(suit), 0.5});
        }
    };
    lay(guide_->white, Suit::white);
    if (guide_->hit) lay(guide_->hit->struck, guide_->hit->suit);
}

} // namespace demos::billiards
