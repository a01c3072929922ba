#pragma once

#include <antipode/surfaces/trail.hpp>
#include <antipode/world/world.hpp>

#include <map>

/// Ways to see a surface's geometry from inside it. Each draws itself by adding to a list of lines.
namespace antipode {

/// The paths that moving things have taken. Whatever goes straight leaves a geodesic.
class Trails {
public:
    /// After each step.
    void record(const World& world);
    void draw(std::vector<Line>& lines) const;

private:
    struct Wake {
        Trail trail;
        Color color;
    };

    std::map<EntityId, Wake> trails_;
};

/// Three corners joined by geodesics. Until it has all three, the viewer stands in for the next.
class Triangle {
public:
    /// A fourth clears it.
    void add_corner(const Place& at);
    std::size_t corners() const { return corners_.size(); }

    /// Empty until there are two corners and the viewer has left them.
    std::optional<Degrees> angle_sum(const Surface& surface, const Place& viewer) const;
    std::string describe(const Surface& surface, const Place& viewer) const;
    void draw(const Surface& surface, const Place& viewer, std::vector<Line>& lines) const;

private:
    std::vector<Place> unrolled(const Surface& surface, const Place& viewer) const;

    std::vector<Place> corners_;
};

/// One arrow left on the ground, and its twin carried along without ever being turned.
class CarriedArrow {
public:
    explicit CarriedArrow(const Place& viewer) : left_(viewer), carried_(viewer) {}

    /// Call whenever the viewer has moved.
    void carry_to(const Surface& surface, const Place& viewer);

    /// The carried arrow as the other sees it. Its twist is the holonomy of the loop closed the short way.
    Place difference(const Surface& surface) const;

    std::string describe(const Surface& surface) const;
    void draw(const Surface& surface, std::vector<Line>& lines) const;

private:
    Place left_;
    Place carried_;
};

} // namespace antipode
