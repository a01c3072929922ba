#include "arcade/effects.hpp"

#include "arcade/aim.hpp"
#include "arcade/art.hpp"
#include "common/sounds.hpp"

namespace demos {
namespace {

constexpr Seconds explosion_life = 0.9;

} // namespace

void draw_stars(Sketch& sketch) {
    const Surface& surface = sketch.surface();
    Dice dice(7);
    Place place = surface.geometry().origin();
    for (int star = 0; star < 60; ++star) {
        const Place next =
            surface.go(place, with_height(0.37 * surface.lap() * dice.direction(), 0)); // spreads them evenly
        const double brightness = dice.between(0, 1);
        if (!surface.has_ground_at(next)) continue;
        place = next;
        sketch.dot(place, 0.16 + 0.16 * brightness, {rgb(0xbcd0ff), 0.3 + 0.4 * brightness});
    }
}

void Explosions::step(std::vector<Burst>& bursts, Seconds duration) {
    for (Explosion& explosion : explosions_) explosion.age += duration;
    std::erase_if(explosions_, [](const Explosion& explosion) { return explosion.age > explosion_life; });
    for (const Burst& burst : bursts) explosions_.push_back({burst, ++count_});
    bursts.clear();
}

void Explosions::draw(Sketch& sketch, Seconds ahead) const {
    for (const auto& [burst, seed, age] : explosions_) {
        const double left = std::max(1 - (age + ahead) / explosion_life, 0.0);
        const Metres spread = burst.size * (0.4 + 1.8 * (1 - left * left * left));
        Dice dice(seed);
        for (int spark = 0; spark < 8 + static_cast<int>(2 * burst.size); ++spark) {
            const Vec2 direction = dice.direction();
            sketch.dot(
                sketch.surface().go(burst.place, with_height(spread * dice.between(0.3, 1.3) * direction, 0)),
                0.15 + 0.25 * left, {spark % 3 == 0 ? rgb(0xffe9a8) : burst.color, left});
        }
        if (left > 0.4) {
            sketch.sprite(burst.place, std::min(0.8 * spread, sketch.surface().lap() / 6), art::ring(),
                          {burst.color, left - 0.4});
        }
    }
}

void Din::hear(const Surface& surface, const Place& viewer, const std::vector<Burst>& bursts,
               const std::vector<Place>& muzzles) {
    const auto add = [&](const Sound& sound, const Place& place, double pitch) {
        // It comes from a little below, so that what is close is in both ears.
        cues_.push_back({.sound = sound,
                         .offset = surface.displacement(viewer, place) - Vec3(0, 8, 0),
                         .pitch = pitch,
                         .reach = 25});
    };
    for (const Burst& burst : bursts) {
        add(sounds::boom(), burst.place, std::clamp(2.2 / std::sqrt(burst.size), 0.6, 2.0));
    }
    for (const Place& muzzle : muzzles) add(sounds::zap(), muzzle, 1);
}

void Din::run_engine(bool is_thrusting, Seconds duration) {
    until_puff_ -= duration;
    if (!is_thrusting || until_puff_ > 0) return;
    cues_.push_back({sounds::puff()});
    until_puff_ = 0.1;
}

void Din::pass_to(Game& game, bool audible) {
    if (audible) game.cues.insert(game.cues.end(), cues_.begin(), cues_.end());
    cues_.clear();
}

void Trail::extend(const Surface& surface, const Place& place, Seconds now) {
    constexpr Range piece_length{1.2, 5};
    const Vec2 step = way_to(surface, end_.value_or(place), place);
    if (end_ && glm::length(step) < piece_length.min) return;
    if (piece_length.contains(glm::length(step))) pieces_.push_back({*end_, step, now});
    end_ = place;
}

void Trail::forget_before(Seconds time) {
    while (!pieces_.empty() && pieces_.front().time < time) pieces_.pop_front();
}

void Trail::draw(Sketch& sketch, const Ink& ink, Seconds now, Seconds life) const {
    for (const auto& [from, step, time] : pieces_) {
        sketch.line(from, step,
                    {ink.color, ink.opacity * std::clamp(1 - (now - time) / life, 0.0, 1.0), ink.width});
    }
}

} // namespace demos
