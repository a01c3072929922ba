#pragma once

#include <antipode/surfaces/surface.hpp>

#include <optional>

namespace antipode {

/// Images of shapes within the view distance, in all directions.
inline constexpr std::size_t most_images = 1'000'000;

/// Where curvature is positive, each lap holds lensed images, which cost far more than the others.
inline constexpr double most_lensed_laps = 100;

/// Shortens a view distance until its images fit the budget. The answer does not depend on where the viewer
/// stands, so the horizon holds still.
class ImageBudget {
public:
    Metres affordable(const Surface& surface, Metres wanted, std::size_t shapes);

private:
    struct Answer {
        Surface surface;
        Metres wanted;
        std::size_t copies;
        Metres distance;
    };
    std::optional<Answer> last_;
};

} // namespace antipode
