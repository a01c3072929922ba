#include "arcade/effects.hpp"

#include "arcade/art.hpp"
#include "common/sounds.hpp"

namespace demos {
namespace {

constexpr Seconds explosion_life = 0.9;

constexpr std::array cloud_colors{rgb(0x7a3cf0), rgb(0x1787d8), rgb(0xd83c9c), rgb(0x16a8a8), rgb(0x4a58f5)};

} // namespace

Backdrop::Backdrop(const Surface& surface) {
    Dice dice(7);
    Place place = surface.geometry().origin();
    while (stars_.size() < 150) {
        const Place next =
            surface.go(place, with_height(0.37 * surface.lap() * dice.direction(), 0)); // spreads them evenly
        if (!surface.has_ground_at(next)) continue;
        place = next;
        stars_.push_back({place, std::pow(dice.between(0, 1), 2)});
    }
}

void Backdrop::draw(Sketch& sketch, Seconds time) const {
    constexpr std::array tints{rgb(0xcfdcff), rgb(0xffffff), rgb(0x9fc4ff), rgb(0xffe2b8)};
    for (std::size_t i = 0; i < stars_.size(); ++i) {
        const auto& [place, brightness] = stars_[i];
        const double twinkle = 0.8 + 0.2 * std::sin(static_cast<double>(i) + (1.5 + 2 * brightness) * time);
        sketch.dot(place, 0.15 + 0.2 * brightness,
                   {tints.at(i % tints.size()), twinkle * (0.55 + 0.45 * brightness)});
    }
    // Clouds are washes round a few of the stars, and slowly swell and fade.
    for (std::size_t i = 0; i < 26; ++i) {
        const auto phase = static_cast<double>(i);
        const Metres radius = std::min(30 - 0.6 * phase, sketch.surface().lap() / 4);
        sketch.wash(stars_[5 * i].place, radius,
                    {cloud_colors.at(i % cloud_colors.size()), 0.21 + 0.06 * std::sin(phase + 0.4 * time)});
    }
}

void draw_halo(Sketch& sketch, const Place& place, Metres radius, const Ink& ink) {
    sketch.sprite(place, std::min(1.4 * radius + 4, sketch.surface().lap() / 4), art::halo(), ink);
}

void draw_exhaust(Sketch& sketch, const Place& place, Metres radius, Seconds time) {
    Dice dice(5);
    for (int spark = 0; spark < 12; ++spark) {
        const double age = std::fmod(dice.between(0, 1) + 3 * time, 1);
        const Vec2 way = (radius + 9 * age) * toward(pi + dice.between(-0.22, 0.22));
        sketch.dot(sketch.surface().go(place, with_height(way, 0)), 0.36 - 0.2 * age,
                   {rgb(0xffc46b), 1 - age});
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
        for (int spark = 0; spark < 12 + static_cast<int>(3 * burst.size); ++spark) {
            const Vec2 direction = dice.direction();
            sketch.dot(
                sketch.surface().go(burst.place, with_height(spread * dice.between(0.3, 1.3) * direction, 0)),
                0.15 + 0.35 * left, {spark % 3 == 0 ? rgb(0xffe9a8) : burst.color, left});
        }
        draw_halo(sketch, burst.place, spread, {burst.color, left * left});
        draw_halo(sketch, burst.place, burst.size / 2, {rgb(0xfff6d8), std::pow(left, 6)});
        if (left > 0.4) {
            sketch.sprite(burst.place, std::min(0.8 * spread, sketch.surface().lap() / 6), art::ring(),
                          {burst.color, left - 0.4});
        }
    }
}

void Din::add(const Sound& sound, const Place& place, double gain, double pitch) {
    // It comes from a little below, so that what is close is in both ears.
    cues_.push_back({sound, place, {0, -8, 0}, gain, pitch, 25});
}

void Din::hear(const std::vector<Burst>& bursts, const std::vector<Place>& muzzles) {
    for (const Burst& burst : bursts) {
        add(sounds::boom(), burst.place, 1, std::clamp(2.2 / std::sqrt(burst.size), 0.6, 2.0));
    }
    for (const Place& muzzle : muzzles) add(sounds::zap(), muzzle);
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

void draw_trail(Sketch& sketch, const Trail& trail, const Ink& ink, Seconds now, Seconds life) {
    for (const auto& [from, step, time] : trail.pieces()) {
        sketch.line(from, horizontal(step),
                    {ink.color, ink.opacity * std::clamp(1 - (now - time) / life, 0.0, 1.0), ink.width});
    }
}

} // namespace demos
