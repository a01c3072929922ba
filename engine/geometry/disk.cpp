#include <antipode/geometry/disk.hpp>

#include <cmath>

namespace antipode::disk {

Frame frame(Curvature k, Point z, Radians angle) {
    const Point step = std::polar(distance(k, 0, z), std::arg(z));
    return Frame::exp(k, {step.real(), step.imag()}).turned(pi / 2 - angle);
}

Point point(const Frame& frame) {
    const Curvature k = frame.curvature();
    const double half = frame.length() / 2;
    return std::polar(sin_k(k, half) / cos_k(k, half), std::atan2(frame.position().y, frame.position().x));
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

} // namespace antipode::disk
