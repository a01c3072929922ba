#include <antipode/geometry/disk.hpp>

#include "core/checks.hpp"

#include <cmath>

namespace antipode::disk {

Frame frame(Curvature k, Point z, Radians angle) {
    const Point step = std::polar(distance(k, 0, z), std::arg(z));
    return Frame::exp(k, {step.real(), step.imag()}).turned(pi / 2 - angle);
}

Point point(const Frame& frame) {
    return std::polar(tan_k(frame.curvature(), frame.length() / 2),
                      std::atan2(frame.position().y, frame.position().x));
}

// A geodesic through the origin is straight in the chart, so transport along it keeps chart angles.
Radians angle(const Frame& frame) {
    return std::remainder(pi / 2 - frame.twist(), 2 * pi);
}

double distance(Curvature k, Point a, Point b) {
    const double apart = std::abs(a - b);
    if (k == Curvature::hyperbolic) {
        return 2 * std::asinh(apart / std::sqrt((1 - std::norm(a)) * (1 - std::norm(b))));
    }
    return 2 * arc_k(k, apart, std::abs(1.0 + a * std::conj(b)));
}

double metric(Curvature k, Point z) {
    return 2 / (1 + sign(k) * std::norm(z));
}

Point midpoint(Curvature k, Point a, Point b) {
    // T_a(b) / (1 + sqrt(1 + K|T_a(b)|^2)), in a form that stays finite at the antipode.
    const Point below = 1.0 + sign(k) * b * std::conj(a);
    const double whole = std::sqrt(std::norm(below) + sign(k) * std::norm(b - a));
    return translate(k, -a, rotate(-std::arg(below), b - a) / (std::abs(below) + whole));
}

Point translate(Curvature k, Point a, Point z) {
    return (z - a) / (1.0 + sign(k) * z * std::conj(a));
}

Point rotate(Radians angle, Point z) {
    return std::polar(1.0, angle) * z;
}

Point half_turn(Point z) {
    return -z;
}

Point mirror(Curvature k, Point a, Point z) {
    if (a == 0.0) refuse("a", "0, which every mirror through it leaves alone", "another point");
    return rotate(2 * std::arg(a), -std::conj(translate(k, a, z)));
}

double Circle::side(Point z) const {
    return quadratic * std::norm(z) + 2 * (z * std::conj(linear)).real() + constant;
}

double Circle::radius() const {
    return std::sqrt(std::max(0.0, std::norm(linear) - quadratic * constant)) / std::abs(quadratic);
}

Circle bisector(Curvature k, Point a, Point b) {
    // The chord from z to a is |z - a| times the root of the metric at both ends.
    const double at_a = metric(k, a);
    const double at_b = metric(k, b);
    return {at_a - at_b, at_b * b - at_a * a, at_a * std::norm(a) - at_b * std::norm(b)};
}

Circle geodesic_circle(Curvature k, Point centre, double radius) {
    const double sine = std::pow(sin_k(k, radius / 2), 2);
    const double cosine = std::pow(cos_k(k, radius / 2), 2);
    return {cosine - sine * std::norm(sign(k) * centre), -centre, cosine * std::norm(centre) - sine};
}

std::optional<Phase> variational_step(Curvature k, const Phase& from, Seconds duration) {
    const double stretch = metric(k, from.q);
    const Point u = from.p * duration / (2 * stretch * stretch);
    const Point w = sign(k) * stretch * from.q;
    const double b = 1 + 2 * (u * std::conj(w)).real();
    const double discriminant = b * b - 4 * std::norm(u) * std::norm(w);
    const bool has_root = duration > 0 && b > 0 && discriminant >= 0;
    if (!has_root) return std::nullopt;
    const Point step = u - w * (2 * std::norm(u) / (b + std::sqrt(discriminant)));
    const Point q = from.q + step;
    if (!(1 + sign(k) * std::norm(q) > 1e-12)) return std::nullopt;
    return Phase{q, 2 * stretch * stretch * step / duration};
}

} // namespace antipode::disk
