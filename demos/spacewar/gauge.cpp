#include "spacewar/gauge.hpp"

#include "arcade/effects.hpp"
#include "arcade/page.hpp"

#include <fmt/format.h>

namespace demos::spacewar {
namespace {

constexpr std::size_t plotted_samples = 150;
constexpr std::uint64_t steps_in_a_sample = 4;

/// Whether no wall or gluing changes the part of a momentum that lies along `axis`.
bool keeps(const Surface& space, const Vec3& axis) {
    return space.definition().walls.empty() &&
           std::ranges::all_of(space.definition().gluings, [&](const Isometry& gluing) {
               const Mat3 change(carried(gluing.frame, {1, 0, 0}), carried(gluing.frame, {0, 1, 0}),
                                 carried(gluing.frame, {0, 0, 1}));
               return glm::distance(axis * change, axis) < 1e-9;
           });
}

} // namespace

std::vector<Reading> readings(const Field& field) {
    const Geometry& geometry = field.surface.geometry();
    double energy = 0;
    Momentum momentum(0);
    for (const Body& body : field.bodies) {
        energy += kinetic_energy(geometry, body);
        momentum += orbital_momentum(geometry, body);
    }
    const auto part = [&](const char* name, const Vec3& axis) {
        return Reading{name, glm::dot(momentum, axis), keeps(field.surface, axis)};
    };
    const Reading kinetic{"kinetic energy", energy, true};
    if (geometry.curvature == Curvature::flat) {
        return {kinetic, part("momentum x", {0, 1, 0}), part("momentum y", {-1, 0, 0})};
    }
    return {kinetic, part("orbital L x", {1, 0, 0}), part("orbital L y", {0, 1, 0}),
            part("orbital L z", {0, 0, 1})};
}

void Gauge::record(const Field& field) {
    if (steps_++ % steps_in_a_sample != 0) return;
    std::vector<double>& sample = history_.emplace_back();
    std::ranges::transform(readings(field), std::back_inserter(sample), &Reading::value);
    if (history_.size() > plotted_samples) history_.pop_front();
}

void Gauge::draw(Canvas& canvas, const Rectangle& area, const Field& field) const {
    constexpr std::array colors{rgb(0xffe9a8), rgb(0xff7a85), rgb(0x5fe0a0), rgb(0x6fb4ff)};
    constexpr double text_width = 320;
    const Rectangle plot{{area.low.x + text_width, area.low.y + 4}, area.high - Vec2(0, 4)};
    canvas.rectangle(plot.low, plot.high, {space_style.floor});

    // Energy rises from the bottom. The parts of momentum share a scale, whose zero is halfway up.
    std::array<double, 2> greatest{1, 1};
    for (const std::vector<double>& sample : history_) {
        for (std::size_t i = 0; i < sample.size(); ++i) {
            greatest.at(i == 0 ? 0 : 1) = std::max(greatest.at(i == 0 ? 0 : 1), 1.1 * std::abs(sample[i]));
        }
    }
    const std::vector<Reading> now = readings(field);
    for (std::size_t i = 0; i < now.size(); ++i) {
        std::vector<Vec2> points;
        for (const std::vector<double>& sample : history_) {
            const double up = i == 0 ? sample[i] / greatest[0] : (1 + sample[i] / greatest[1]) / 2;
            points.push_back(plot.low +
                             plot.size() *
                                 Vec2(static_cast<double>(points.size()) / (plotted_samples - 1), up));
        }
        canvas.line(points, 1.4, {colors.at(i)});
    }
    for (std::size_t i = 0; i < now.size(); ++i) {
        const Vec2 row(area.low.x, area.high.y - 24 * static_cast<double>(i + 1));
        canvas.text(now[i].name, row, 20, colors.at(i));
        canvas.text(fmt::format("{:.1f}", std::round(10 * now[i].value) / 10 + 0.0), row + Vec2(190, 0), 20,
                    bright_text, {1, 0});
        if (!now[i].is_conserved) canvas.text("not conserved", row + Vec2(200, 0), 20, dim_text);
    }
}

} // namespace demos::spacewar
